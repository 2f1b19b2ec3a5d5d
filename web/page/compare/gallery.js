// The solutions in families: a solution with its rotations and reflections.

import { ask } from "../engine.js";
import { t } from "../text/language.js";
import { card, note } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { batches, solutionButton } from "../ui/miniature.js";

const SYMMETRIES = 8;

/** What was last on show, so that Back finds it again. */
let last = {
  n: 0,
  loaded: /** @type {Batch<Family>} */ ({ items: [], more: true }),
  totals: /** @type {number[]} */ ([]),
};

/**
 * @param {number} n
 * @param {AbortSignal} signal
 */
export function gallery(n, signal) {
  const kept = (last = last.n === n ? last : { n, loaded: { items: [], more: true }, totals: [] });
  const words = () =>
    kept.totals.length > 0 ? t.gallery.totals(kept.totals[0], kept.totals[1]) : "";
  const totals = h("strong", {}, words());
  /** @param {number} from */
  const fetch = async (from) => {
    const batch = await ask("gallery", { n, from }, signal);
    if (batch.totals) kept.totals = [batch.totals.solutions, batch.totals.families];
    totals.textContent = words();
    return batch;
  };
  const families = batches({
    name: "families",
    none: t.gallery.none,
    fetch,
    render: family,
    loaded: kept.loaded,
  });
  return card("gallery", t.gallery.title, [note(totals, t.wordGap, t.gallery.note), families]);
}

/**
 * @param {Family} members
 * @param {number} index
 */
function family(members, index) {
  const head = h(
    "div",
    { class: "family-head" },
    h("h3", {}, t.gallery.family(index + 1)),
    h("span", { class: "note" }, t.gallery.members(members.length)),
    members.length < SYMMETRIES && h("span", { class: "tag" }, t.gallery.symmetric),
  );
  const boards = members.map(({ symmetry, rows }) =>
    solutionButton(rows, t.gallery.symmetries[symmetry]),
  );
  return h("div", { class: "family" }, head, h("div", { class: "members" }, ...boards));
}
