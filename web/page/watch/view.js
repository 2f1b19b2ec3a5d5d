// Watch: one search, with every panel in step.

import { setup } from "../engine.js";
import { emptyPuzzle, isEmpty } from "../puzzle.js";
import { adjust, follow, navigate, state } from "../store.js";
import { t } from "../text/language.js";
import { card } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { codePanel } from "./code.js";
import { curvePanel } from "./curve.js";
import { dataPanel } from "./data.js";
import { narration } from "./narration.js";
import { Player } from "./player.js";
import { populationPanel } from "./population.js";
import { stage } from "./stage.js";
import { Timeline } from "./timeline.js";
import { toolbar } from "./toolbar.js";
import { transport, transportKeys } from "./transport.js";
import { treePanel } from "./tree-panel.js";
import { trialsPanel } from "./trials.js";

/** @param {AbortSignal} signal */
export function watchView(signal) {
  const panels = h("div", { class: "panels" });
  follow(signal, ["puzzle", "method", "luck"], (search) => showSearch(panels, search));
  return [toolbar(signal), panels, transportKeys()];
}

/** Why the method cannot search this board, if it cannot. */
function obstacle() {
  const { puzzle, method } = state;
  if (puzzle.rules !== "standard") return t.watch.standardOnly;
  const isAList =
    isEmpty({ ...puzzle, queens: [] }) &&
    new Set(puzzle.queens.map(([column]) => column)).size === puzzle.queens.length;
  return setup.localMethods.includes(method) && !isAList ? t.watch.queensOnly : null;
}

/**
 * @param {HTMLElement} container
 * @param {AbortSignal} signal
 */
function showSearch(container, signal) {
  const { puzzle, method } = state;
  const cause = obstacle();
  if (cause) {
    const clear = h(
      "button",
      { onclick: () => navigate({ puzzle: emptyPuzzle(puzzle.n) }) },
      t.watch.clearBoard,
    );
    container.ariaBusy = "false";
    return container.replaceChildren(card("stage", cause, [h("div", { class: "actions" }, clear)]));
  }
  const isLocal = setup.localMethods.includes(method);
  const luck =
    method === "hill-climbing"
      ? state.luck
      : { seed: isLocal ? state.luck.seed : 0, sideways: 0, restarts: 0 };
  let isDue = false;
  // However much changes at once, it is drawn once.
  const player = new Player(new Timeline({ puzzle, method, luck }, signal), signal, () => {
    if (!isDue) queueMicrotask(draw);
    isDue = true;
  });
  const controls = transport(player, signal);
  const lesson = codePanel(player.timeline);
  const panels = [
    stage(puzzle, method),
    narration(player, isLocal),
    method === "genetic" ? populationPanel() : dataPanel(puzzle, method),
    lesson,
    isLocal ? curvePanel(player, signal) : treePanel(player, signal),
  ];
  const [board, story, data, code, history] = panels.map((panel) => panel.element);
  controls.element.append(lesson.litLine);
  const below = isLocal
    ? h("div", { class: "experiments" }, history, trialsPanel(player.timeline, signal))
    : history;
  container.replaceChildren(
    board,
    controls.element,
    h("div", { class: "facts" }, story, data),
    below,
    code,
  );

  function draw() {
    isDue = false;
    const { frame } = player;
    container.ariaBusy = String(player.jump !== null || frame?.step !== player.target);
    controls.draw();
    if (frame) for (const panel of panels) panel.draw(frame);
  }

  // Back, Forward and an edited address move the step from outside.
  let [wanted, arrived] = [state.step, player.start(state.step)];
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
