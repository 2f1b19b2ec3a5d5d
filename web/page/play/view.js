// Play: the learner's own board, and what the engines say of it.

import { ask } from "../engine.js";
import { describeRules, geometryOf } from "../geometry.js";
import { hasMap, holds, withMark } from "../puzzle.js";
import { adjust, follow, navigate, state } from "../store.js";
import { t } from "../text/language.js";
import { boardLegend } from "../ui/board.js";
import { card, note } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { keyList } from "../ui/keys.js";
import { batches, solutionButton } from "../ui/miniature.js";
import { mention } from "../ui/notices.js";
import { copyPanel } from "./copy.js";
import { editorIn } from "./editor.js";
import { hintControls } from "./hints.js";
import { pastePanel } from "./paste.js";
import { tool, toolbar } from "./toolbar.js";
import { verdict } from "./verdict.js";

/** @typedef {import("./editor.js").Answers} Answers */

/** A larger board may have squares too small to read or to hit. */
const LARGEST_UNZOOMED = 12;

/** @type {import("./editor.js").Gestures} */
const GESTURES = {
  tap: (square) => toggle(square, tool),
  otherButton: (square) => toggle(square, hasMap(state.puzzle) ? "crosses" : "blocked"),
  key: toggle,
};

/**
 * Puts a mark on a square in place of what was there, or takes it off again.
 * @param {Square} square
 * @param {import("../puzzle.js").Mark | null} mark
 */
function toggle(square, mark) {
  const { puzzle } = state;
  if (holds(puzzle.clues, square)) return void mention(t.play.locked);
  const isThere = mark !== null && holds(puzzle[mark], square);
  navigate({ puzzle: withMark(puzzle, [square], isThere ? null : mark) });
}

/** @param {AbortSignal} signal */
export function playView(signal) {
  const frame = h("div", { class: "frame" });
  const editorOf = editorIn(frame, GESTURES, signal);
  const zoom = h("button", { class: "zoom", "aria-pressed": "false" }, t.play.zoom);
  zoom.addEventListener("click", () => {
    zoom.ariaPressed = String(frame.classList.toggle("zoomed"));
  });
  const startWatching = () => navigate({ view: "watch", step: 0, play: true });
  const watch = h("button", { onclick: startWatching }, icon("play"), t.play.watch);
  const list = h("button", {}, t.play.list);
  const law = note();
  const status = verdict();
  const shortfall = note();
  const completions = h("div", { class: "completions" });
  /** Draws the current board again, with more of what the engines have said. */
  let draw = (/** @type {Answers} */ news) => void news;
  const hints = hintControls("puzzle", signal, (advice) => draw(advice));

  follow(signal, ["puzzle"], async (board) => {
    const { puzzle } = state;
    zoom.hidden = puzzle.n <= LARGEST_UNZOOMED && zoom.ariaPressed === "false";
    watch.hidden = !describeRules(puzzle.rules)?.areStandard;
    law.textContent = t.play.laws[puzzle.rules];
    hints.clear();
    completions.replaceChildren();
    list.onclick = () => completions.replaceChildren(completionList(puzzle, board));
    const editor = editorOf(puzzle.n);

    frame.ariaBusy = "true";
    const geometry = await geometryOf(puzzle, board);
    board.throwIfAborted();
    frame.ariaBusy = "false";
    /** @type {Answers} */
    const answers = {};
    draw = (news) => void editor.draw(puzzle, geometry, Object.assign(answers, news));
    status.judge(puzzle, board);
    follow(board, ["counts"], async (shown) => {
      draw({ counts: null });
      shortfall.replaceChildren();
      if (!state.counts) return;
      const counts = await ask("squares", { puzzle }, shown);
      shortfall.textContent = counts ? "" : t.play.noSquareCounts;
      draw({ counts });
    });
  });

  const help = card("help", t.play.left, [
    h("div", { class: "standing" }, status.element, hints.button),
    hints.element,
    h("div", { class: "actions" }, list, watch),
    countsSwitch(signal),
    shortfall,
    completions,
  ]);
  const legend = boardLegend(["queen", "given", "attacked", "faulty", "crossed", "blocked"]);
  const stage = h("div", { class: "card stage" }, law, frame, zoom, legend, keys());
  const side = h("div", { class: "side" }, help, pastePanel(signal), copyPanel(signal));
  return [toolbar(signal), h("div", { class: "panels" }, stage, side)];
}

/** The numbers give a puzzle away, so they can be switched off. @param {AbortSignal} signal */
function countsSwitch(signal) {
  const box = h("input", { type: "checkbox" });
  box.addEventListener("change", () => adjust({ counts: box.checked }));
  follow(signal, ["counts"], () => (box.checked = state.counts));
  return h("label", { class: "switch" }, box, t.play.counts);
}

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 */
const completionList = (puzzle, signal) =>
  batches({
    name: "boards",
    none: t.play.noCompletions,
    fetch: (/** @type {number[][]} */ earlier) =>
      ask("completions", { puzzle, from: earlier.length }, signal),
    render: (rows, index) => solutionButton(rows, String(index + 1), puzzle),
  });

const keys = () =>
  keyList([
    [["←", "↑", "↓", "→"], t.play.keys.move],
    [["Q"], t.play.keys.queen],
    [["X"], t.play.keys.cross],
    [["B"], t.play.keys.block],
    [["Del"], t.play.keys.erase],
    [["H"], t.play.keys.hint],
    [["Ctrl", "Z"], t.play.keys.undo],
  ]);
