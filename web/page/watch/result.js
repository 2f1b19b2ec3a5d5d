// How a complete search ends: on its first solution, beside a list of all that it found.

import { unpack } from "../puzzle.js";
import { t } from "../text/language.js";
import { card } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { batches, boardButton } from "../ui/miniature.js";

/**
 * @param {import("./player.js").Player} player
 * @param {AbortSignal} signal
 * @param {{ board: import("./show.js").Panel, data: HTMLElement }} others what it takes over
 */
export function resultPanel(player, signal, { board, data }) {
  const list = h("div", { class: "found" });
  const element = card("result-card", t.watch.found, [list]);
  element.hidden = true;
  /** @type {Found | undefined} */
  let first;

  /** @param {Found[]} earlier */
  async function fetch(earlier) {
    const batch = await player.timeline.source.found(earlier.at(-1)?.step ?? 0, signal);
    first ??= batch.items[0];
    if (player.frame) draw(player.frame);
    return batch;
  }

  /** @type {(found: Found, index: number) => Node} */
  const render = (found, index) =>
    boardButton(unpack(found.board), String(index + 1), t.watch.goToFound, () =>
      player.goTo(found.step),
    );

  /** @param {Frame} frame */
  function draw(frame) {
    const isOver = player.isAtEnd && player.timeline.ending === "end" && Boolean(frame.solutions);
    element.hidden = !isOver;
    data.hidden = isOver;
    if (!isOver) return;
    if (!list.hasChildNodes()) list.append(batches({ name: "boards", none: "", fetch, render }));
    if (first) board.draw({ ...first, action: "solution", rows: unpack(first.board) });
  }
  return { element, draw };
}
