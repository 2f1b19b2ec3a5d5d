// The search tree's card: it keeps the pages around the current step loaded, and paints them.

import { asList, range } from "../puzzle.js";
import { t } from "../text/language.js";
import { card, iconButton, note } from "../ui/controls.js";
import { download, h, onResize, setText, withVariables } from "../ui/dom.js";
import { onThemeChange } from "../ui/theme.js";
import { pageOf } from "./sources.js";
import { Camera } from "./tree-camera.js";
import { GUTTER, MARGIN, paintTree, readPalette } from "./tree-painter.js";
import { bindPointer } from "./tree-pointer.js";
import { treeAsSvg } from "./tree-svg.js";
import { branchOf, Tree } from "./tree.js";

/** @typedef {import("./tree-painter.js").Target} Target */

/** The pages in a tree: enough for all 17,868 steps of backtracking at n = 8. */
const WINDOW = 5;

/**
 * @param {import("./player.js").Player} player
 * @param {AbortSignal} signal
 */
export function treePanel(player, signal) {
  const { timeline } = player;
  const { plan } = timeline;
  const { columns } = plan;
  const canvas = withVariables(h("canvas", { role: "img", "aria-label": t.tree.label }), {
    levels: columns.length,
  });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const camera = new Camera();
  const caption = note(t.tree.help);
  const trail = branchTrail(player, columns.length);
  let palette = readPalette();
  /** @type {Tree | undefined} */
  let tree;
  /** @type {Target[]} */
  let targets = [];
  /** @type {Target | undefined} */
  let hovered;
  let heldPages = "";
  let isLoading = false;
  /** The step that the camera last moved to. */
  let followed = -1;

  /**
   * Builds the tree from the held pages nearest to `step`, and fetches what it lacks.
   * @param {number} step
   */
  function grow(step) {
    const page = pageOf(step);
    const last = Math.min(pageOf(player.seen), Math.max(page + 1, WINDOW - 1));
    const wanted = range(Math.min(WINDOW, last + 1)).map((back) => last - back);
    let first = page;
    let end = page + 1;
    while (wanted.includes(first - 1) && timeline.page(first - 1)) first--;
    while (wanted.includes(end) && timeline.page(end)) end++;

    const missing = wanted.find((number) => !timeline.page(number));
    canvas.ariaBusy = String(missing !== undefined);
    if (missing !== undefined && !isLoading) {
      isLoading = true;
      timeline.load(missing).then(() => {
        isLoading = false;
        paint();
      });
    }
    if (tree && heldPages === `${first} ${end}`) return tree;
    heldPages = `${first} ${end}`;
    const pages = range(end - first).flatMap((index) => timeline.page(first + index) ?? []);
    const grown = new Tree(plan, first, pages);
    // Leaves are numbered from the window's start, so the camera moves with it.
    const before = tree?.at(followed);
    const after = grown.at(followed);
    if (before && after) camera.from += after.left - before.left;
    else followed = -1;
    return grown;
  }

  function paint() {
    const { clientWidth: width, clientHeight: height } = canvas;
    const step = player.frame?.step;
    if (step === undefined || !timeline.page(pageOf(step)) || width === 0 || signal.aborted) return;
    tree = grow(step);
    const node = tree.at(step) ?? tree.root;
    const seen = Math.min(player.seen, tree.lastStep);
    camera.fit(width - GUTTER - MARGIN, tree.leavesAt(seen));
    if (followed !== step) camera.show(tree.leavesAt(step) - 1);
    // Whatever was under the pointer has moved or gone.
    hovered = undefined;
    followed = step;

    const [across, down] = [width, height].map((length) => Math.round(length * devicePixelRatio));
    if (canvas.width !== across || canvas.height !== down)
      Object.assign(canvas, { width: across, height: down });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    targets = paintTree(
      context,
      tree,
      { step, seen },
      { width, height, from: camera.from, unit: camera.unit },
      palette,
    );
    whole.ariaPressed = String(camera.isWhole);
    trail.draw(branchOf(node).filter(({ end }) => end > step));
    explain();
  }

  function explain() {
    canvas.classList.toggle("pointing", hovered !== undefined);
    if (hovered) return setText(caption, t.tree.node(hovered.step, describe(hovered, plan)));
    const isPart = tree && (tree.firstStep > 0 || tree.lastStep < player.seen);
    const part =
      tree && isPart ? t.tree.window(tree.firstStep, Math.min(player.seen, tree.lastStep)) : "";
    setText(caption, `${part} ${t.tree.help}`.trim());
  }

  /** Changes the camera, and keeps the current node in sight. @param {() => void} change */
  const refocus = (change) => () => {
    change();
    followed = -1;
    paint();
  };
  const whole = h(
    "button",
    { "aria-pressed": "false", onclick: refocus(() => camera.toggleWhole()) },
    t.tree.whole,
  );
  const zoom = h(
    "div",
    { class: "joined" },
    iconButton(
      "minus",
      t.tree.zoomOut,
      refocus(() => camera.zoom(0.5)),
    ),
    iconButton(
      "plus",
      t.tree.zoomIn,
      refocus(() => camera.zoom(2)),
    ),
    whole,
  );

  const save = iconButton("download", t.tree.download, () => {
    const view = { width: canvas.clientWidth, height: canvas.clientHeight };
    download("search-tree.svg", treeAsSvg(targets, view, player.target, plan.isInOrder));
  });

  bindPointer(canvas, camera, {
    targets: () => targets,
    hover: (target) => {
      hovered = target;
      explain();
    },
    pick: (target) => player.goTo(target.step),
    repaint: paint,
  });
  onResize(canvas, signal, paint);
  onThemeChange(signal, () => {
    palette = readPalette();
    paint();
  });

  const plot = h(
    "div",
    { class: "plot" },
    h("span", { class: "note" }, plan.isInOrder ? t.watch.column : t.tree.depth),
    canvas,
  );
  const foot = h("div", { class: "tree-foot" }, trail.element, caption);
  return {
    element: card("tree", t.tree.title, [plot, foot], [legend(plan), zoom, save]),
    draw: paint,
  };
}

