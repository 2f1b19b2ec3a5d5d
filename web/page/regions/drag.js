// A drag across the board crosses out a run of squares, as one move.

import { holds } from "../puzzle.js";

/**
 * @param {HTMLElement} frame holds the board
 * @param {(run: Square[]) => void} preview
 * @param {(run: Square[]) => void} finish
 */
export function onDrag(frame, preview, finish) {
  /** @type {Square[]} */
  let run = [];
  let hasDragged = false;

  frame.addEventListener("pointerdown", (event) => {
    const square = event.button === 0 ? squareAt(frame, event) : undefined;
    run = square ? [square] : [];
    hasDragged = false;
  });
  frame.addEventListener("pointermove", (event) => {
    const square = squareAt(frame, event);
    if (run.length === 0 || !square || holds(run, square)) return;
    if (event.buttons === 0) return end();
    run.push(...stepsBetween(run[run.length - 1], square).filter((step) => !holds(run, step)));
    hasDragged = true;
    preview(run);
  });
  frame.addEventListener("pointerup", end);
  frame.addEventListener("pointerleave", end);
  frame.addEventListener("pointercancel", end);
  // A drag that ends where it began is no tap.
  frame.addEventListener("click", (event) => hasDragged && event.stopPropagation(), true);

  function end() {
    if (run.length > 1) finish(run);
    run = [];
  }
}

/**
 * @param {HTMLElement} frame
 * @param {PointerEvent} event
 * @returns {Square | undefined}
 */
function squareAt(frame, { clientX, clientY }) {
  const grid = frame.querySelector(".squares");
  if (!grid) return undefined;
  const n = grid.children.length;
  const { left, top, width, height } = grid.getBoundingClientRect();
  const column = Math.floor(((clientX - left) / width) * n);
  const row = Math.floor(((clientY - top) / height) * n);
  return Math.min(column, row) >= 0 && Math.max(column, row) < n ? [column, row] : undefined;
}

/**
 * A quick pointer skips squares, so these fill the way.
 * @param {Square} from
 * @param {Square} to
 * @returns {Square[]}
 */
function stepsBetween(from, to) {
  const across = to[0] - from[0];
  const down = to[1] - from[1];
  const steps = Math.max(Math.abs(across), Math.abs(down));
  return Array.from({ length: steps }, (_, index) => {
    const share = (index + 1) / steps;
    return [from[0] + Math.round(across * share), from[1] + Math.round(down * share)];
  });
}
