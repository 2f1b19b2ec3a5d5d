// Paints a tree at any zoom. A node stands over the middle of its visible leaves, so a branch stays
// in sight as long as any part of it is; a subtree thinner than a pixel or two becomes one stroke,
// which bounds the work by the width.

import { colour } from "../ui/theme.js";
import { branchOf } from "./tree.js";

/** Room for the column numbers on the left, and for half a node all round. */
export const GUTTER = 40;
export const MARGIN = 14;
const LARGEST_RADIUS = 9;
const LABEL_WIDTH = 14;
/** The widths, in pixels, from which a subtree is opened, a node is drawn, and it shows its row. */
const OPENED = 1.5;
const DRAWN = 6;
const LABELLED = 15;
const LATER_OPACITY = 0.22;

/**
 * @typedef {object} Viewport
 * @property {number} width
 * @property {number} height
 * @property {number} from the leaf at the left edge
 * @property {number} unit the width of a leaf
 */

/** @typedef {{ x: number, y: number, step: number, node: TreeNode, isSolution: boolean }} Target */
/** @typedef {ReturnType<typeof readPalette>} Palette */

export const readPalette = () => ({
  ink: colour("ink"),
  muted: colour("muted"),
  edge: colour("edge"),
  guide: colour("line"),
  surface: colour("surface"),
  accent: colour("accent"),
  bad: colour("bad"),
  good: colour("good"),
});

/** Everything of one look is a single path, and is painted in one call. */
const newLayer = () => ({
  edges: new Path2D(),
  cutEdges: new Path2D(),
  crosses: new Path2D(),
  stubs: new Path2D(),
  discs: new Path2D(),
  bars: new Path2D(),
  diamonds: new Path2D(),
  /** @type {[text: string, x: number, y: number][]} */
  labels: [],
});

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import("./tree.js").Tree} tree
 * @param {{ step: number, seen: number }} time steps after `step`, up to `seen`, are faint
 * @param {Viewport} viewport
 * @param {Palette} palette
 * @returns {Target[]} what can be clicked
 */
export function paintTree(context, tree, { step, seen }, { width, height, from, unit }, palette) {
  const levels = tree.columns.length;
  const rise = (height - 2 * MARGIN - LARGEST_RADIUS * 2) / Math.max(levels, 1);
  const radius = Math.min(LARGEST_RADIUS, rise * 0.44, Math.max(unit / 2, 7.5));
  const to = from + (width - GUTTER - MARGIN) / unit;
  const leaves = tree.leavesAt(seen);
  const yOf = (/** @type {number} */ depth) => MARGIN + depth * rise;
  /** @param {TreeNode} node */
  const xOf = (node) => {
    const right = Math.min(node.right, leaves);
    const middle =
      (Math.max(node.left, Math.min(from, right - 1)) +
        Math.min(right, Math.max(to, node.left + 1))) /
      2;
    return GUTTER + (middle - from) * unit;
  };

  const labelOf = (/** @type {TreeNode} */ { column, row }) =>
    tree.isInOrder ? String(row) : `${column},${row}`;

  const past = newLayer();
  const later = newLayer();
  /** @type {Target[]} */
  const targets = [];

  /**
   * @param {TreeNode} node
   * @param {number} x
   */
  function markSolution(node, x) {
    const y = yOf(levels) + LARGEST_RADIUS + 8;
    const size = unit < DRAWN ? 4.5 : 6;
    const { diamonds } = node.solution <= step ? past : later;
    diamonds.moveTo(x - size, y);
    diamonds.lineTo(x, y - size);
    diamonds.lineTo(x + size, y);
    diamonds.lineTo(x, y + size);
    diamonds.closePath();
    targets.push({ x, y, step: node.solution, node, isSolution: true });
  }

  /**
   * @param {TreeNode} node
   * @param {number} parentX
   */
  function visit(node, parentX) {
    const x = xOf(node);
    const y = yOf(node.depth);
    const room = (Math.min(node.right, leaves, to) - Math.max(node.left, from)) * unit;
    const layer = node.step <= step ? past : later;
    if (node.isRejected && unit < OPENED) return segment(layer.stubs, x, y - 1.5, x, y + 1.5);
    if (node.parent)
      segment(node.isRejected ? layer.cutEdges : layer.edges, parentX, y - rise, x, y);
    targets.push({ x, y, step: node.step, node, isSolution: false });

    if (node.isRejected) {
      const arm = Math.min(3.5, unit * 0.3);
      if (unit >= DRAWN) segment(layer.crosses, x - arm, y - arm, x + arm, y + arm);
      if (unit >= DRAWN) segment(layer.crosses, x - arm, y + arm, x + arm, y - arm);
      return;
    }
    const size = room >= LABELLED && node.parent ? radius : 2.5;
    if (room >= DRAWN) disc(layer.discs, x, y, size);
    if (size > 5) layer.labels.push([labelOf(node), x, y]);

    const isFolded = room < OPENED && node.end <= seen;
    if (isFolded) segment(layer.edges, x, y, x, yOf(node.deepest));
    if (isFolded && node.solution > seen)
      segment(layer.stubs, x, yOf(node.deepest) - 3, x, yOf(node.deepest));
    if ((isFolded || node.children.length === 0) && node.solution <= seen) markSolution(node, x);
    else if (node.children.length === 0 && node.end <= seen && room >= DRAWN) {
      segment(layer.bars, x - size * 0.7, y + size + 3, x + size * 0.7, y + size + 3);
    }
    for (const child of isFolded ? [] : node.children) {
      if (child.step <= seen && child.right > from && child.left < to) visit(child, x);
    }
  }
  visit(tree.root, 0);

  context.clearRect(0, 0, width, height);
  Object.assign(context, {
    textAlign: "center",
    textBaseline: "middle",
    lineCap: "round",
    lineJoin: "round",
  });
  context.font = `600 12px system-ui, sans-serif`;
  paintGuides(
    context,
    tree.isInOrder ? tree.columns : tree.columns.map((_, depth) => depth + 1),
    yOf,
    width,
    palette,
  );

  context.save();
  context.beginPath();
  context.rect(GUTTER - LARGEST_RADIUS, 0, width, height);
  context.clip();
  paintLayer(context, later, LATER_OPACITY, unit, palette);
  paintLayer(context, past, 1, unit, palette);
  const branch = branchOf(tree.at(step) ?? tree.root).filter(
    (node) => node.right > from && node.left < to,
  );
  paintBranch(
    context,
    branch.map((node) => ({ node, label: labelOf(node), x: xOf(node), y: yOf(node.depth) })),
    step,
    radius,
    palette,
  );
  context.restore();
  return targets;
}

