// Play: the learner's own board, and what the engines say of it.

import { ask } from "../engine.js";
import { adjust, follow, navigate, state } from "../store.js";
import { t } from "../text/language.js";
import { boardLegend } from "../ui/board.js";
import { card, note } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { bindKeys, keyList } from "../ui/keys.js";
import { batches, solutionButton } from "../ui/miniature.js";
import { copyPanel } from "./copy.js";
import { Editor } from "./editor.js";
import { gradePanel } from "./grade.js";
import { advise } from "./hints.js";
import { pastePanel } from "./paste.js";
import { tool, toolbar } from "./toolbar.js";
import { verdict } from "./verdict.js";

/** A larger board may have squares too small to read or to hit. */
const LARGEST_UNZOOMED = 12;

/** @param {AbortSignal} signal */
export function playView(signal) {
  const frame = h("div", { class: "frame" });
  const zoom = h("button", { class: "zoom", "aria-pressed": "false" }, t.play.zoom);
  zoom.addEventListener(
    "click",
    () => (zoom.ariaPressed = String(frame.classList.toggle("zoomed"))),
  );
  const watch = h(
    "button",
    { onclick: () => navigate({ view: "watch", step: 0, play: true }) },
    icon("play"),
    t.play.watch,
  );
  const law = note();
  const status = verdict();
  const advice = h("p", { class: "advice", role: "status" });
  const shortfall = note();
  const completions = h("div", { class: "completions" });
  /** @type {Editor | undefined} */
  let editor;
  /** What the buttons do for the current board. @type {{ hint(): unknown, list(): unknown }} */
  let helpers;

  follow(signal, ["puzzle"], async (board) => {
    const { puzzle } = state;
    if (editor?.n !== puzzle.n) {
      const hadFocus = frame.contains(document.activeElement);
      editor = new Editor(puzzle.n, () => tool, signal);
      frame.replaceChildren(editor.element);
      if (hadFocus) editor.focus();
    }
    zoom.hidden = puzzle.n <= LARGEST_UNZOOMED && zoom.ariaPressed === "false";
    watch.hidden = puzzle.rules !== "standard";
    law.textContent = t.play.laws[puzzle.rules];
    /** @type {Parameters<Editor["draw"]>[1]} */
    const answers = { counts: null, hinted: [], reasons: [], isSolved: false };
    const draw = (/** @type {Partial<typeof answers>} */ news) =>
      editor?.draw(puzzle, Object.assign(answers, news));
    for (const stale of [advice, completions]) stale.replaceChildren();
    helpers = {
      async hint() {
        const hint = await ask(
          "hint",
          { puzzle, clues: puzzle.clues, crosses: puzzle.crosses },
          board,
        );
        const { words, hinted, reasons } = advise(puzzle, hint, advice.hasChildNodes());
        advice.replaceChildren(h("span", {}, ...words));
        draw({ hinted, reasons });
        (frame.querySelector(".hinted, .reason") ?? frame).scrollIntoView({
          block: "nearest",
          inline: "nearest",
        });
      },
      list: () => completions.replaceChildren(completionList(puzzle, board)),
    };
    follow(board, ["counts"], async (shown) => {
      draw({ counts: null });
      shortfall.replaceChildren();
      if (!state.counts) return;
      const { counts } = await ask("squares", { puzzle }, shown);
      shortfall.textContent = counts ? "" : t.play.noSquareCounts;
      draw({ counts });
    });
    draw({ isSolved: await status.judge(puzzle, board) });
  });
  bindKeys(document, signal, { h: () => helpers.hint() });

  const actions = h(
    "div",
    { class: "actions" },
    h("button", { class: "primary", onclick: () => helpers.hint() }, icon("hint"), t.play.hint),
    h("button", { onclick: () => helpers.list() }, t.play.list),
    watch,
  );
  const help = card("help", t.play.left, [
    status.element,
    actions,
    advice,
    countsSwitch(signal),
    shortfall,
    completions,
  ]);
  const stage = h(
    "div",
    { class: "card stage" },
    law,
    frame,
    zoom,
    boardLegend(["queen", "given", "attacked", "faulty", "crossed", "blocked"]),
    keys(),
  );
  return [
    toolbar(signal),
    h(
      "div",
      { class: "panels" },
      stage,
      h("div", { class: "side" }, help, pastePanel(signal), copyPanel(signal), gradePanel(signal)),
    ),
  ];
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
    fetch: (from) => ask("completions", { puzzle, from }, signal),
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
