// The attacking pairs over time, from the start of a local search.

import { ask } from "../engine.js";
import { clamp } from "../puzzle.js";
import { t } from "../text/language.js";
import { grouped } from "../text/numbers.js";
import { card, note } from "../ui/controls.js";
import { h, onResize, svg } from "../ui/dom.js";

const HEIGHT = 190;
const LEFT = 34;
const RIGHT = 16;
const TOP = 10;
const BOTTOM = 24;
/** The axis has room for this many steps from the start, and doubles as the search goes on. */
const FEWEST_STEPS = 8;

/**
 * @param {Search} search
 * @param {import("./player.js").Player} player
 * @param {AbortSignal} signal
 */
export function curvePanel(search, player, signal) {
  const attributes = { class: "chart curve", role: "img", height: HEIGHT };
  const plot = svg("svg", { ...attributes, "aria-label": t.watch.curve });
  const frame = h("div", {}, plot);
  /** The steps that the axis has room for, and the points up to there. */
  let span = 0;
  let curve = { stride: 1, attacks: /** @type {number[]} */ ([]) };
  let isLoading = false;

  /** @param {number} to */
  async function extend(to) {
    isLoading = true;
    frame.ariaBusy = "true";
    curve = await ask("curve", { search, to }, signal);
    span = to;
    isLoading = false;
    frame.ariaBusy = "false";
    draw();
  }

  const plotWidth = () => frame.clientWidth - LEFT - RIGHT;

  function draw() {
    const needed = 2 ** Math.ceil(Math.log2(Math.max(player.seen, FEWEST_STEPS)));
    if (needed > span && !isLoading) extend(needed);
    const seen = curve.attacks.slice(0, Math.floor(player.seen / curve.stride) + 1);
    if (!player.frame || seen.length === 0 || plotWidth() <= 0) return;

    const { step, attacks = 0 } = player.frame;
    const most = Math.max(1, attacks, ...seen);
    const x = (/** @type {number} */ at) => LEFT + (Math.min(at, span) / span) * plotWidth();
    const y = (/** @type {number} */ pairs) => TOP + (1 - pairs / most) * (HEIGHT - TOP - BOTTOM);
    const points = seen.map((pairs, index) => `${x(index * curve.stride)},${y(pairs)}`);
    const past = points.slice(0, Math.floor(step / curve.stride) + 1);
    const guides = [...new Set([0, Math.round(most / 2), most])].flatMap((pairs) => [
      svg("line", { class: "guide", x1: LEFT, x2: x(span), y1: y(pairs), y2: y(pairs) }),
      svg("text", { x: LEFT - 8, y: y(pairs) + 4, "text-anchor": "end" }, String(pairs)),
    ]);
    const ticks = ["start", "middle", "end"].map((anchor, half) => {
      const at = (half * span) / 2;
      return svg("text", { x: x(at), y: HEIGHT - 6, "text-anchor": anchor }, grouped(at));
    });
    plot.replaceChildren(
      ...guides,
      ...ticks,
      svg("polyline", { class: "later", points: points.join(" ") }),
      svg("polyline", { points: past.join(" ") }),
      svg("circle", { cx: x(step), cy: y(attacks), r: 4.5 }),
    );
  }

  plot.addEventListener("click", (event) => {
    const share = (event.clientX - plot.getBoundingClientRect().left - LEFT) / plotWidth();
    player.goTo(clamp(Math.round(share * span), 0, player.seen));
  });
  onResize(frame, signal, draw);
  return { element: card("attacks", t.watch.curve, [frame, note(t.watch.curveNote)]), draw };
}
