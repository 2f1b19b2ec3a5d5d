// The board at the current step.

import { setup } from "../engine.js";
import { asList, attackingPairs, attacks, isEmpty, queensOf, range, squaresOf } from "../puzzle.js";
import { t } from "../text/language.js";
import { Board, boardLegend } from "../ui/board.js";
import { note } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";

/** @type {Partial<Record<Action, string>>} */
const MARKS = { place: "current", reject: "rejected", discard: "faulty", back_up: "lifted" };

/** @type {Record<Exclude<Moves, "shifts">, ("faulty" | "rejected")[]>} */
const FAILURES = { boards: ["faulty"], tries: ["rejected"], placements: [] };

/**
 * @param {Puzzle} puzzle
 * @param {Method} method
 */
export function stage(puzzle, method) {
  const board = new Board(puzzle.n);
  board.grid.role = "img";
  board.draw(puzzle, { queens: puzzle.queens, marks: [], lines: [] });
  board.grid.ariaLabel = t.board.label(puzzle.n, "");

  /** @param {Frame} frame */
  const drawSearch = ({ action, square, obstacle, attacker, rows }) => {
    // A list cannot hold two given queens in one column, so they come from the puzzle.
    const placed = queensOf(rows).filter(
      ([column]) => !puzzle.queens.some((given) => given[0] === column),
    );
    const queens = [...puzzle.queens, ...placed];
    /** @type {[Square, string][]} */
    const marks = puzzle.queens.map((queen) => [queen, "given"]);
    if (square) marks.push([square, MARKS[action] ?? ""]);
    if (attacker && action === "run_out") {
      for (const at of range(puzzle.n))
        marks.push([obstacle === "row" ? [at, attacker[1]] : [attacker[0], at], "starved"]);
    } else if (attacker) marks.push([attacker, "attacker"]);
    board.draw(puzzle, { queens, marks, lines: square && attacker ? [[attacker, square]] : [] });
  };

  /** Each square shows the attacking pairs that moving its column's queen there would leave. @param {Frame} frame */
  const drawMoves = ({ action, square, attacker, rows, boards: pairs }) => {
    const queens = queensOf(rows);
    const attackers = (/** @type {Square} */ at) =>
      queens.filter((queen) => queen[0] !== at[0] && attacks(puzzle, queen, at)).length;
    const own = queens.map(attackers);
    const moves = squaresOf(puzzle.n).filter(([column, row]) => rows[column] !== row);
    const left = moves.map((at) => pairs + attackers(at) - own[at[0]]);
    const best = Math.min(pairs - 1, ...left);
    /** @type {[Square, string][]} */
    const marks = moves.filter((_, index) => left[index] === best).map((at) => [at, "best"]);
    if (square) marks.push([square, action === "refuse" ? "refused" : "current"]);
    if (attacker && action !== "refuse" && attacker[1] !== square?.[1])
      marks.push([attacker, "left"]);
    board.draw(puzzle, { queens, marks, lines: attackingPairs(puzzle, queens) });
    for (const [column, row] of queens) setText(board.cells[column][row], "");
    moves.forEach(([column, row], index) => setText(board.cells[column][row], String(left[index])));
  };

  const { moves } = setup.descriptions[method];
  /** @param {Frame} frame */
  const draw = (frame) => {
    (moves === "shifts" ? drawMoves : drawSearch)(frame);
    board.element.classList.toggle("solved", frame.action === "solution");
    board.grid.ariaLabel = t.board.label(puzzle.n, queensOf(frame.rows).map(asList).join(", "));
  };
  board.element.classList.toggle("numbered", moves === "shifts");
  const legend =
    moves === "shifts"
      ? note(t.watch.numbersNote)
      : boardLegend(["queen", "attacked", ...FAILURES[moves]]);
  if (!isEmpty(puzzle) && moves !== "shifts")
    legend.append(...boardLegend(["given", "blocked"]).children);
  return { element: h("div", { class: "card stage" }, board.element, legend), draw };
}
