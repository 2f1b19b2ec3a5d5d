// Grades what a learner's program printed, with the board as its task.

import { ask, checkLength } from "../engine.js";
import { attackingPairs, puzzleOf } from "../puzzle.js";
import { follow, state } from "../store.js";
import { t } from "../text/language.js";
import { word } from "../text/messages.js";
import { Board } from "../ui/board.js";
import { card, field, menu, note, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Problem } from "../ui/notices.js";

/** What was typed, which outlives the view and a change of language. @type {Record<string, string>} */
const draft = {};

/** @param {AbortSignal} signal */
export function gradePanel(signal) {
  const text = h("textarea", {
    rows: 4,
    spellcheck: "false",
    placeholder: "[1, 3, 0, 2]\n[2, 0, 3, 1]",
  });
  const expect = menu({ "": t.paste.detect, ...t.grade.expectations });
  const [base, by] = [
    select(["0", "1"], t.paste.detect),
    select(["column", "row"], t.paste.detect),
  ];
  const [task, result, picture] = [
    note(),
    h("p", { class: "result", role: "status" }),
    h("div", { class: "picture" }),
  ];
  for (const [name, control] of Object.entries({ text, expect, base, by })) {
    control.value = draft[name] ?? "";
    control.addEventListener("input", () => (draft[name] = control.value));
  }
  let board = signal;
  /** @type {(words: string, mood?: string) => void} */
  const say = (words, mood = "") => {
    Object.assign(result, { textContent: words, className: `result ${mood}` });
    picture.replaceChildren();
  };
  follow(signal, ["puzzle"], (current) => {
    board = current;
    task.textContent = t.grade.task(state.puzzle.n, state.puzzle.queens.length);
    say("");
  });
  text.addEventListener("input", () => say(""));

  async function grade() {
    say(t.working);
    try {
      checkLength(text.value.length);
      const options = {
        expect: expect.value || undefined,
        base: base.value || undefined,
        by: by.value || undefined,
      };
      const { correct, findings, wrong } = await ask(
        "grade",
        { puzzle: state.puzzle, input: text.value, ...options },
        board,
      );
      say(
        (correct ? t.grade.correct : t.grade.wrong) + findings.map(word).join("\n"),
        correct ? "good" : "bad",
      );
      if (wrong) picture.append(drawn(puzzleOf(wrong)));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      say(error.message, "bad");
    }
  }
  const fields = [
    field(t.fields.expect, expect),
    field(t.fields.base, base),
    field(t.fields.by, by),
  ];
  const button = h("div", { class: "actions" }, h("button", { onclick: grade }, t.grade.button));
  return card("grade", t.grade.title, [
    task,
    field(t.grade.label, text),
    h("div", { class: "fields" }, ...fields),
    button,
    result,
    picture,
  ]);
}

/** @param {Puzzle} wrong */
function drawn(wrong) {
  const [board, lines] = [new Board(wrong.n), attackingPairs(wrong, wrong.queens)];
  board.draw(wrong, {
    queens: wrong.queens,
    marks: lines.flat().map((queen) => [queen, "faulty"]),
    lines,
  });
  Object.assign(board.grid, { role: "img", ariaLabel: t.grade.firstWrong });
  return board.element;
}
