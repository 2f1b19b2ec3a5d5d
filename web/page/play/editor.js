// The board that the learner edits, by pointer or by keyboard.

import { attackingPairs, closedSquares, holds, regionOf, same } from "../puzzle.js";
import { navigate, state } from "../store.js";
import { t } from "../text/language.js";
import { compact } from "../text/numbers.js";
import { Board } from "../ui/board.js";
import { setText } from "../ui/dom.js";
import { bindKeys } from "../ui/keys.js";
import { mention } from "../ui/notices.js";

/** @typedef {"queen" | "cross" | "block"} Tool */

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
   * @param {() => Tool} tool
   * @param {AbortSignal} signal
   */
  constructor(n, tool, signal) {
    const { element, grid, rows, cells } = (this.#board = new Board(n));
    this.n = n;
    this.element = element;
    Object.assign(grid, { role: "grid", ariaLabel: t.play.board });
    for (const row of rows) row.role = "row";
    cells.forEach((line, column) =>
      line.forEach((cell, row) => {
        Object.assign(cell, { role: "gridcell", tabIndex: column + row === 0 ? 0 : -1 });
        cell.addEventListener("focus", () => this.#moveTo(column, row));
        cell.addEventListener("click", () => toggle([column, row], tool()));
        cell.addEventListener("contextmenu", (event) => {
          event.preventDefault();
          toggle([column, row], state.puzzle.rules === "regions" ? "cross" : "block");
        });
      }),
    );
    /** @type {(across: number, down: number) => () => void} */
    const move = (across, down) => () =>
      this.#moveTo(this.#cursor[0] + across, this.#cursor[1] + down);
    /** @type {(chosen: () => Tool | null) => (event: KeyboardEvent) => unknown} */
    const use = (chosen) => (event) => event.repeat || toggle(this.#cursor, chosen());
    bindKeys(grid, signal, {
      ArrowLeft: move(-1, 0),
      ArrowRight: move(1, 0),
      ArrowUp: move(0, -1),
      ArrowDown: move(0, 1),
      Home: move(-n, 0),
      End: move(n, 0),
      Enter: use(tool),
      " ": use(tool),
      q: use(() => "queen"),
      x: use(() => "cross"),
      b: use(() => "block"),
      Delete: use(() => null),
      Backspace: use(() => null),
    });
  }

  /**
   * @param {Puzzle} puzzle
   * @param {{ counts: number[][] | null, hinted: Square[], reasons: Square[], isSolved: boolean }} answers what the engines have said
   */
  draw(puzzle, { counts, hinted, reasons, isSolved }) {
    const { queens } = puzzle;
    const isClosed = closedSquares(puzzle);
    const lines = attackingPairs(puzzle, queens);
    const faulty = new Set([...lines.flat(), ...queens.filter(isClosed)]);
    const given = puzzle.clues.filter((clue) => holds(queens, clue));
    const marked = {
      faulty: [...faulty],
      given,
      clue: puzzle.clues,
      crossed: puzzle.crosses,
      reason: reasons,
      hinted,
    };
    /** @type {[Square, string][]} */
    const marks = Object.entries(marked).flatMap(([mark, squares]) =>
      squares.map((at) => /** @type {[Square, string]} */ ([at, mark])),
    );
    this.#board.draw(puzzle, { queens, marks, lines });
    this.element.classList.toggle("solved", isSolved);

    this.#board.cells.forEach((line, column) =>
      line.forEach((cell, row) => {
        const count = cell.matches(".free:not(.crossed)") ? counts?.[column][row] : undefined;
        const words = DESCRIBED.filter((kind) => cell.classList.contains(kind)).map(
          (kind) => t.board[kind],
        );
        if (puzzle.rules === "regions")
          words.push(t.board.region(regionOf(puzzle, [column, row]) ?? ""));
        if (count !== undefined) words.push(t.board.completions(count));
        cell.ariaLabel = [t.board.square(column, row), ...words].join(", ");
        cell.title = count === undefined ? "" : t.board.completions(count);
        cell.classList.toggle("zero", count === 0);
        setText(cell, count === undefined ? "" : compact(count));
      }),
    );
  }

  focus() {
    this.#moveTo(...this.#cursor);
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  #moveTo(column, row) {
    const within = (/** @type {number} */ index) => Math.max(0, Math.min(index, this.n - 1));
    const cell = () => this.#board.cells[this.#cursor[0]][this.#cursor[1]];
    cell().tabIndex = -1;
    this.#cursor = [within(column), within(row)];
    cell().tabIndex = 0;
    cell().focus();
  }
}

/**
 * Puts a queen, a cross or a block on a square in place of what was there, or takes it off again.
 * @param {Square} square
 * @param {Tool | null} tool
 */
function toggle(square, tool) {
  const { puzzle } = state;
  if (holds(puzzle.clues, square)) return mention(t.play.locked);
  /** @type {(squares: Square[], isChosen: boolean) => Square[]} */
  const edit = (squares, isChosen) =>
    isChosen && !holds(squares, square)
      ? [...squares, square]
      : squares.filter((other) => !same(other, square));
  const [queens, blocked] = [
    edit(puzzle.queens, tool === "queen"),
    edit(puzzle.blocked, tool === "block"),
  ];
  navigate({
    puzzle: { ...puzzle, queens, blocked, crosses: edit(puzzle.crosses, tool === "cross") },
  });
}
