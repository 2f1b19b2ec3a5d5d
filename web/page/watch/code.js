// The method in Python, with the line of the last step lit. In the source, a comment names each such line's action.

import { setup } from "../engine.js";
import { closedSquares, squaresOf } from "../puzzle.js";
import { t } from "../text/language.js";
import { card, note, scroller } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const KEYWORD_OR_NUMBER =
  /\b(and|continue|def|elif|else|for|from|if|import|in|lambda|not|return|while|True|False|None|\d+)\b/;

/** The lesson, for this very board. @param {Search} search */
function sourceOf({ puzzle, method, luck }) {
  const closed = squaresOf(puzzle.n).filter(closedSquares(puzzle));
  const values = {
    N: puzzle.n,
    GIVEN: `{${puzzle.queens.map((queen) => queen.join(": ")).join(", ")}}`,
    BLOCKED:
      closed.length > 0
        ? `{${closed.map((square) => `(${square.join(", ")})`).join(", ")}}`
        : "set()",
    SIDEWAYS: luck.sideways,
    RESTARTS: luck.restarts,
  };
  /** @type {(source: string, constant: [string, unknown]) => string} */
  const set = (source, [name, value]) =>
    source.replace(new RegExp(`^${name}\\b.*= .*`, "m"), `${name} = ${value}`);
  return Object.entries(values).reduce(set, setup.descriptions[method].python);
}

/** @param {{ search: Search }} timeline */
export function codePanel({ search }) {
  const lines = sourceOf(search).trimEnd().replace(/\n{3}/g, "\n\n").split("\n").map(render);
  const listing = scroller(t.watch.code, h("pre", {}, h("code", {}, ...lines)));
  // Where the listing is far from the board, its lit line is repeated under the controls.
  const litLine = h("code", { class: "lit-line", "aria-hidden": "true" });

  /** @param {Frame} frame */
  const draw = ({ action }) => {
    for (const line of lines) line.ariaCurrent = line.dataset.action === action ? "step" : null;
    const lit = lines.find((line) => line.ariaCurrent);
    litLine.textContent = lit?.textContent?.trim() ?? "";
    const below = (lit?.offsetTop ?? 0) - listing.scrollTop;
    if (lit && (below < 0 || below > listing.clientHeight - lit.offsetHeight))
      listing.scrollTop += below - listing.clientHeight / 2;
  };
  const isRandom = setup.localMethods.includes(search.method);
  return {
    element: card("code", t.watch.code, [listing, isRandom && note(t.watch.randomCode)]),
    litLine,
    draw,
  };
}

/** @param {string} line */
function render(line) {
  const [code, comment] = line.split("  # ");
  const action = /** @type {Action | undefined} */ (comment?.replace(" ", "_"));
  const words = code
    .split(KEYWORD_OR_NUMBER)
    .map((word, index) =>
      index % 2 ? h("span", { class: /\d/.test(word) ? "number" : "keyword" }, word) : word,
    );
  const remark = action ? h("span", { class: "comment" }, `  # ${t.watch.marks[action]}`) : null;
  const element = h(
    "span",
    { class: code ? "line" : "line blank", "data-action": action },
    ...words,
    remark,
    "\n",
  );
  element.style.setProperty("--indent", String(code.length - code.trimStart().length));
  return element;
}
