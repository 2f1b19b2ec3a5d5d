// The large board. Each kind of square has a shape of its own as well as a colour
// (style/board.css).

import { closedSquares, hasMap, holds, range, regionOf, squaresOf } from "../puzzle.js";
import { t } from "../text/language.js";
import { colourOf } from "../text/units.js";
import { h, setText, svg, withVariables } from "./dom.js";

/** Past this many, the lines of attack would only hide the board. */
const MOST_LINES = 64;
/** A line stops this many squares short of each queen, so that it hides neither. */
const LINE_GAP = 0.36;
/** On a larger board only every other row and column has room for its number. */
const LARGEST_FULLY_NUMBERED = 16;
/** The width of a digit of the smallest text, in pixels. */
const DIGIT_WIDTH = 7.5;

/** @typedef {import("../geometry.js").Geometry} Geometry */

/**
 * @typedef {object} Scene
 * @property {Square[]} queens
 * @property {Record<string, Square[]>} marks further classes, each with the squares that get it
 * @property {[Square, Square][]} lines
 */

export class Board {
  #side = 0;
  #longestNumber = 0;

  /** @param {number} n */
  constructor(n) {
    this.n = n;
    /** By column, and then by row. */
    this.cells = range(n).map(() => range(n).map(() => h("div", { class: "cell" })));
    this.rows = range(n).map((row) =>
      h("div", { class: "rank" }, ...this.cells.map((column) => column[row])),
    );
    this.grid = h("div", { class: "squares" }, ...this.rows);
    this.lines = svg("svg", {
      class: "lines",
      viewBox: `-0.5 -0.5 ${n} ${n}`,
      "aria-hidden": "true",
    });
    this.element = h(
      "div",
      { class: n > LARGEST_FULLY_NUMBERED ? "board dense" : "board" },
      axis("columns", n),
      axis("rows", n),
      this.grid,
      this.lines,
    );
    withVariables(this.element, { n });
    // Container units could size the squares' contents too, but they double the cost of each step.
    new ResizeObserver(() => {
      this.#side = this.grid.clientWidth / n;
      withVariables(this.element, { side: `${this.#side}px` });
      this.#fitNumbers();
    }).observe(this.grid);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Geometry} geometry
   * @param {Scene} scene
   */
  draw(puzzle, geometry, { queens, marks, lines }) {
    const isClosed = closedSquares(puzzle);
    const shade = shadesOf(puzzle);
    /** @param {Square} square */
    const contents = (square) => {
      if (holds(queens, square)) return isClosed(square) ? "queen blocked" : "queen";
      if (isClosed(square)) return "blocked";
      return queens.some((queen) => geometry.attacks(queen, square)) ? "attacked" : "free";
    };
    const classes = range(this.n).map((column) =>
      range(this.n).map((row) => `cell ${shade([column, row])} ${contents([column, row])}`),
    );
    for (const [mark, squares] of Object.entries(marks)) {
      for (const [column, row] of squares) classes[column][row] += ` ${mark}`;
    }
    for (const [column, row] of squaresOf(this.n)) {
      const cell = this.cells[column][row];
      if (cell.className !== classes[column][row]) cell.className = classes[column][row];
    }

    const shown = lines.slice(0, MOST_LINES);
    const straight = geometry.wraps ? shown.flatMap((line) => unwrapped(line, this.n)) : shown;
    this.lines.replaceChildren(...straight.map(lineBetween));
    if (hasMap(puzzle)) this.lines.prepend(borders(puzzle));
  }

  /** Writes a number, or nothing, on each square. @param {(square: Square) => string} textOf */
  number(textOf) {
    this.#longestNumber = 0;
    for (const [column, row] of squaresOf(this.n)) {
      const text = textOf([column, row]);
      setText(this.cells[column][row], text);
      this.#longestNumber = Math.max(this.#longestNumber, text.length);
    }
    this.#fitNumbers();
  }

  /** Numbers that do not fit their squares are hidden, rather than made too small to read. */
  #fitNumbers() {
    const needed = Math.max(this.#longestNumber, 2) * DIGIT_WIDTH;
    this.element.classList.toggle("cramped", this.#longestNumber > 0 && this.#side < needed);
  }
}

/**
 * @param {string} name
 * @param {number} n
 */
function axis(name, n) {
  const numbers = range(n).map((index) => h("span", {}, String(index)));
  return h("div", { class: `axis ${name}`, "aria-hidden": "true" }, ...numbers);
}

/**
 * @param {Puzzle} puzzle
 * @returns {(square: Square) => string}
 */
function shadesOf(puzzle) {
  if (!hasMap(puzzle)) return ([column, row]) => ((column + row) % 2 ? "dark" : "light");
  const colour = colourOf(puzzle);
  return (square) => `region ${colour(regionOf(puzzle, square) ?? "")}`;
}

/** @param {[Square, Square]} line */
function lineBetween([[x1, y1], [x2, y2]]) {
  const share = LINE_GAP / Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1));
  const dx = (x2 - x1) * share;
  const dy = (y2 - y1) * share;
  return svg("line", { x1: x1 + dx, y1: y1 + dy, x2: x2 - dx, y2: y2 - dy });
}

/**
 * A line that is not straight on the board leaves it at one edge, and comes back at the other.
 * @param {[Square, Square]} line
 * @param {number} n
 * @returns {[Square, Square][]}
 */
function unwrapped([a, b], n) {
  const across = Math.abs(b[0] - a[0]);
  const down = b[1] - a[1];
  if (across === 0 || down === 0 || across === Math.abs(down)) return [[a, b]];
  const shift = Math.sign(down) * n;
  return [
    [a, [b[0], b[1] - shift]],
    [[a[0], a[1] + shift], b],
  ];
}

/** Regions are told apart by these as well as by their colours. @param {Puzzle} puzzle */
function borders(puzzle) {
  let path = `M-.5-.5h${puzzle.n}M-.5-.5v${puzzle.n}`;
  for (const [column, row] of squaresOf(puzzle.n)) {
    const region = regionOf(puzzle, [column, row]);
    if (regionOf(puzzle, [column + 1, row]) !== region) path += `M${column + 0.5} ${row - 0.5}v1`;
    if (regionOf(puzzle, [column, row + 1]) !== region) path += `M${column - 0.5} ${row + 0.5}h1`;
  }
  return svg("path", { class: "borders", d: path });
}

/**
 * A board that only shows its queens, and which of them attack each other.
 * @param {Puzzle} puzzle
 * @param {Geometry} geometry
 * @param {string} label
 * @param {Scene["marks"]} marks
 */
export function boardPicture(puzzle, geometry, label, marks = {}) {
  const board = new Board(puzzle.n);
  board.draw(puzzle, geometry, {
    queens: puzzle.queens,
    marks: { faulty: geometry.faultyQueens(puzzle), ...marks },
    lines: geometry.attackingPairs(puzzle.queens),
  });
  board.grid.role = "img";
  board.grid.ariaLabel = label;
  return h("div", { class: "picture" }, board.element);
}

/**
 * @typedef {"queen" | "given" | "attacked" | "blocked" | "faulty" | "rejected" | "crossed"} Kind
 */

/** @param {Kind[]} kinds */
export function boardLegend(kinds) {
  const entries = kinds.map((kind) => {
    const sample = h("span", { class: `cell sample ${kind}` });
    sample.classList.toggle("queen", ["queen", "given", "faulty"].includes(kind));
    return h("li", {}, sample, t.board[kind]);
  });
  return h("ul", { class: "legend" }, ...entries);
}
