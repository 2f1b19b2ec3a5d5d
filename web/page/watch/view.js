// Watch: one search, with every panel in step.

import { takeAutoplay } from "../address.js";
import { isExported, setup } from "../engine.js";
import { emptyPuzzle, isEmpty } from "../puzzle.js";
import { follow, navigate, state } from "../store.js";
import { t } from "../text/language.js";
import { choice, note, sizePicker } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { codePanel } from "./code.js";
import { dataPanel } from "./data.js";
import { narration } from "./narration.js";
import { Player } from "./player.js";
import { stage } from "./stage.js";
import { Timeline } from "./timeline.js";
import { transport, transportKeys } from "./transport.js";
import { treePanel } from "./tree-panel.js";

/** @param {AbortSignal} signal */
export function watchView(signal) {
  const panels = h("div", { class: "panels" });
  follow(signal, ["puzzle", "method"], (search) => showSearch(panels, search));
  return [toolbar(signal), panels, transportKeys()];
}

/** @param {AbortSignal} signal */
function toolbar(signal) {
  const methods = choice(t.method, setup.methods, t.methods, (method) => navigate({ method }));
  const idea = note();
  const clear = () => navigate({ puzzle: emptyPuzzle(state.puzzle.n) });
  const own = h(
    "span",
    { class: "chip" },
    t.watch.ownBoard,
    h("button", { class: "plain", onclick: clear }, t.watch.clearBoard),
  );
  follow(signal, ["puzzle", "method"], () => {
    methods.show(state.method);
    idea.textContent = t.ideas[state.method] ?? "";
    own.hidden = isExported || isEmpty(state.puzzle);
  });
  const size = isExported ? h("div", { class: "size" }, h("var", {}, "n"), `= ${state.puzzle.n}`) : sizePicker(signal);
  return h("div", { class: "toolbar" }, size, methods.element, idea, own);
}

/**
 * @param {HTMLElement} container
 * @param {AbortSignal} signal
 */
async function showSearch(container, signal) {
  const { puzzle, method } = state;
  let isDue = false;
  // However much changes at once, it is drawn once.
  const player = new Player(new Timeline(puzzle, method, signal), signal, () => {
    if (!isDue) queueMicrotask(draw);
    isDue = true;
  });
  const controls = transport(player, signal);
  const panels = [
    stage(puzzle, method),
    narration(player),
    dataPanel(puzzle, method),
    codePanel(puzzle, method),
    treePanel(player, signal),
  ];
  const [board, story, data, code, tree] = panels.map((panel) => panel.element);
  container.replaceChildren(board, controls.element, h("div", { class: "facts" }, story, data), tree, code);

  function draw() {
    isDue = false;
    const { frame } = player;
    container.ariaBusy = String(player.jump !== null || frame?.step !== player.target);
    controls.draw();
    if (frame) for (const panel of panels) panel.draw(frame);
  }

  const playsAtOnce = takeAutoplay();
  const started = player.start(state.step);
  // Back, Forward and an edited address move the step from outside.
  let wanted = state.step;
  follow(signal, ["step"], () => {
    if (state.step !== wanted && state.step !== player.target) player.goTo(state.step);
    wanted = state.step;
  });
  await started;
  if (playsAtOnce) player.play();
}
