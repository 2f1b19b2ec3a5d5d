// Watch: one search, with every panel in step.

import { setup } from "../engine.js";
import { describeRules, geometryOf } from "../geometry.js";
import { emptyColumns, emptyPuzzle, isEmpty } from "../puzzle.js";
import { follow, navigate, state } from "../store.js";
import { t } from "../text/language.js";
import { card } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { codePanel } from "./code.js";
import { curvePanel } from "./curve.js";
import { dataPanel } from "./data.js";
import { costsPanel, narration } from "./narration.js";
import { populationPanel } from "./population.js";
import { resultPanel } from "./result.js";
import { startShow } from "./show.js";
import { searchSource } from "./sources.js";
import { stage } from "./stage.js";
import { Timeline } from "./timeline.js";
import { toolbar } from "./toolbar.js";
import { transportKeys } from "./transport.js";
import { treePanel } from "./tree-panel.js";
import { trialsPanel } from "./trials.js";

/** @param {AbortSignal} signal */
export function watchView(signal) {
  const panels = h("div", { class: "panels" });
  follow(signal, ["puzzle", "method", "walk"], (search) => showSearch(panels, search));
  return [toolbar(signal), panels, transportKeys()];
}

/** Why the method cannot search this board, if it cannot. */
function obstacle() {
  const { puzzle, method } = state;
  if (!describeRules(puzzle.rules)?.areStandard) return t.watch.standardOnly;
  const columns = new Set(puzzle.queens.map(([column]) => column));
  const isAList = isEmpty({ ...puzzle, queens: [] }) && columns.size === puzzle.queens.length;
  return setup.localMethods.includes(method) && !isAList ? t.watch.queensOnly : null;
}

/** The search that the state names, without the options that its method does not have. */
function currentSearch() {
  const { puzzle, method, walk } = state;
  if (method === "hill-climbing") return { puzzle, method, walk };
  const seed = setup.localMethods.includes(method) ? walk.seed : 0;
  return { puzzle, method, walk: { seed, sideways: 0, restarts: 0 } };
}

/**
 * @param {HTMLElement} container
 * @param {AbortSignal} signal
 */
async function showSearch(container, signal) {
  const search = currentSearch();
  const { puzzle, method } = search;
  const cause = obstacle();
  container.ariaBusy = String(!cause);
  if (cause) {
    const clear = () => navigate({ puzzle: emptyPuzzle(puzzle.n) });
    const button = h("button", { onclick: clear }, t.watch.clearBoard);
    container.replaceChildren(card("stage", cause, [h("div", { class: "actions" }, button)]));
    return;
  }
  // The old panels stay in sight until the new ones are ready, but their buttons are gone.
  for (const button of container.querySelectorAll("button")) button.remove();
  const geometry = await geometryOf(puzzle, signal);
  signal.throwIfAborted();

  const { isInOrder, moves } = setup.descriptions[method];
  const isLocal = moves === "shifts";
  const plan = { columns: emptyColumns(puzzle), isInOrder, moves };
  const timeline = new Timeline(searchSource(search), plan, signal);
  const { player, panels, controls } = startShow(timeline, container, signal);
  const board = stage(puzzle, geometry, moves);
  const story = narration(player, puzzle, isLocal);
  const costs = costsPanel(isLocal);
  const data = method === "genetic" ? populationPanel() : dataPanel(puzzle, method);
  const result = resultPanel(player, signal, { board, data: data.element });
  const lesson = codePanel(search, geometry);
  const history = isLocal ? curvePanel(search, player, signal) : treePanel(player, signal);
  panels.push(board, story, costs, data, result, lesson, history);

  controls.append(lesson.litLine);
  const below = isLocal
    ? h("div", { class: "experiments" }, history.element, trialsPanel(search, signal))
    : history.element;
  const facts = [story, costs, data, result].map((panel) => panel.element);
  container.replaceChildren(
    board.element,
    h("div", { class: "facts" }, ...facts),
    controls,
    below,
    lesson.element,
  );
}
