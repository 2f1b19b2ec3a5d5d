// Each method has a shape as well as a colour, by its place among them all, and keeps both all
// through the view.

import { setup } from "../engine.js";
import { state } from "../store.js";
import { t } from "../text/language.js";
import { h, svg, withVariables } from "../ui/dom.js";

const SHAPES = [
  "M0-5 5 4H-5z",
  "M-5.5-5.5h11v11h-11z",
  "M-3.2 0a3.2 3.2 0 106.4 0 3.2 3.2 0 10-6.4 0",
  "M0-5.5 5 0 0 5.5-5 0z",
  "M0 5 5-4H-5z",
  "M-5-1.7h3.3V-5h3.4v3.3H5v3.4H1.7V5h-3.4V1.7H-5z",
  "M-4-5 5 0-4 5z",
  "M4-5-5 0 4 5z",
  "M-5-5h10L-5 5H5z",
  "M0-6 1.8-2 6-1.8 2.8 1l1 4.5L0 3l-3.8 2.5 1-4.5L-6-1.8-1.8-2z",
];
/** style/compare.css has this many, which shares no factor with the number of shapes. */
const COLOURS = 9;

const isUsual = (/** @type {Method} */ method) => setup.descriptions[method].isUsual;

/** Compare has a size of its own, so that changing it leaves the board in Play alone. */
export const shownSize = () => state.size || state.puzzle.n;

/** The methods that are on show. */
export const methods = () => setup.methods.filter((method) => state.all || isUsual(method));

/** @returns {Contender[]} */
export const contenders = () => [...methods(), "join"];

/**
 * The usual ones come first, so that they keep their looks when the others join them.
 * @param {Contender} method
 */
const placeOf = (method) =>
  [
    ...setup.methods.filter(isUsual),
    "join",
    ...setup.methods.filter((other) => !isUsual(other)),
  ].indexOf(method);

/** @param {Contender} method */
export const nameOf = (method) => t.methods[method] ?? method;

/**
 * Gives an element its method's colour.
 * @template {HTMLElement | SVGElement} Drawn
 * @param {Drawn} element
 * @param {Contender} method
 */
export function inSeries(element, method) {
  element.classList.add(method);
  return withVariables(element, { series: `var(--series-${placeOf(method) % COLOURS})` });
}

/**
 * @param {Contender} method
 * @param {import("../ui/dom.js").Child[]} children
 */
export function marker(method, x = 0, y = 0, ...children) {
  const shape = placeOf(method) % SHAPES.length;
  // Two methods often fall on the same point, so the large square is an outline round whatever
  // follows it.
  const attributes = { class: shape === 1 ? "marker outline" : "marker", d: SHAPES[shape] };
  return inSeries(
    svg("path", { ...attributes, transform: `translate(${x} ${y})` }, ...children),
    method,
  );
}

/** @param {Contender} method */
export const seriesName = (method) =>
  h(
    "span",
    { class: "series" },
    svg("svg", { viewBox: "-7 -7 14 14", "aria-hidden": "true" }, marker(method)),
    nameOf(method),
  );
