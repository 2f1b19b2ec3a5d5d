// The method in Python, with the line of the last step lit. In the source, a comment names each
// such line's action.

import { setup } from "../engine.js";
import { closedSquares, squaresOf } from "../puzzle.js";
import { t } from "../text/language.js";
import { card, note, scroller } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const KEYWORD_OR_NUMBER =
  /\b(and|continue|def|elif|else|for|from|if|import|in|lambda|not|return|while|True|False|None|\d+)\b/;

/** @param {Square[]} squares */
const asTuples = (squares) => squares.map((square) => `(${square.join(", ")})`).join(", ");

/**
 * The lesson, for this very board.
 * @param {Search} search
 * @param {import("../geometry.js").Geometry} geometry
 */
function sourceOf({ puzzle, method, walk }, geometry) {
  const closed = squaresOf(puzzle.n).filter(closedSquares(puzzle));
  const constants = {
    N: puzzle.n,
    GIVEN: `{${puzzle.queens.map((queen) => queen.join(": ")).join(", ")}}`,
    QUEENS: `[${asTuples(puzzle.queens)}]`,
    BLOCKED: closed.length > 0 ? `{${asTuples(closed)}}` : "set()",
    SIDEWAYS: walk.sideways,
    RESTARTS: walk.restarts,
  };
  // A complete method stops at once where the given queens are at fault.
  const stopsAtOnce = setup.methods.includes(method) && geometry.faultyQueens(puzzle).length > 0;
  let source = stopsAtOnce ? setup.faultyGivensPython : setup.descriptions[method].python;
  for (const [name, value] of Object.entries(constants)) {
    source = source.replace(new RegExp(`^${name}\\b.*= .*`, "m"), `${name} = ${value}`);
  }
  return source;
}

/**
 * @param {Search} search
 * @param {import("../geometry.js").Geometry} geometry
 */
export function codePanel(search, geometry) {
  const source = sourceOf(search, geometry).trimEnd();
  const lines = source.replace(/\n{3}/g, "\n\n").split("\n").map(render);
  const listing = scroller(t.watch.code, h("pre", {}, h("code", {}, ...lines)));
  // Where the listing is far from the board, its lit line is repeated under the controls.
  const litLine = h("code", { class: "lit-line", "aria-hidden": "true" });

  /** @param {Frame} frame */
  const draw = ({ action }) => {
    for (const line of lines) line.ariaCurrent = line.dataset.action === action ? "step" : null;
    const lit = lines.find((line) => line.ariaCurrent);
    litLine.textContent = lit?.textContent?.trim() ?? "";
    if (lit) scrollToLine(listing, lit);
  };
  const isRandom = setup.localMethods.includes(search.method);
  return {
    element: card("code", t.watch.code, [listing, isRandom && note(t.watch.randomCode)]),
    litLine,
    draw,
  };
}

/**
 * @param {HTMLElement} listing
 * @param {HTMLElement} line
 */
export function scrollToLine(listing, line) {
  const below = line.offsetTop - listing.scrollTop;
  const isInSight = below >= 0 && below <= listing.clientHeight - line.offsetHeight;
  if (!isInSight) listing.scrollTop += below - listing.clientHeight / 2;
}

/** One line of Python, in colours. @param {string} code */
export function lineOfCode(code) {
  const words = code
    .split(KEYWORD_OR_NUMBER)
    .map((word, index) =>
      index % 2 ? h("span", { class: /\d/.test(word) ? "number" : "keyword" }, word) : word,
    );
  const element = h("span", { class: code ? "line" : "line blank" }, ...words);
  element.style.setProperty("--indent", String(code.length - code.trimStart().length));
  return element;
}

/** @param {string} line */
function render(line) {
  const [code, comment] = line.split("  # ");
  const element = lineOfCode(code);
  const action = /** @type {Action | undefined} */ (comment?.replace(" ", "_"));
  if (action) {
    element.dataset.action = action;
    element.append(h("span", { class: "comment" }, `  # ${t.watch.marks[action]}`));
  }
  element.append("\n");
  return element;
}
