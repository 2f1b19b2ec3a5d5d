// The learner's own run, in the panels that Watch has.

import { setup } from "../engine.js";
import { asList, holds, puzzleOf, range } from "../puzzle.js";
import { t } from "../text/language.js";
import { word } from "../text/messages.js";
import { Board } from "../ui/board.js";
import { card, note, scroller } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";
import { lineOfCode, scrollToLine } from "../watch/code.js";
import { startShow } from "../watch/show.js";
import { recordedSource } from "../watch/sources.js";
import { Timeline } from "../watch/timeline.js";
import { treePanel } from "../watch/tree-panel.js";

/** @typedef {import("../geometry.js").Geometry} Geometry */

/**
 * @param {HTMLElement} container
 * @param {Debugged} debugged it has at least one step
 * @param {Geometry} geometry
 * @param {AbortSignal} signal
 */
export function showReplay(container, debugged, geometry, signal) {
  const task = puzzleOf(debugged.task);
  const source = recordedSource(pagesOf(debugged.trace, task, geometry));
  /** @type {TreePlan} */
  const plan = { columns: range(task.n), isInOrder: false, moves: "placements" };
  const { player, panels, controls } = startShow(
    new Timeline(source, plan, signal),
    container,
    signal,
  );
  const board = boardPanel(debugged, task, geometry);
  const story = storyPanel(debugged);
  const variables = variablesPanel(debugged.trace);
  const listing = listingPanel(debugged);
  const tree = treePanel(player, signal);
  panels.push(board, story, variables, listing, tree);
  controls.append(listing.litLine);
  const facts = h("div", { class: "facts" }, story.element, variables.element);
  container.replaceChildren(board.element, facts, controls, tree.element, listing.element);
  return player;
}

/**
 * @param {Trace} trace
 * @param {Puzzle} task
 * @param {Geometry} geometry
 * @returns {Page[]}
 */
function pagesOf({ steps, boards, is_cut_short }, task, geometry) {
  /** @type {Square[]} */
  let branch = [];
  /** @type {SentFrame[]} */
  const frames = steps.map(({ board }, step) => {
    if (board === steps[step - 1]?.board) return { action: "place", board: "", branch };
    const queens = boards[board];
    const staying = branch.filter((queen) => holds(queens, queen));
    branch = [...staying, ...queens.filter((queen) => !holds(staying, queen))];
    const isSolved = geometry.isSolved({ ...task, queens });
    return { action: isSolved ? "solution" : "place", board: "", branch };
  });
  const count = Math.ceil(frames.length / setup.pageSteps);
  return range(count).map((number) => ({
    frames: frames.slice(number * setup.pageSteps, (number + 1) * setup.pageSteps),
    path: [],
    isLast: number === count - 1 && !is_cut_short,
  }));
}

/**
 * @param {Debugged} debugged
 * @param {Puzzle} task
 * @param {Geometry} geometry
 */
function boardPanel({ trace, moment }, task, geometry) {
  const board = new Board(task.n);
  board.grid.role = "img";
  /** @param {Frame} frame */
  const draw = ({ step, branch = [] }) => {
    const queens = (step === moment?.step && moment.queens) || branch;
    const position = { ...task, queens };
    const given = task.queens.filter((queen) => holds(queens, queen));
    const marks = { given, faulty: geometry.faultyQueens(position) };
    board.draw(task, geometry, { queens, marks, lines: geometry.attackingPairs(queens) });
    board.element.classList.toggle("solved", geometry.isSolved(position));
    board.grid.ariaLabel = t.board.label(task.n, queens.map(asList).join(", "));
  };
  const caption = note(trace.board_name ? t.code.boardIs(trace.board_name) : t.code.noBoard);
  return { element: h("div", { class: "card stage" }, board.element, caption), draw };
}

/** @param {Debugged} debugged */
function storyPanel({ trace, moment }) {
  const sentence = h("p", { class: "sentence" });
  /** @param {Frame} frame */
  const draw = ({ step }) => {
    const isWrong = step === moment?.step;
    const sentences = [t.code.nextLine(trace.steps[step].line)];
    if (step === trace.steps.length - 1)
      sentences.push(trace.is_cut_short ? t.code.cut : t.code.end);
    setText(
      sentence,
      isWrong ? t.code.onLine(moment.line, word(moment.cause)) : sentences.join(t.wordGap),
    );
    sentence.classList.toggle("erring", isWrong);
  };
  return { element: card("narration", t.code.now, [sentence]), draw };
}

/** @param {Trace} trace */
function variablesPanel({ steps }) {
  const list = h("dl", { class: "variables" });
  /** @param {Frame} frame */
  const draw = ({ step }) => {
    /** @type {Map<string, string | null>} */
    const values = new Map();
    for (const { changes } of steps.slice(0, step + 1)) {
      for (const [name, value] of Object.entries(changes)) values.set(name, value);
    }
    const entries = [...values].flatMap(([name, value]) => {
      const style = { class: Object.hasOwn(steps[step].changes, name) ? "changed" : "" };
      return value === null ? [] : [h("dt", style, name), h("dd", style, value)];
    });
    list.replaceChildren(...entries);
  };
  return { element: card("data", t.code.variables, [scroller(t.code.variables, list)]), draw };
}

/** @param {Debugged} debugged */
function listingPanel({ source, trace }) {
  const lines = source
    .trimEnd()
    .split(/\r\n?|\n/)
    .map(lineOfCode);
  const listing = scroller(t.code.yours, h("pre", {}, h("code", { class: "counted" }, ...lines)));
  const litLine = h("code", { class: "lit-line", "aria-hidden": "true" });
  /** @param {Frame} frame */
  const draw = ({ step }) => {
    const lit = lines[trace.steps[step].line - 1];
    for (const line of lines) line.ariaCurrent = line === lit ? "step" : null;
    litLine.textContent = lit?.textContent?.trim() ?? "";
    if (lit) scrollToLine(listing, lit);
  };
  return { element: card("code", t.code.yours, [listing]), litLine, draw };
}
