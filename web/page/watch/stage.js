// The board at the current step.

import { asList, isEmpty, queensOf, squaresIn, squaresOf } from "../puzzle.js";
import { t } from "../text/language.js";
import { Board, boardLegend } from "../ui/board.js";
import { note } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @typedef {import("../geometry.js").Geometry} Geometry */
/** @typedef {import("../ui/board.js").Scene} Scene */

/** @type {Partial<Record<Action, string>>} */
const MARKS = { place: "current", reject: "rejected", discard: "faulty", back_up: "lifted" };

/** @type {Record<Exclude<Moves, "shifts">, ("faulty" | "rejected")[]>} */
const FAILURES = { boards: ["faulty"], tries: ["rejected"], placements: [] };

/**
 * @param {Puzzle} puzzle
 * @param {Geometry} geometry
 * @param {Moves} moves
 */
export function stage(puzzle, geometry, moves) {
  const board = new Board(puzzle.n);
  board.grid.role = "img";
  board.draw(puzzle, geometry, { queens: puzzle.queens, marks: {}, lines: [] });
  board.grid.ariaLabel = t.board.label(puzzle.n, "");
  board.element.classList.toggle("numbered", moves === "shifts");

  /** @param {Frame} frame */
  const draw = (frame) => {
    if (moves === "shifts") drawShifts(board, puzzle, geometry, frame);
    else board.draw(puzzle, geometry, searchScene(puzzle, frame));
    board.element.classList.toggle("solved", frame.action === "solution");
    board.grid.ariaLabel = t.board.label(puzzle.n, queensOf(frame.rows).map(asList).join(", "));
  };
  const element = h("div", { class: "card stage" }, board.element, legendOf(puzzle, moves));
  return { element, draw };
}

/**
 * @param {Puzzle} puzzle
 * @param {Moves} moves
 */
function legendOf(puzzle, moves) {
  if (moves === "shifts") return note(t.watch.numbersNote);
  const legend = boardLegend(["queen", "attacked", ...FAILURES[moves]]);
  if (!isEmpty(puzzle)) legend.append(...boardLegend(["given", "blocked"]).children);
  return legend;
}

/**
 * @param {Puzzle} puzzle
 * @param {Frame} frame
 * @returns {Scene}
 */
function searchScene(puzzle, { action, square, attacker, runOut, pick, rows }) {
  // A list cannot hold two given queens in one column, so they come from the puzzle.
  const givenColumns = puzzle.queens.map(([column]) => column);
  const placed = queensOf(rows).filter(([column]) => !givenColumns.includes(column));
  /** @type {Scene["marks"]} */
  const marks = {
    given: puzzle.queens,
    attacker: attacker ? [attacker] : [],
    starved: runOut ? squaresIn(puzzle, runOut) : [],
    picked: pick ? squaresIn(puzzle, pick.unit) : [],
  };
  const mark = MARKS[action];
  if (square && mark) marks[mark] = [square];
  const lines = square && attacker ? [/** @type {[Square, Square]} */ ([attacker, square])] : [];
  return { queens: [...puzzle.queens, ...placed], marks, lines };
}

/**
 * Each square shows the attacking pairs that moving its column's queen there would leave.
 * @param {Board} board
 * @param {Puzzle} puzzle
 * @param {Geometry} geometry
 * @param {Frame} frame
 */
function drawShifts(board, puzzle, geometry, { action, square, from, rows, attacks = 0 }) {
  const queens = queensOf(rows);
  const attackers = (/** @type {Square} */ at) =>
    queens.filter((queen) => queen[0] !== at[0] && geometry.attacks(queen, at)).length;
  const own = queens.map(attackers);
  const leftAfter = (/** @type {Square} */ at) => attacks + attackers(at) - own[at[0]];
  const isTaken = (/** @type {Square} */ [column, row]) => rows[column] === row;
  const targets = squaresOf(puzzle.n).filter((at) => !isTaken(at));
  const best = Math.min(attacks - 1, ...targets.map(leftAfter));

  /** @type {Scene["marks"]} */
  const marks = { best: targets.filter((at) => leftAfter(at) === best) };
  if (square) marks[action === "refuse" ? "refused" : "current"] = [square];
  if (from && !isTaken(from)) marks.left = [from];
  board.draw(puzzle, geometry, { queens, marks, lines: geometry.attackingPairs(queens) });
  board.number((at) => (isTaken(at) ? "" : String(leftAfter(at))));
}
