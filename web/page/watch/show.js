// What Watch and Code share: a player whose panels are drawn in step.

import { adjust, follow, state } from "../store.js";
import { Player } from "./player.js";
import { transport } from "./transport.js";

/** @typedef {{ draw(frame: Frame): void }} Panel */

/**
 * The caller adds its panels to the list, and they are drawn from the next step on.
 * @param {import("./timeline.js").Timeline} timeline
 * @param {HTMLElement} container is marked as busy while a step is on its way
 * @param {AbortSignal} signal
 */
export function startShow(timeline, container, signal) {
  /** @type {Panel[]} */
  const panels = [];
  let isDue = false;
  // However much changes at once, it is drawn once.
  const player = new Player(timeline, signal, () => {
    if (!isDue) queueMicrotask(draw);
    isDue = true;
  });
  const controls = transport(player, signal);

  function draw() {
    isDue = false;
    const { frame } = player;
    container.ariaBusy = String(player.jump !== null || frame?.step !== player.target);
    controls.draw();
    if (frame) for (const panel of panels) panel.draw(frame);
  }

  followAddress(player, signal);
  return { player, panels, controls: controls.element };
}

/**
 * Back, Forward and an edited address move the step from outside.
 * @param {Player} player
 * @param {AbortSignal} signal
 */
function followAddress(player, signal) {
  let wanted = state.step;
  let arrived = player.start(state.step);
  follow(signal, ["step", "play"], async () => {
    if (state.step !== wanted && state.step !== player.target) arrived = player.goTo(state.step);
    wanted = state.step;
    if (!state.play) return;
    const { pauses } = player;
    await arrived;
    if (!state.play) return;
    adjust({ play: false });
    if (player.pauses === pauses) player.play();
  });
}
