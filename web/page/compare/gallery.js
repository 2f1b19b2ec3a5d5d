// The solutions in families: a solution with its rotations and reflections.

import { ask } from "../engine.js";
import { t } from "../text/language.js";
import { card, note } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { batches, solutionButton } from "../ui/miniature.js";

const SYMMETRIES = 8;

/** @typedef {{ n: number, loaded: Batch<Family>, totals: Totals | null }} Shown */

/** What was last on show, so that Back finds it again. @type {Shown | undefined} */
let last;

/**
 * @param {number} n
 * @param {AbortSignal} signal
 */
export function gallery(n, signal) {
  if (last?.n !== n) last = { n, loaded: { items: [], more: true }, totals: null };
  const kept = last;
  const words = () =>
    kept.totals ? t.gallery.totals(kept.totals.solutions, kept.totals.families) : "";
  const totals = h("strong", {}, words());
  /** @param {Family[]} earlier */
  const fetch = async (earlier) => {
    const answer = await ask("gallery", { n, from: earlier.length }, signal);
    kept.totals ??= answer.totals;
    totals.textContent = words();
    return answer.families;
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