/** A method of full boards prunes nothing. @param {TreePlan} plan */
const failure = (plan) => (plan.moves === "boards" ? t.tree.discarded : t.tree.pruned);

/**
 * @param {Target} target
 * @param {TreePlan} plan
 */
function describe({ node, isSolution }, plan) {
  if (isSolution) return t.tree.solution;
  if (!node.parent) return t.tree.root;
  return `${asList([node.column, node.row])} ${node.isRejected ? failure(plan) : t.board.queen}`;
}

/** @param {TreePlan} plan */
function legend(plan) {
  const entries = [
    ["placed", "3", plan.isInOrder ? t.tree.placed : t.tree.placedAt],
    plan.moves === "placements"
      ? ["dead-end", "3", t.tree.deadEnd]
      : ["pruned", "×", failure(plan)],
    ["found", "◆", t.tree.solution],
  ];
  const items = entries.map(([name, sign, meaning]) =>
    h("li", {}, h("span", { class: `sign ${name}`, "aria-hidden": "true" }, sign), meaning),
  );
  return h("ul", { class: "legend" }, ...items);
}

/**
 * The current branch as buttons, which do for the keyboard what a click on a node does.
 * @param {import("./player.js").Player} player
 * @param {number} levels
 */
function branchTrail(player, levels) {
  /** @type {TreeNode[]} */
  let shown = [];
  const buttons = range(levels + 1).map((depth) =>
    h("button", { class: "plain", hidden: true, onclick: () => player.goTo(shown[depth].step) }),
  );
  /** @param {TreeNode[]} branch */
  const draw = (branch) => {
    shown = branch;
    buttons.forEach((button, depth) => {
      button.hidden = depth >= branch.length;
      if (!button.hidden)
        setText(button, depth ? asList([branch[depth].column, branch[depth].row]) : t.tree.root);
    });
  };
  return {
    element: h("div", { class: "trail", role: "group", "aria-label": t.tree.branch }, ...buttons),
    draw,
  };
}
