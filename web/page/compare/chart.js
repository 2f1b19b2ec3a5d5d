// Each method's cost against n, on a log scale, drawn as the measurements come in.

import { METRICS } from "../address.js";
import { setup } from "../engine.js";
import { range } from "../puzzle.js";
import { adjust, follow, state } from "../store.js";
import { t } from "../text/language.js";
import { card, choice, note } from "../ui/controls.js";
import { h, onResize, svg } from "../ui/dom.js";
import { costOf, figures, formatCost } from "./costs.js";
import { contenders, inSeries, marker, nameOf, seriesName, shownSize } from "./series.js";

/** @typedef {{ method: Contender, n: number, cost: Cost }} Point */

const HEIGHT = 300;
const TICK_WIDTH = 18;
const LEFT = 62;
const RIGHT = 14;
const TOP = 12;
const BOTTOM = 42;

/** @param {AbortSignal} signal */
export function chart(signal) {
  /** @type {Point[]} */
  const points = [];
  const plot = svg("svg", { class: "chart", role: "img", height: HEIGHT });
  const frame = h("div", {}, plot);
  const legend = h("ul", { class: "legend" });
  const numbers = h("div");
  const metrics = choice(t.compare.metric, METRICS, t.costs, (metric) => adjust({ metric }));

  const draw = () => {
    const { metric } = state;
    // A log scale has no place for zero.
    const shown = points.filter(({ cost }) => cost[metric]);
    const methods = contenders().filter((method) => shown.some((point) => point.method === method));
    metrics.show(metric);
    plot.ariaLabel = t.compare.chartLabel(t.costs[metric]);
    plot.replaceChildren(
      ...(shown.length > 0 && frame.clientWidth > 0
        ? marks(shown, methods, frame.clientWidth)
        : []),
    );
    legend.replaceChildren(...methods.map((method) => h("li", {}, seriesName(method))));
    numbers.replaceChildren(table(points, methods));
  };
  follow(signal, ["metric", "puzzle", "size"], draw);
  onResize(frame, signal, draw);

  async function measure() {
    plot.ariaBusy = "true";
    const running = new Set(contenders());
    for (let n = 1; n <= setup.maxN && running.size > 0; n++) {
      for (const method of running) {
        const cost = await costOf(method, n, signal);
        if (cost) points.push({ method, n, cost });
        else running.delete(method);
      }
      draw();
    }
    plot.ariaBusy = "false";
  }
  const details = h("details", {}, h("summary", {}, t.compare.numbers), numbers);
  const content = [frame, legend, note(t.compare.chartNote), details];
  return { element: card("growth", t.compare.chart, content, [metrics.element]), measure };
}

/**
 * @param {Point[]} points
 * @param {Contender[]} methods
 * @param {number} width
 */
function marks(points, methods, width) {
  const { metric } = state;
  const exponent = (/** @type {Point} */ { cost }) => Math.log10(cost[metric] ?? 1);
  const low = Math.floor(Math.min(...points.map(exponent)));
  const high = Math.max(low + 1, Math.ceil(Math.max(...points.map(exponent))));
  const sizes = Math.max(8, ...points.map(({ n }) => n));
  const slot = (width - LEFT - RIGHT) / sizes;
  const x = (/** @type {number} */ n) => LEFT + (n - 0.5) * slot;
  const y = (/** @type {number} */ power) =>
    TOP + ((high - power) / (high - low)) * (HEIGHT - TOP - BOTTOM);

  const band = {
    class: "chosen",
    x: x(shownSize() - 0.5),
    y: TOP,
    width: slot,
    height: HEIGHT - TOP - BOTTOM,
  };
  const decades = range(high - low + 1).flatMap((index) => {
    const power = low + index;
    const format = metric === "seconds" ? t.compare.duration : t.compare.amount;
    return [
      svg("line", { class: "guide", x1: LEFT, x2: width - RIGHT, y1: y(power), y2: y(power) }),
      svg(
        "text",
        { x: LEFT - 8, y: y(power) + 4, "text-anchor": "end" },
        format(Number(`1e${power}`)),
      ),
    ];
  });
  const label = (
    /** @type {string} */ text,
    /** @type {number} */ at,
    /** @type {number} */ above,
  ) => svg("text", { x: at, y: HEIGHT - above, "text-anchor": "middle" }, text);
  const stride = Math.ceil(TICK_WIDTH / slot);
  const ticks = range(sizes)
    .filter((index) => (index + 1) % stride === 0)
    .map((index) => label(String(index + 1), x(index + 1), BOTTOM - 19));
  const lines = methods.map((method) => points.filter((point) => point.method === method));
  const paths = lines.map((own) => own.map((point) => [x(point.n), y(exponent(point))]).join(" "));
  const series = methods.flatMap((method, index) => {
    // Where two lines are one, the second is dashed over the first.
    const style =
      paths[index] === paths[index + 1] ? "under" : paths[index] === paths[index - 1] ? "over" : "";
    const own = lines[index];
    const title = (/** @type {Point} */ { n, cost }) =>
      `${nameOf(method)}, n = ${n}: ${formatCost(cost, metric)}`;
    return [
      inSeries(svg("polyline", { class: style, points: paths[index] }), method),
      ...own.map((point) =>
        marker(method, x(point.n), y(exponent(point)), svg("title", {}, title(point))),
      ),
    ];
  });
  const axis = label("n", x(sizes / 2 + 0.5), 4);
  return [
    ...(shownSize() <= sizes ? [svg("rect", band)] : []),
    ...decades,
    ...ticks,
    axis,
    ...series,
  ];
}

/**
 * @param {Point[]} points
 * @param {Contender[]} methods
 */
function table(points, methods) {
  const sizes = new Set(points.filter(({ method }) => methods.includes(method)).map(({ n }) => n));
  const rows = [...sizes].map((n) => {
    const costs = methods.map(
      (method) => points.find((point) => point.n === n && point.method === method)?.cost,
    );
    const cells = costs.map((cost) => h("td", {}, formatCost(cost, state.metric)));
    return h("tr", {}, h("th", { scope: "row" }, String(n)), ...cells);
  });
  return figures(t.compare.numbers, ["n", ...methods.map((method) => nameOf(method))], rows);
}
