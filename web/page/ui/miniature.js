// Small boards, and the lists that show many of them a batch at a time.

import { asList, emptyPuzzle, holds, queensOf } from "../puzzle.js";
import { navigate } from "../store.js";
import { t } from "../text/language.js";
import { h, setText, withVariables } from "./dom.js";

/** @param {number[]} rows */
export function miniature(rows) {
  const queens = queensOf(rows).map(([column, row]) => withVariables(h("span"), { column, row }));
  return withVariables(h("span", { class: "miniature" }, ...queens), { n: rows.length });
}

/**
 * A button that puts a solution on the learner's board.
 * @param {number[]} rows
 * @param {string} caption
 * @param {Puzzle} puzzle what it completes
 */
export function solutionButton(rows, caption, puzzle = emptyPuzzle(rows.length)) {
  const open = () => {
    const added = queensOf(rows).filter((queen) => !holds(puzzle.queens, queen));
    navigate({ view: "play", puzzle: { ...puzzle, queens: [...puzzle.queens, ...added] } });
    document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  };
  const label = `${caption}: ${t.play.open(asList(rows))}`;
  return h(
    "button",
    { class: "solution", "aria-label": label, title: asList(rows), onclick: open },
    miniature(rows),
    caption,
  );
}

/**
 * @template Item
 * @param {object} parts
 * @param {string} parts.name the list's class
 * @param {string} parts.none what to say if it is empty
 * @param {(from: number) => Promise<Batch<Item>>} parts.fetch
 * @param {(item: Item, index: number) => Node} parts.render
 * @param {Batch<Item>} [parts.loaded] what an earlier visit has fetched, to which this one adds
 */
export function batches({ name, none, fetch, render, loaded = { items: [], more: true } }) {
  const list = h("ul", { class: name });
  const empty = h("p", { class: "note", hidden: true }, none);
  const more = h("button", { class: "more", onclick: load }, t.more);

  /** @param {number} from */
  function show(from) {
    list.append(
      ...loaded.items.slice(from).map((item, index) => h("li", {}, render(item, from + index))),
    );
    more.hidden = !loaded.more;
    empty.hidden = list.children.length > 0;
  }

  async function load() {
    if (more.ariaDisabled) return;
    const from = list.children.length;
    more.ariaDisabled = "true";
    setText(more, t.working);
    try {
      const batch = await fetch(from);
      Object.assign(loaded, {
        items: [...loaded.items.slice(0, from), ...batch.items],
        more: batch.more,
      });
      const hasFocus = document.activeElement === more;
      show(from);
      if (hasFocus) list.children[from]?.querySelector("button")?.focus();
    } finally {
      more.ariaDisabled = null;
      setText(more, t.more);
    }
  }

  if (loaded.items.length > 0) show(0);
  else load();
  return h("div", {}, list, empty, more);
}
