// The attacking pairs over time, for the page of steps that is on show.

import { setup } from "../engine.js";
import { t } from "../text/language.js";
import { grouped } from "../text/numbers.js";
import { card, note } from "../ui/controls.js";
import { h, onResize, svg } from "../ui/dom.js";
import { pageOf } from "./timeline.js";

const HEIGHT = 190;
const [LEFT, RIGHT, TOP, BOTTOM] = [34, 16, 10, 24];
/** The axis has room for this many steps from the start, and doubles as the search goes on. */
const FEWEST_STEPS = 8;

/**
 * @param {import("./player.js").Player} player
 * @param {AbortSignal} signal
 */
export function curvePanel(player, signal) {
  const plot = svg("svg", {
    class: "chart curve",
    role: "img",
    height: HEIGHT,
    "aria-label": t.watch.curve,
  });
  const frame = h("div", {}, plot);
  /** @type {(x: number) => number} */
  let stepAt = () => 0;

  function draw() {
    const step = player.frame?.step ?? 0;
    const [first, width] = [pageOf(step) * setup.pageSteps, frame.clientWidth];
    const attacks = player.timeline
      .page(pageOf(step))
      ?.frames.slice(0, player.seen - first + 1)
      .map((packed) => packed[5]);
    if (!attacks?.length || width === 0) return;
    const [most, span] = [
      Math.max(1, ...attacks),
      Math.max(FEWEST_STEPS, 2 ** Math.ceil(Math.log2(attacks.length))),
    ];
    const x = (/** @type {number} */ index) => LEFT + (index / span) * (width - LEFT - RIGHT);
    const y = (/** @type {number} */ pairs) => TOP + (1 - pairs / most) * (HEIGHT - TOP - BOTTOM);
    stepAt = (at) =>
      first +
      Math.max(
        0,
        Math.min(Math.round(((at - LEFT) / (width - LEFT - RIGHT)) * span), attacks.length - 1),
      );
    const points = attacks.map((pairs, index) => `${x(index).toFixed(1)},${y(pairs).toFixed(1)}`);
    plot.replaceChildren(
      ...[...new Set([0, Math.round(most / 2), most])].flatMap((pairs) => [
        svg("line", { class: "guide", x1: LEFT, x2: width - RIGHT, y1: y(pairs), y2: y(pairs) }),
        svg("text", { x: LEFT - 8, y: y(pairs) + 4, "text-anchor": "end" }, String(pairs)),
      ]),
      ...["start", "middle", "end"].map((anchor, half) =>
        svg(
          "text",
          { x: x((half * span) / 2), y: HEIGHT - 6, "text-anchor": anchor },
          grouped(first + (half * span) / 2),
        ),
      ),
      svg("polyline", { class: "later", points: points.join(" ") }),
      svg("polyline", { points: points.slice(0, step - first + 1).join(" ") }),
      svg("circle", { cx: x(step - first), cy: y(attacks[step - first] ?? 0), r: 4.5 }),
    );
  }
  plot.addEventListener("click", (event) =>
    player.goTo(stepAt(event.clientX - plot.getBoundingClientRect().left)),
  );
  onResize(frame, signal, draw);
  return { element: card("attacks", t.watch.curve, [frame, note(t.watch.curveNote)]), draw };
}
