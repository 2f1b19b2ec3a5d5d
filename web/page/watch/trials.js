// The same search from many seeds.

import { ask, isOutOfTime } from "../engine.js";
import { t } from "../text/language.js";
import { grouped } from "../text/numbers.js";
import { card, Latest, menu, note } from "../ui/controls.js";
import { h, withVariables } from "../ui/dom.js";
import { Problem } from "../ui/notices.js";

const RUNS = [10, 100, 1000, 10000];

/**
 * @param {Search} search
 * @param {AbortSignal} signal
 */
export function trialsPanel(search, signal) {
  const runs = menu(
    Object.fromEntries(RUNS.map((count) => [count, t.trials.runs(count)])),
    t.trials.howMany,
  );
  runs.value = search.method === "genetic" ? "100" : "1000";
  const summary = h("p", { role: "status" }, t.trials.invitation);
  const histogram = h("div");
  const latest = new Latest(histogram);

  /** @param {AbortSignal} wanted */
  async function run(wanted) {
    summary.textContent = t.working;
    histogram.replaceChildren();
    try {
      const trials = await ask("trials", { search, runs: Number(runs.value) }, wanted);
      const [share, error] = [trials.share, trials.share_error].map((part) =>
        (100 * part).toFixed(1),
      );
      const [solved, stuck] = [trials.mean_steps_solved, trials.mean_steps_stuck].map(
        (mean) => mean?.toFixed(1) ?? "–",
      );
      summary.textContent =
        t.trials.share(share, error) + t.wordGap + t.trials.steps(solved, stuck);
      histogram.append(bars(trials.histogram), note(t.trials.key));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      summary.textContent = isOutOfTime(error) ? t.trials.tooMany : error.message;
    }
  }
  const tools = h(
    "div",
    { class: "joined" },
    runs,
    h("button", { onclick: () => latest.run(signal, run) }, t.trials.button),
  );
  return card("trials", t.trials.title, [summary, histogram], [tools]);
}

/** @param {Trials["histogram"]} bins */
function bars(bins) {
  const tallest = Math.max(...bins.map(({ solved, stuck }) => solved + stuck));
  const rows = bins.map(({ first, last, ...ends }) => {
    const parts = Object.entries(ends).map(([name, runs]) =>
      withVariables(h("span", { class: name }), { share: runs / tallest }),
    );
    const label = first === last ? grouped(first) : `${grouped(first)}–${grouped(last)}`;
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      h("td", {}, grouped(ends.solved)),
      h("td", {}, grouped(ends.stuck)),
      h("td", {}, ...parts),
    );
  });
  const heads = [t.costs.steps, t.trials.solved, t.trials.stuck].map((head) =>
    h("th", { scope: "col" }, head),
  );
  return h(
    "table",
    { class: "histogram" },
    h("thead", {}, h("tr", {}, ...heads, h("td"))),
    h("tbody", {}, ...rows),
  );
}
