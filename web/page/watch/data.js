// The method's own data: a list, a matrix or masks.

import { setup } from "../engine.js";
import { emptyColumns, range } from "../puzzle.js";
import { t } from "../text/language.js";
import { card, note, scroller } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";

/** The names that the Python gives them. */
const MASKS = ["rows", "rising", "falling", "untried"];

/**
 * @typedef {object} Layout
 * @property {"list" | "matrix" | "masks"} kind
 * @property {string} corner
 * @property {number[]} heads
 * @property {string[]} lines
 * @property {(frame: Frame, line: number, head: number) => [text: string, isSet: boolean]} cell
 * @property {(frame: Frame) => string} note
 */

/**
 * @param {Puzzle} puzzle
 * @param {Method} method
 * @returns {Layout}
 */
function layout(puzzle, method) {
  const [heads, { data }] = [range(puzzle.n), setup.descriptions[method]];
  /** @type {(isSet: boolean) => [string, boolean]} */
  const bit = (isSet) => [isSet ? "1" : "0", isSet];
  if (data === "matrix") {
    /** @type {Layout["cell"]} */
    const cell = ({ rows }, row, column) => bit(rows[column] === row);
    return { kind: "matrix", corner: "board", heads, lines: heads.map(String), cell, note: () => t.watch.matrixNote };
  }
  if (data === "masks") {
    const columns = emptyColumns(puzzle);
    return {
      kind: "masks",
      corner: t.watch.row,
      heads: heads.reverse(),
      lines: MASKS,
      cell: ({ masks }, mask, row) => bit((((masks?.[mask] ?? 0) >>> row) & 1) === 1),
      note: ({ rows }) => {
        const next = columns.find((column) => rows[column] < 0);
        return next === undefined ? t.watch.masksFull : t.watch.masksNote(next);
      },
    };
  }
  /** @type {Layout["cell"]} */
  const cell = ({ rows }, _, column) => (rows[column] < 0 ? ["·", false] : [String(rows[column]), true]);
  return { kind: "list", corner: t.watch.column, heads, lines: ["queens"], cell, note: () => t.watch.listNote };
}

/**
 * @param {Puzzle} puzzle
 * @param {Method} method
 */
export function dataPanel(puzzle, method) {
  const { kind, corner, heads, lines, cell, note: explain } = layout(puzzle, method);
  const cells = lines.map(() => heads.map(() => h("td")));
  const table = h(
    "table",
    { class: kind },
    h("thead", {}, h("tr", {}, ...[corner, ...heads].map((head) => h("th", { scope: "col" }, String(head))))),
    h("tbody", {}, ...lines.map((name, line) => h("tr", {}, h("th", { scope: "row" }, name), ...cells[line]))),
  );
  const caption = note();

  /** @param {Frame} frame */
  const draw = (frame) => {
    cells.forEach((row, line) =>
      row.forEach((element, index) => {
        const [text, isSet] = cell(frame, line, heads[index]);
        setText(element, text);
        element.classList.toggle("set", isSet);
      }),
    );
    setText(caption, explain(frame));
  };
  return { element: card("data", t.watch.data[kind], [scroller(t.watch.data[kind], table), caption]), draw };
}
