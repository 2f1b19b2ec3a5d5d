// Small boards, and the lists that show many of them a batch at a time.

import { asList, emptyPuzzle, holds, queensOf, withMark } from "../puzzle.js";
import { navigate } from "../store.js";
import { t } from "../text/language.js";
import { h, setText, withVariables } from "./dom.js";

/** @param {number[]} rows */
export function miniature(rows) {
  const queens = queensOf(rows).map(([column, row]) => withVariables(h("span"), { column, row }));
  return withVariables(h("span", { class: "miniature" }, ...queens), { n: rows.length });
}

/**
 * @param {number[]} rows
 * @param {string} caption
 * @param {string} effect what a click does, for a screen reader
 * @param {() => unknown} onclick
 */
export function boardButton(rows, caption, effect, onclick) {
  const label = `${caption}: ${effect}`;
  const attributes = { class: "solution", "aria-label": label, title: asList(rows), onclick };
  return h("button", attributes, miniature(rows), caption);
}

/**
 * A button that puts a solution on the learner's board.
 * @param {number[]} rows
 * @param {string} caption
 * @param {Puzzle} puzzle what it completes
 */
export function solutionButton(rows, caption, puzzle = emptyPuzzle(rows.length)) {
  return boardButton(rows, caption, t.play.open(asList(rows)), () => {
    const added = queensOf(rows).filter((queen) => !holds(puzzle.queens, queen));
    navigate({ view: "play", puzzle: withMark(puzzle, added, "queens") });
    document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  });
}

/**
 * @template Item
 * @param {object} parts
 * @param {string} parts.name the list's class
 * @param {string} parts.none what to say if it is empty
 * @param {(earlier: Item[]) => Promise<Batch<Item>>} parts.fetch
 * @param {(item: Item, index: number) => Node} parts.render
 * @param {Batch<Item>} [parts.loaded] what was fetched before, to which this list adds
 */
export function batches({ name, none, fetch, render, loaded = { items: [], more: true } }) {
  const list = h("ul", { class: name });
  const empty = h("p", { class: "note", hidden: true }, none);
  const more = h("button", { class: "more", onclick: load }, t.more);

  function showNew() {
    for (let index = list.children.length; index < loaded.items.length; index++) {
      list.append(h("li", {}, render(loaded.items[index], index)));
    }
    more.hidden = !loaded.more;
    empty.hidden = loaded.items.length > 0;
  }

  async function load() {
    if (more.ariaDisabled) return;
    const earlier = loaded.items;
    more.ariaDisabled = "true";
    setText(more, t.working);
    try {
      const batch = await fetch(earlier);
      loaded.items = [...earlier, ...batch.items];
      loaded.more = batch.more;
      const hadFocus = document.activeElement === more;
      showNew();
      if (hadFocus) list.children[earlier.length]?.querySelector("button")?.focus();
    } finally {
      more.ariaDisabled = null;
      setText(more, t.more);
    }
  }

  if (loaded.items.length > 0 || !loaded.more) showNew();
  else load();
  return h("div", {}, list, empty, more);
}