/**
 * A faint line for each level, with the column that it fills or else its number.
 * @param {CanvasRenderingContext2D} context
 * @param {number[]} columns
 * @param {(depth: number) => number} yOf
 * @param {number} width
 * @param {Palette} palette
 */
function paintGuides(context, columns, yOf, width, palette) {
  const guides = new Path2D();
  context.fillStyle = palette.muted;
  columns.forEach((column, index) => {
    segment(guides, GUTTER - LARGEST_RADIUS, yOf(index + 1), width, yOf(index + 1));
    context.fillText(String(column), 14, yOf(index + 1));
  });
  stroke(context, guides, palette.guide, 0.5);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {ReturnType<typeof newLayer>} layer
 * @param {number} opacity
 * @param {number} unit
 * @param {Palette} palette
 */
function paintLayer(context, layer, opacity, unit, palette) {
  context.globalAlpha = opacity * 0.3;
  stroke(context, layer.cutEdges, palette.bad, 1);
  context.globalAlpha = opacity * 0.55;
  stroke(context, layer.stubs, palette.bad, 1);
  context.globalAlpha = opacity;
  stroke(context, layer.edges, palette.edge, unit < OPENED ? 0.7 : 1.4);

  stroke(context, layer.crosses, palette.bad, 1.6);
  stroke(context, layer.bars, palette.bad, 2.2);
  fill(context, layer.diamonds, palette.good);

  context.globalAlpha = 1;
  fill(context, layer.discs, palette.surface);
  context.globalAlpha = opacity;
  stroke(context, layer.discs, palette.edge, 1.2);
  context.fillStyle = palette.ink;
  for (const [text, x, y] of layer.labels) context.fillText(text, x, y + 0.5, LABEL_WIDTH);
  context.globalAlpha = 1;
}

/**
 * The queens on the board, boldly, and a ring round the node of this step.
 * @param {CanvasRenderingContext2D} context
 * @param {{ node: TreeNode, label: string, x: number, y: number }[]} branch
 * @param {number} step
 * @param {number} radius
 * @param {Palette} palette
 */
function paintBranch(context, branch, step, radius, palette) {
  const trunk = new Path2D();
  const discs = new Path2D();
  const ring = new Path2D();
  const standing = branch.filter(({ node }) => node.end > step);
  for (const { node, x, y } of standing) {
    trunk.lineTo(x, y);
    disc(discs, x, y, node.parent ? radius : 4);
  }
  stroke(context, trunk, palette.accent, 3);
  fill(context, discs, palette.accent);
  context.fillStyle = palette.surface;
  for (const { node, label, x, y } of standing)
    if (node.parent) context.fillText(label, x, y + 0.5, LABEL_WIDTH);
  const tip = branch.at(-1);
  if (!tip || (tip.node.step !== step && tip.node.end !== step && tip.node.solution !== step))
    return;
  disc(ring, tip.x, tip.y, radius + 3);
  stroke(context, ring, tip.node.isRejected ? palette.bad : palette.accent, 1.8);
}

/** @type {(path: Path2D, x1: number, y1: number, x2: number, y2: number) => void} */
const segment = (path, x1, y1, x2, y2) => {
  path.moveTo(x1, y1);
  path.lineTo(x2, y2);
};

/** @type {(path: Path2D, x: number, y: number, radius: number) => void} */
const disc = (path, x, y, radius) => {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
};

/**
 * @type {(context: CanvasRenderingContext2D, path: Path2D, strokeStyle: string, lineWidth: number)
 * => void}
 */
const stroke = (context, path, strokeStyle, lineWidth) =>
  Object.assign(context, { strokeStyle, lineWidth }).stroke(path);

/** @type {(context: CanvasRenderingContext2D, path: Path2D, fillStyle: string) => void} */
const fill = (context, path, fillStyle) => Object.assign(context, { fillStyle }).fill(path);
