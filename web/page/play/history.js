// Undo and redo for the learner's board. It outlives the view, so a visit to Watch loses nothing.

import { follow, isTravelling, navigate, state } from "../store.js";
import { t } from "../text/language.js";
import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { bindKeys } from "../ui/keys.js";

/** @type {Puzzle[]} */
const boards = [];
let current = -1;

/** @param {number} by */
function travel(by) {
  if (!boards[current + by]) return;
  current += by;
  navigate({ puzzle: boards[current] });
}

/** Back and Forward move along the list, as Undo and Redo do. @param {Puzzle} puzzle */
function record(puzzle) {
  const isIt = (/** @type {Puzzle | undefined} */ board) =>
    JSON.stringify(board) === JSON.stringify(puzzle);
  if (isIt(boards[current])) return;
  if (!isTravelling) return void boards.splice(++current, Infinity, puzzle);
  const places = boards.flatMap((board, index) => (isIt(board) ? [index] : []));
  const [nearest] = places.sort((a, b) => Math.abs(a - current) - Math.abs(b - current));
  if (nearest === undefined) boards.splice(0, Infinity, puzzle);
  current = nearest ?? 0;
}

/** @param {AbortSignal} signal */
export function undoButtons(signal) {
  const [undo, redo] = [() => travel(-1), () => travel(1)];
  const buttons = [iconButton("undo", t.play.undo, undo), iconButton("redo", t.play.redo, redo)];
  bindKeys(document, signal, { "mod+z": undo, "mod+shift+z": redo, "mod+y": redo });
  follow(signal, ["puzzle"], () => {
    record(state.puzzle);
    buttons[0].ariaDisabled = String(current === 0);
    buttons[1].ariaDisabled = String(current === boards.length - 1);
  });
  return h("div", { class: "joined" }, ...buttons);
}
