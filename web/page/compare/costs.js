// What each method costs. Each run is measured once, and alone, so that the times can be compared.

import { ask, isOutOfTime } from "../engine.js";
import { t } from "../text/language.js";
import { grouped } from "../text/numbers.js";
import { card, note, scroller } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { contenders, seriesName } from "./series.js";

/** @type {Map<string, Cost | null>} */
const measured = new Map();

/**
 * It is null for a run that would take long, and undefined for one that ran out of time, which may
 * do better later.
 * @param {Contender} method
 * @param {number} n
 * @param {AbortSignal} signal
 */
export async function costOf(method, n, signal) {
  const key = `${method} ${n}`;
  const cost = measured.has(key)
    ? measured.get(key)
    : await inTime(ask("cost", { method, n }, signal));
  if (cost !== undefined) measured.set(key, cost);
  signal.throwIfAborted();
  return cost;
}

/**
 * An answer, or undefined if its time ran out.
 * @template Answer
 * @param {Promise<Answer>} question
 */
export const inTime = (question) =>
  question.catch((error) => {
    if (isOutOfTime(error)) return undefined;
    throw error;
  });

/** Why a method has no figures. @param {null | undefined} absent */
export const whyAbsent = (absent) => (absent === null ? t.compare.skipped : t.compare.timedOut);

/**
 * @param {Cost | null | undefined} cost
 * @param {keyof Cost} name
 */
export function formatCost(cost, name) {
  const value = cost?.[name] ?? null;
  if (value === null) return "–";
  return name === "seconds" ? t.compare.duration(value) : grouped(value);
}

/**
 * @param {string} label
 * @param {string[]} heads
 * @param {HTMLElement[]} rows
 */
export const figures = (label, heads, rows) =>
  scroller(
    label,
    h(
      "table",
      { class: "figures" },
      h("thead", {}, h("tr", {}, ...heads.map((head) => h("th", { scope: "col" }, head)))),
      h("tbody", {}, ...rows),
    ),
  );

/**
 * @param {number} n
 * @param {AbortSignal} signal
 */
export function costTable(n, signal) {
  const columns = /** @type {const} */ (["solutions", "boards", "placements", "seconds"]);
  const wide = (/** @type {string} */ text) =>
    h("td", { colspan: columns.length, class: "note" }, text);
  const rows = contenders().map((method) =>
    h("tr", {}, h("th", { scope: "row" }, seriesName(method)), wide(t.working)),
  );
  const fill = async () => {
    for (const [index, method] of contenders().entries()) {
      const cost = await costOf(method, n, signal);
      const cells = cost
        ? columns.map((name) => h("td", {}, formatCost(cost, name)))
        : [wide(whyAbsent(cost))];
      rows[index].lastChild?.replaceWith(...cells);
    }
  };
  const table = figures(
    t.compare.table(n),
    [t.method, ...columns.map((name) => t.costs[name])],
    rows,
  );
  return {
    element: card("cost-table", t.compare.table(n), [table, note(t.compare.tableNote)]),
    fill,
  };
}
