// Compare: the race, the costs and the gallery, all for one n.

import { adjust, follow, navigate, state } from "../store.js";
import { t } from "../text/language.js";
import { sizePicker } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { chart } from "./chart.js";
import { costTable } from "./costs.js";
import { gallery } from "./gallery.js";
import { race } from "./race.js";
import { shownSize } from "./series.js";

/** @param {AbortSignal} signal */
export function compareView(signal) {
  const panels = h("div", { class: "panels" });
  const all = h("input", { type: "checkbox" });
  all.addEventListener("change", () => adjust({ all: all.checked }));
  follow(signal, ["all"], (chosen) => {
    all.checked = state.all;
    showMethods(panels, chosen);
  });
  const picker = sizePicker(signal, {
    keys: ["puzzle", "size"],
    read: shownSize,
    change: (size) => navigate({ size }),
  });
  return [
    h(
      "div",
      { class: "toolbar" },
      picker.element,
      h("label", { class: "switch" }, all, t.compare.all),
    ),
    panels,
  ];
}

/**
 * @param {HTMLElement} panels
 * @param {AbortSignal} signal
 */
function showMethods(panels, signal) {
  const growth = chart(signal);
  let isCharting = false;
  follow(signal, ["puzzle", "size"], async (size) => {
    const n = shownSize();
    const contest = race(n, size);
    const table = costTable(n, size);
    panels.replaceChildren(contest.element, table.element, growth.element, gallery(n, size));
    // In turn, so that no run is timed while another has the processor.
    await contest.run();
    await table.fill();
    if (isCharting) return;
    isCharting = true;
    await growth.measure();
  });
}
