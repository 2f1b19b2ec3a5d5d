// The methods side by side, on one clock that counts placements and runs ever faster.

import { ask } from "../engine.js";
import { unpack } from "../puzzle.js";
import { t } from "../text/language.js";
import { grouped } from "../text/numbers.js";
import { card, note } from "../ui/controls.js";
import { h, setText, withVariables } from "../ui/dom.js";
import { miniature } from "../ui/miniature.js";
import { inTime, whyAbsent } from "./costs.js";
import { inSeries, methods, seriesName } from "./series.js";

/** The time that the clock takes to count ten times as far. */
const DECADE_MS = 1100;

/** @param {Snapshot[]} run */
const finishOf = (run) => run[run.length - 1].placements;

/**
 * @param {number} n
 * @param {AbortSignal} signal
 */
export function race(n, signal) {
  const lanes = methods().map((method) => lane(method, n));
  const button = h("button", { disabled: true }, t.compare.finish);
  const track = h("ul", { class: "lanes" }, ...lanes.map(({ element }) => element));

  async function run() {
    const runs = await Promise.all(
      methods().map((method) => inTime(ask("race", { method, n }, signal))),
    );
    const finishes = runs.flatMap((run) => (run ? [finishOf(run)] : []));
    const longest = Math.max(1, ...finishes);
    let animation = 0;

    /** @param {number} clock */
    const show = (clock) => {
      lanes.forEach(({ draw }, index) => draw(runs[index], clock, finishes));
      setText(button, clock < longest ? t.compare.finish : t.compare.again);
      cancelAnimationFrame(animation);
      animation = 0;
    };
    const start = () => {
      const began = performance.now();
      const tick = () => {
        const clock = 10 ** ((performance.now() - began) / DECADE_MS);
        show(clock);
        if (clock < longest && !signal.aborted) animation = requestAnimationFrame(tick);
      };
      tick();
    };
    button.addEventListener("click", () => (animation ? show(longest) : start()));
    button.disabled = finishes.length === 0;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) show(longest);
    else start();
  }
  return {
    element: card("race", t.compare.race, [note(t.compare.raceNote), track], [button]),
    run,
  };
}

/**
 * @param {Method} method
 * @param {number} n
 */
function lane(method, n) {
  const board = h("div", {}, miniature(Array(n).fill(-1)));
  const status = h("span", { class: "status" }, t.working);
  const bar = h("div", { class: "bar" });
  const placements = h("dd", {}, "–");
  const solutions = h("dd", {}, "–");
  const counts = h(
    "dl",
    {},
    h("dt", {}, t.costs.placements),
    placements,
    h("dt", {}, t.costs.solutions),
    solutions,
  );
  const element = h(
    "li",
    { class: "lane" },
    board,
    h("div", {}, h("h3", {}, seriesName(method)), status),
    counts,
    bar,
  );
  /** @type {Snapshot | undefined} */
  let shown;

  /**
   * @param {Snapshot[] | null | undefined} run
   * @param {number} clock
   * @param {number[]} finishes the placements that each runner takes in all
   */
  const draw = (run, clock, finishes) => {
    if (!run) return setText(status, whyAbsent(run));
    const snapshot = run.findLast((shot) => shot.placements <= clock) ?? run[0];
    if (snapshot === shown) return;
    shown = snapshot;
    const isDone = clock >= finishOf(run);
    board.replaceChildren(miniature(unpack(snapshot.board)));
    placements.textContent = grouped(snapshot.placements);
    solutions.textContent = grouped(snapshot.solutions);
    const place = 1 + finishes.filter((other) => other < finishOf(run)).length;
    setText(status, isDone ? t.compare.place(place) : t.compare.running);
    element.classList.toggle("winner", isDone && place === 1);
    element.classList.toggle("done", isDone);
    withVariables(bar, {
      share: Math.log1p(snapshot.placements) / Math.log1p(Math.max(...finishes)),
    });
  };
  return { element: inSeries(element, method), draw };
}
