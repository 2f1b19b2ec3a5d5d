// The method in Python, with the line of the last step lit. In the source, a comment names each such line's action.

import { setup } from "../engine.js";
import { isEmpty } from "../puzzle.js";
import { t } from "../text/language.js";
import { card, note, scroller } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const KEYWORD_OR_NUMBER = /\b(and|continue|def|for|from|if|import|in|return|while|True|False|None|\d+)\b/;

/**
 * @param {Puzzle} puzzle
 * @param {Method} method
 */
export function codePanel(puzzle, method) {
  const source = setup.descriptions[method].python.replace(/^N = \d+/m, `N = ${puzzle.n}`);
  const lines = source.trimEnd().replace(/\n{3}/g, "\n\n").split("\n").map(render);

  /** @param {Frame} frame */
  const draw = ({ action }) => {
    for (const line of lines) line.ariaCurrent = line.dataset.action === action ? "step" : null;
  };
  const listing = scroller(t.watch.code, h("pre", {}, h("code", {}, ...lines)));
  return { element: card("code", t.watch.code, [listing, !isEmpty(puzzle) && note(t.watch.plainCode)]), draw };
}

/** @param {string} line */
function render(line) {
  const [code, comment] = line.split("  # ");
  const action = /** @type {Action | undefined} */ (comment?.replace(" ", "_"));
  const words = code
    .split(KEYWORD_OR_NUMBER)
    .map((word, index) => (index % 2 ? h("span", { class: /\d/.test(word) ? "number" : "keyword" }, word) : word));
  const remark = action ? h("span", { class: "comment" }, `  # ${t.watch.marks[action]}`) : null;
  return h("span", { class: code ? "line" : "line blank", "data-action": action }, ...words, remark, "\n");
}
