// The board at the current step.

import { setup } from "../engine.js";
import { asList, isEmpty, queensOf } from "../puzzle.js";
import { t } from "../text/language.js";
import { Board, boardLegend } from "../ui/board.js";
import { h } from "../ui/dom.js";

/** @type {Partial<Record<Action, string>>} */
const MARKS = { place: "current", reject: "rejected", discard: "faulty", back_up: "lifted" };

/** @type {Record<Moves, ("faulty" | "rejected")[]>} */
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
  const draw = ({ action, square, attacker, rows }) => {
    // A list cannot hold two given queens in one column, so they come from the puzzle.
    const placed = queensOf(rows).filter(([column]) => !puzzle.queens.some((given) => given[0] === column));
    const queens = [...puzzle.queens, ...placed];
    /** @type {[Square, string][]} */
    const marks = puzzle.queens.map((queen) => [queen, "given"]);
    if (square) marks.push([square, MARKS[action] ?? ""]);
    if (attacker) marks.push([attacker, "attacker"]);
    board.draw(puzzle, { queens, marks, lines: square && attacker ? [[attacker, square]] : [] });
    board.element.classList.toggle("solved", action === "solution");
    board.grid.ariaLabel = t.board.label(puzzle.n, queens.map(asList).join(", "));
  };
  const legend = boardLegend(["queen", "attacked", ...FAILURES[setup.descriptions[method].moves]]);
  if (!isEmpty(puzzle)) legend.append(...boardLegend(["given", "blocked"]).children);
  return { element: h("div", { class: "card stage" }, board.element, legend), draw };
}
