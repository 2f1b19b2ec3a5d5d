// The part of the tree that is in view, as an SVG file for slides.

import { svg } from "../ui/dom.js";
import { colour } from "../ui/theme.js";

const RADIUS = 8;
const ARM = 3.5;

/** @typedef {import("./tree-painter.js").Target} Target */

/**
 * @param {Target[]} targets what was painted
 * @param {{ width: number, height: number }} view
 * @param {number} step later nodes are left out
 * @param {boolean} isInOrder whether a node's level says its column
 */
export function treeAsSvg(targets, { width, height }, step, isInOrder) {
  const shown = targets.filter((target) => target.step <= step);
  const nodes = shown.filter(({ isSolution }) => !isSolution);
  const places = new Map(nodes.map((target) => [target.node, target]));
  const edges = nodes.flatMap(({ node, x, y }) => {
    const parent = node.parent && places.get(node.parent);
    return parent ? [`M${parent.x} ${parent.y}L${x} ${y}`] : [];
  });
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "font-family": "sans-serif", "text-anchor": "middle" },
    svg("path", { d: edges.join(""), stroke: colour("edge", "light") }),
    ...shown.flatMap((target) => symbolOf(target, isInOrder)),
  );
  return new XMLSerializer().serializeToString(picture);
}

const inks = new Map();
/** @param {string} name */
function ink(name) {
  if (!inks.has(name)) inks.set(name, colour(name, "light"));
  return inks.get(name);
}

/**
 * @param {Target} target
 * @param {boolean} isInOrder
 * @returns {SVGElement[]}
 */
function symbolOf({ node, x, y, isSolution }, isInOrder) {
  if (isSolution) return [svg("path", { d: `M${x - 6} ${y}l6-6 6 6-6 6z`, fill: ink("good") })];
  if (node.isRejected) {
    const cross = `M${x - ARM} ${y - ARM}l7 7m0-7l-7 7`;
    return [svg("path", { d: cross, stroke: ink("bad"), "stroke-width": 1.6 })];
  }
  const disc = svg("circle", { cx: x, cy: y, r: RADIUS, fill: "white", stroke: ink("edge") });
  if (!node.parent) return [disc];
  const label = isInOrder ? String(node.row) : `${node.column},${node.row}`;
  return [disc, svg("text", { x, y: y + 4, "font-size": 11, fill: ink("ink") }, label)];
}
