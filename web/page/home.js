// The first visit: what the puzzle is, and three ways on.

import { ask } from "./engine.js";
import { emptyPuzzle } from "./puzzle.js";
import { t } from "./text/language.js";
import { viewLink } from "./ui/controls.js";
import { h } from "./ui/dom.js";
import { icon } from "./ui/icons.js";
import { miniature } from "./ui/miniature.js";

const CHESSBOARD = 8;

/** @type {{ view: "watch" | "regions" | "code", sign: import("./ui/icons.js").Icon }[]} */
const WAYS = [
  { view: "watch", sign: "play" },
  { view: "regions", sign: "puzzle" },
  { view: "code", sign: "code" },
];

/** @param {AbortSignal} signal */
export function homeView(signal) {
  const picture = h(
    "div",
    { class: "solved-board", role: "img", "aria-label": t.home.picture },
    miniature(Array(CHESSBOARD).fill(-1)),
  );
  ask("completions", { puzzle: emptyPuzzle(CHESSBOARD), from: 0 }, signal).then(({ items }) =>
    picture.replaceChildren(miniature(items[0])),
  );

  const ways = WAYS.map(({ view, sign }) => {
    const { title, text } = t.home.ways[view];
    const link = viewLink(signal, { view, play: view === "watch" });
    link.className = "card way";
    link.append(icon(sign), h("strong", {}, title), h("span", {}, text));
    return h("li", {}, link);
  });
  return [
    h("div", { class: "welcome" }, picture, h("h2", {}, t.home.puzzle)),
    h("ul", { class: "ways" }, ...ways),
  ];
}
