// The method's own data: a list, a matrix, masks, or what is left of each line.

import { setup } from "../engine.js";
import { emptyColumns, range } from "../puzzle.js";
import { t } from "../text/language.js";
import { card, note, scroller } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";

/** The names that the Python gives them. */
const MASKS = /** @type {const} */ (["rows", "rising", "falling", "untried"]);

const hasBit = (/** @type {number | null | undefined} */ mask, /** @type {number} */ bit) =>
  (((mask ?? 0) >>> bit) & 1) === 1;

/**
 * @typedef {object} Layout
 * @property {"list" | "matrix" | "masks" | "domains" | "options"} kind
 * @property {string} corner
 * @property {number[]} heads
 * @property {readonly string[]} lines
 * @property {(frame: Frame, line: number, head: number) => [text: string, isSet: boolean]} cell
 * @property {(frame: Frame) => string} note
 */

/**
 * @param {Puzzle} puzzle
 * @param {Method} method
 * @returns {Layout}
 */
function layout(puzzle, method) {
  const heads = range(puzzle.n);
  const { data } = setup.descriptions[method];
  /** @type {(isSet: boolean) => [string, boolean]} */
  const bit = (isSet) => [isSet ? "1" : "0", isSet];
  if (data === "matrix") {
    /** @type {Layout["cell"]} */
    const cell = ({ rows }, row, column) => bit(rows[column] === row);
    return {
      kind: "matrix",
      corner: "board",
      heads,
      lines: heads.map(String),
      cell,
      note: () => t.watch.matrixNote,
    };
  }
  if (data === "domains") {
    /** @type {Layout["cell"]} */
    const cell = (frame, row, column) => {
      const left = frame.domains?.[column];
      if (left === null || left === undefined)
        return [frame.rows[column] === row ? "♛" : "", false];
      return hasBit(left, row) ? [String(row), true] : [left === 0 ? "×" : "·", false];
    };
    return {
      kind: "domains",
      corner: "left",
      heads,
      lines: heads.map(String),
      cell,
      note: () => t.watch.domainsNote,
    };
  }
  if (data === "options") {
    /** @type {Layout["cell"]} */
    const cell = (frame, line, head) => {
      const options = frame.options?.[line === 0 ? "columns" : "rows"][head];
      return options === 0 ? ["×", false] : [String(options ?? "·"), Boolean(options)];
    };
    return {
      kind: "options",
      corner: "options",
      heads,
      lines: [t.watch.column, t.watch.row],
      cell,
      note: () => t.watch.optionsNote,
    };
  }
  if (data === "masks") {
    const columns = emptyColumns(puzzle);
    return {
      kind: "masks",
      corner: t.watch.row,
      heads: heads.reverse(),
      lines: MASKS,
      cell: (frame, mask, row) => bit(hasBit(frame.masks?.[MASKS[mask]], row)),
      note: ({ rows }) => {
        const next = columns.find((column) => rows[column] < 0);
        return next === undefined ? t.watch.masksFull : t.watch.masksNote(next);
      },
    };
  }
  /** @type {Layout["cell"]} */
  const cell = ({ rows }, _, column) =>
    rows[column] < 0 ? ["·", false] : [String(rows[column]), true];
  return {
    kind: "list",
    corner: t.watch.column,
    heads,
    lines: ["queens"],
    cell,
    note: () => t.watch.listNote,
  };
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
    h(
      "thead",
      {},
      h("tr", {}, ...[corner, ...heads].map((head) => h("th", { scope: "col" }, String(head)))),
    ),
    h(
      "tbody",
      {},
      ...lines.map((name, line) => h("tr", {}, h("th", { scope: "row" }, name), ...cells[line])),
    ),
  );
  const frameOfTable = scroller(t.watch.data[kind], table);
  const caption = note();

  /** @param {Frame} frame */
  const draw = (frame) => {
    cells.forEach((row, line) =>
      row.forEach((element, index) => {
        const [text, isSet] = cell(frame, line, heads[index]);
        setText(element, text);
        element.classList.toggle("set", isSet);
        element.classList.toggle("out", text === "×");
      }),
    );
    setText(caption, explain(frame));
    const changed = kind === "masks" ? frame.square?.[1] : (frame.square ?? frame.attacker)?.[0];
    const shown = cells[0][heads.indexOf(changed ?? -1)];
    if (shown && frameOfTable.scrollWidth > frameOfTable.clientWidth)
      frameOfTable.scrollLeft = shown.offsetLeft - frameOfTable.clientWidth / 2;
  };
  return { element: card("data", t.watch.data[kind], [frameOfTable, caption]), draw };
}
