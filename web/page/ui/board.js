// The large board. Each kind of square has a shape of its own as well as a colour (style/board.css).

import { attacks, closedSquares, holds, range, regionOf, squaresOf } from "../puzzle.js";
import { t } from "../text/language.js";
import { h, svg, withVariables } from "./dom.js";

/** Past this many, the lines of attack would only hide the board. */
const MOST_LINES = 64;
/** style/board.css has so many for regions. */
const COLOURS = 15;

/**
 * @typedef {object} Scene
 * @property {Square[]} queens
 * @property {[Square, string][]} marks further classes for single squares
 * @property {[Square, Square][]} lines
 */

export class Board {
  /** @param {number} n */
  constructor(n) {
    /** By column, and then by row. */
    this.cells = range(n).map(() => range(n).map(() => h("div")));
    this.rows = range(n).map((row) =>
      h("div", { class: "rank" }, ...this.cells.map((column) => column[row])),
    );
    this.grid = h("div", { class: "squares" }, ...this.rows);
    this.lines = svg("svg", {
      class: "lines",
      viewBox: `-0.5 -0.5 ${n} ${n}`,
      "aria-hidden": "true",
    });
    const axis = (/** @type {string} */ name) =>
      h(
        "div",
        { class: `axis ${name}`, "aria-hidden": "true" },
        ...range(n).map((at) => h("span", {}, String(at))),
      );
    const parts = [axis("columns"), axis("rows"), this.grid, this.lines];
    this.element = withVariables(h("div", { class: n > 16 ? "board dense" : "board" }, ...parts), {
      n,
    });
    // Container units could size the squares' contents too, but they double the cost of each step.
    const resize = () => withVariables(this.element, { side: `${this.grid.clientWidth / n}px` });
    new ResizeObserver(resize).observe(this.grid);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Scene} scene
   */
  draw(puzzle, { queens, marks, lines }) {
    const isClosed = closedSquares(puzzle);
    const names = [...new Set(puzzle.regions.join(""))];
    const classes = this.cells.map((cells, column) =>
      cells.map((_, row) => {
        /** @type {Square} */
        const square = [column, row];
        const region = names.indexOf(regionOf(puzzle, square) ?? "");
        const shade =
          region < 0
            ? (column + row) % 2
              ? "cell dark"
              : "cell"
            : `cell region-${region % COLOURS}`;
        if (holds(queens, square)) return `${shade} queen${isClosed(square) ? " blocked" : ""}`;
        if (isClosed(square)) return `${shade} blocked`;
        return `${shade} ${queens.some((queen) => attacks(puzzle, queen, square)) ? "attacked" : "free"}`;
      }),
    );
    for (const [[column, row], mark] of marks) classes[column][row] += ` ${mark}`;
    this.cells.forEach((cells, column) =>
      cells.forEach((cell, row) => {
        if (cell.className !== classes[column][row]) cell.className = classes[column][row];
      }),
    );
    const drawn = lines
      .slice(0, MOST_LINES)
      .flatMap((line) => unwrapped(puzzle, line))
      .map(([[x1, y1], [x2, y2]]) => {
        // Stop short of both queens, so that the line hides neither.
        const inset = 0.36 / Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1));
        const [dx, dy] = [(x2 - x1) * inset, (y2 - y1) * inset];
        return svg("line", { x1: x1 + dx, y1: y1 + dy, x2: x2 - dx, y2: y2 - dy });
      });
    this.lines.replaceChildren(...(names.length > 0 ? [borders(puzzle)] : []), ...drawn);
  }
}

/**
 * A line that wraps round a torus leaves the board at one edge, and comes back at the other.
 * @param {Puzzle} puzzle
 * @param {[Square, Square]} line
 * @returns {[Square, Square][]}
 */
function unwrapped({ n, rules }, [a, b]) {
  const [across, down] = [Math.abs(b[0] - a[0]), b[1] - a[1]];
  if (rules !== "torus" || across === 0 || down === 0 || across === Math.abs(down)) return [[a, b]];
  const shift = Math.sign(down) * n;
  return [
    [a, [b[0], b[1] - shift]],
    [[a[0], a[1] + shift], b],
  ];
}

/** Regions are told apart by these as well as by their colours. @param {Puzzle} puzzle */
function borders(puzzle) {
  const sides = squaresOf(puzzle.n).flatMap(([column, row]) => {
    const differs = (/** @type {Square} */ other) =>
      regionOf(puzzle, other) !== regionOf(puzzle, [column, row]);
    return [
      differs([column + 1, row]) ? `M${column + 0.5} ${row - 0.5}v1` : "",
      differs([column, row + 1]) ? `M${column - 0.5} ${row + 0.5}h1` : "",
    ];
  });
  return svg("path", {
    class: "borders",
    d: `M-.5-.5h${puzzle.n}M-.5-.5v${puzzle.n}${sides.join("")}`,
  });
}

/** @param {("queen" | "given" | "attacked" | "blocked" | "faulty" | "rejected" | "crossed")[]} kinds */
export function boardLegend(kinds) {
  const sample = (/** @type {string} */ kind) =>
    h("span", {
      class: `cell sample ${kind}${kind === "given" || kind === "faulty" ? " queen" : ""}`,
    });
  return h(
    "ul",
    { class: "legend" },
    ...kinds.map((kind) => h("li", {}, sample(kind), t.board[kind])),
  );
}
