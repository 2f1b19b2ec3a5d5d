// Grades what a program in any language printed.

import { ask, inputOf, setup } from "../engine.js";
import { geometryOf } from "../geometry.js";
import { emptyPuzzle, puzzleOf } from "../puzzle.js";
import { kept } from "../storage.js";
import { t } from "../text/language.js";
import { word } from "../text/messages.js";
import { boardPicture } from "../ui/board.js";
import { card, field, fileButton, Latest, menu, note, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Problem } from "../ui/notices.js";
import { taskField } from "./task.js";

const USUAL_N = 8;

/** @param {AbortSignal} signal */
export function outputPanel(signal) {
  const attributes = { rows: 4, spellcheck: "false", placeholder: "[1, 3, 0, 2]\n[2, 0, 3, 1]" };
  const text = kept("output", h("textarea", attributes));
  const task = taskField("output-task", String(USUAL_N));
  const expect = kept("expect", menu({ "": t.paste.detect, ...t.grade.expectations }));
  const base = select(["0", "1"], t.paste.detect);
  const by = select(["column", "row"], t.paste.detect);
  const result = h("p", { class: "result", role: "status" });
  const picture = h("div");
  const latest = new Latest(result);

  /** @type {(words: string, mood?: string) => void} */
  const say = (words, mood = "") => {
    result.textContent = words;
    result.className = `result ${mood}`;
    picture.replaceChildren();
  };
  text.addEventListener("input", () => say(""));

  /**
   * @param {string | File} source
   * @param {AbortSignal} wanted
   */
  async function grade(source, wanted) {
    const puzzle = (await task.read(wanted)) ?? emptyPuzzle(USUAL_N);
    const input = await inputOf(source, setup.maxOutputBytes);
    const options = {
      expect: expect.value || undefined,
      base: base.value || undefined,
      by: by.value || undefined,
    };
    const { verdict, findings, wrong } = await ask("grade", { puzzle, input, ...options }, wanted);
    say(t.grade.verdicts[verdict] + findings.map(word).join("\n"), verdict);
    if (!wrong) return;
    const board = puzzleOf(wrong);
    picture.append(boardPicture(board, await geometryOf(board, wanted), t.grade.firstWrong));
  }

  /** @param {string | File} source */
  async function start(source) {
    say(t.working);
    try {
      await latest.run(signal, (wanted) => grade(source, wanted));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      say(error.message, "bad");
    }
    result.scrollIntoView({ block: "nearest" });
  }

  const fields = [
    field(t.fields.expect, expect),
    field(t.fields.base, base),
    field(t.fields.by, by),
  ];
  const buttons = [
    h("button", { onclick: () => start(text.value) }, t.grade.button),
    fileButton(t.grade.file, start),
  ];
  return card("grade", t.grade.title, [
    note(t.grade.note),
    field(t.grade.label, text),
    h("div", { class: "fields" }, task.element, ...fields),
    h("div", { class: "actions" }, ...buttons),
    result,
    picture,
  ]);
}
