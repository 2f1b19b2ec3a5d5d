// The board that the learner edits, by pointer or by keyboard.

import { clamp, hasMap, holds, regionOf, squaresOf } from "../puzzle.js";
import { t } from "../text/language.js";
import { compact } from "../text/numbers.js";
import { nameOf } from "../text/units.js";
import { Board } from "../ui/board.js";
import { bindKeys } from "../ui/keys.js";

/** @typedef {import("../puzzle.js").Mark} Mark */

/**
 * @typedef {object} Gestures
 * @property {(square: Square) => unknown} tap
 * @property {(square: Square) => unknown} otherButton
 * @property {(square: Square, mark: Mark | null) => unknown} key null erases
 */

/**
 * What the engines have said of the board.
 * @typedef {object} Answers
 * @property {number[][] | null} [counts]
 * @property {Square[]} [hinted]
 * @property {Square[]} [reasons]
 */

const DESCRIBED = /** @type {const} */ ([
  "queen",
  "given",
  "faulty",
  "crossed",
  "blocked",
  "attacked",
  "free",
]);

export class Editor {
  /** The square that takes the keys. @type {Square} */
  #cursor = [0, 0];
  #board;

  /**
   * @param {number} n
   * @param {Gestures} gestures
   * @param {AbortSignal} signal
   */
  constructor(n, gestures, signal) {
    this.#board = new Board(n);
    const { element, grid, rows, cells } = this.#board;
    this.n = n;
    this.element = element;
    this.cells = cells;
    grid.role = "grid";
    grid.ariaLabel = t.play.board;
    for (const row of rows) row.role = "row";
    for (const square of squaresOf(n)) {
      const [column, row] = square;
      const cell = cells[column][row];
      cell.role = "gridcell";
      cell.tabIndex = column + row === 0 ? 0 : -1;
      cell.addEventListener("focus", () => this.#moveTo(column, row));
      cell.addEventListener("click", () => gestures.tap(square));
      cell.addEventListener("contextmenu", (event) => {
        event.preventDefault();
        gestures.otherButton(square);
      });
    }
    /** @type {(across: number, down: number) => () => void} */
    const move = (across, down) => () =>
      this.#moveTo(this.#cursor[0] + across, this.#cursor[1] + down);
    /** @type {(mark: Mark | null) => (event: KeyboardEvent) => unknown} */
    const put = (mark) => (event) => event.repeat || gestures.key(this.#cursor, mark);
    const tap = (/** @type {KeyboardEvent} */ event) => event.repeat || gestures.tap(this.#cursor);
    bindKeys(grid, signal, {
      ArrowLeft: move(-1, 0),
      ArrowRight: move(1, 0),
      ArrowUp: move(0, -1),
      ArrowDown: move(0, 1),
      Home: move(-n, 0),
      End: move(n, 0),
      Enter: tap,
      " ": tap,
      q: put("queens"),
      x: put("crosses"),
      b: put("blocked"),
      Delete: put(null),
      Backspace: put(null),
    });
  }

  /**
   * @param {Puzzle} puzzle
   * @param {import("../geometry.js").Geometry} geometry
   * @param {Answers} answers
   */
  draw(puzzle, geometry, { counts, hinted = [], reasons = [] }) {
    const { queens } = puzzle;
    const marks = {
      faulty: geometry.faultyQueens(puzzle),
      given: puzzle.clues.filter((clue) => holds(queens, clue)),
      clue: puzzle.clues,
      crossed: puzzle.crosses,
      reason: reasons,
      hinted,
    };
    this.#board.draw(puzzle, geometry, { queens, marks, lines: geometry.attackingPairs(queens) });
    this.element.classList.toggle("solved", geometry.isSolved(puzzle));

    /** @param {Square} square */
    const countOf = ([column, row]) =>
      this.cells[column][row].matches(".free:not(.crossed)") ? counts?.[column][row] : undefined;
    this.#board.number((square) => {
      const count = countOf(square);
      return count === undefined ? "" : compact(count);
    });
    for (const square of squaresOf(this.n)) this.#describe(puzzle, square, countOf(square));
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Square} square
   * @param {number | undefined} count
   */
  #describe(puzzle, square, count) {
    const [column, row] = square;
    const cell = this.cells[column][row];
    const kinds = DESCRIBED.filter((kind) => cell.classList.contains(kind));
    const words = [t.board.square(column, row), ...kinds.map((kind) => t.board[kind])];
    if (hasMap(puzzle)) words.push(nameOf(puzzle, { region: regionOf(puzzle, square) ?? "" }));
    if (count !== undefined) words.push(t.board.completions(count));
    cell.ariaLabel = words.join(", ");
    cell.title = count === undefined ? "" : t.board.completions(count);
    cell.classList.toggle("zero", count === 0);
  }

  focus() {
    this.#moveTo(...this.#cursor);
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  #moveTo(column, row) {
    const within = (/** @type {number} */ index) => clamp(index, 0, this.n - 1);
    const cell = () => this.#board.cells[this.#cursor[0]][this.#cursor[1]];
    cell().tabIndex = -1;
    this.#cursor = [within(column), within(row)];
    cell().tabIndex = 0;
    cell().focus();
  }
}

/**
 * Keeps an editor of the right size in a frame.
 * @param {HTMLElement} frame
 * @param {Gestures} gestures
 * @param {AbortSignal} signal
 */
export function editorIn(frame, gestures, signal) {
  /** @type {Editor | undefined} */
  let editor;
  return (/** @type {number} */ n) => {
    if (editor?.n === n) return editor;
    const hadFocus = frame.contains(document.activeElement);
    editor = new Editor(n, gestures, signal);
    frame.replaceChildren(editor.element);
    if (hadFocus) editor.focus();
    return editor;
  };
}
