// Undo and redo for the reader's boards. It outlives the views, so a visit to Watch loses nothing.

import { BOARDS, follow, FOREVER, isTravelling, navigate, state } from "../store.js";
import { t } from "../text/language.js";
import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { bindKeys } from "../ui/keys.js";

class History {
  /** @type {Puzzle[]} */
  boards = [];
  current = -1;

  /** Back and Forward move along the list, as Undo and Redo do. @param {Puzzle} puzzle */
  record(puzzle) {
    const text = JSON.stringify(puzzle);
    const isIt = (/** @type {Puzzle | undefined} */ board) => JSON.stringify(board) === text;
    if (isIt(this.boards[this.current])) return;
    if (!isTravelling) {
      this.current++;
      this.boards.splice(this.current, Infinity, puzzle);
      return;
    }
    const distance = (/** @type {number} */ index) => Math.abs(index - this.current);
    const places = this.boards.flatMap((board, index) => (isIt(board) ? [index] : []));
    const [nearest] = places.sort((a, b) => distance(a) - distance(b));
    if (nearest === undefined) this.boards = [puzzle];
    this.current = nearest ?? 0;
  }
}

const histories = { puzzle: new History(), game: new History() };

export function recordBoards() {
  for (const key of BOARDS) follow(FOREVER, [key], () => histories[key].record(state[key]));
}

/**
 * @param {AbortSignal} signal
 * @param {BoardKey} key
 */
export function undoButtons(signal, key) {
  const history = histories[key];
  /** @param {number} by */
  const travel = (by) => () => {
    if (!history.boards[history.current + by]) return;
    history.current += by;
    navigate({ [key]: history.boards[history.current] });
  };
  const undo = iconButton("undo", t.play.undo, travel(-1));
  const redo = iconButton("redo", t.play.redo, travel(1));
  bindKeys(document, signal, { "mod+z": travel(-1), "mod+shift+z": travel(1), "mod+y": travel(1) });
  follow(signal, [key], () => {
    undo.ariaDisabled = String(history.current === 0);
    redo.ariaDisabled = String(history.current === history.boards.length - 1);
  });
  return h("div", { class: "joined" }, undo, redo);
}
