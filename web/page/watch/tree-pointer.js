// Clicking, hovering, dragging and zooming on the tree's canvas.

import { GUTTER } from "./tree-painter.js";

/** @typedef {import("./tree-painter.js").Target} Target */

/** In pixels: how near a click must be to a node, and how far a press must move to be a drag. */
const REACH = 14;
const SLACK = 5;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./tree-camera.js").Camera} camera
 * @param {object} tree
 * @param {() => Target[]} tree.targets
 * @param {(target: Target | undefined) => void} tree.hover
 * @param {(target: Target) => void} tree.pick
 * @param {() => void} tree.repaint
 */
export function bindPointer(canvas, camera, { targets, hover, pick, repaint }) {
  /** @param {MouseEvent} event */
  const nearest = ({ offsetX, offsetY }) => {
    const distance = (/** @type {Target} */ { x, y }) => Math.hypot(x - offsetX, y - offsetY);
    return targets()
      .filter((target) => distance(target) < REACH)
      .sort((a, b) => distance(a) - distance(b))
      .at(0);
  };

  /** @type {{ x: number, isDrag: boolean } | null} */
  let press = null;
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    press = { x: event.clientX, isDrag: false };
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!press) return hover(nearest(event));
    if (!press.isDrag && Math.abs(event.clientX - press.x) < SLACK) return;
    camera.pan(press.x - event.clientX);
    press = { x: event.clientX, isDrag: true };
    repaint();
  });
  canvas.addEventListener("pointerup", (event) => {
    const target = press && !press.isDrag && nearest(event);
    press = null;
    if (target) pick(target);
  });
  canvas.addEventListener("pointercancel", () => (press = null));
  canvas.addEventListener("pointerleave", () => hover(undefined));

  /**
   * Scrolling up and down is left to the page. A pinch on a touchpad arrives with Ctrl.
   * @param {WheelEvent} event
   */
  const onWheel = (event) => {
    if (event.ctrlKey) camera.zoom(2 ** (-event.deltaY / 150), event.offsetX - GUTTER);
    else if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) camera.pan(event.deltaX);
    else return;
    event.preventDefault();
    repaint();
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
