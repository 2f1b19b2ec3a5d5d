// What the engines say of the board: how many completions are left, or why there are none.

import { ask } from "../engine.js";
import { asList } from "../puzzle.js";
import { t } from "../text/language.js";
import { grouped } from "../text/numbers.js";
import { describeAttack, nameOf } from "../text/units.js";
import { h } from "../ui/dom.js";
import { Problem } from "../ui/notices.js";

export function verdict() {
  const count = h("strong", { class: "count" });
  const sentence = h("span", { class: "sentence" });
  const element = h("div", { class: "verdict", role: "status" }, count, sentence);

  /** @type {(mood: string, figure: string, text: string) => void} */
  const say = (mood, figure, text) => {
    element.dataset.mood = mood;
    element.ariaBusy = String(mood === "waiting");
    count.textContent = figure;
    sentence.textContent = text;
  };

  /**
   * Says what is left of the board.
   * @param {Puzzle} puzzle
   * @param {AbortSignal} signal
   */
  async function judge(puzzle, signal) {
    say("waiting", "…", t.play.counting);
    const missing = puzzle.n - puzzle.queens.length;
    try {
      const { count, deadEnd } = await ask("count", { puzzle }, signal);
      if (deadEnd) say("bad", "0", explain(puzzle, deadEnd));
      else if (count === null) say("open", t.play.many, t.play.tooMany);
      else if (missing === 0) say("good", "✓", t.play.solved);
      else say("open", grouped(BigInt(count)), t.play.toPlace(Number(count), missing));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      say("open", t.play.unknown, error.message);
    }
  }
  return { element, judge };
}

/**
 * @param {Puzzle} puzzle
 * @param {DeadEnd} deadEnd
 */
function explain(puzzle, deadEnd) {
  const { reasons } = t.play;
  switch (deadEnd.kind) {
    case "attack":
      return describeAttack(puzzle, deadEnd);
    case "forbidden":
      return reasons.forbidden(asList(deadEnd.square));
    case "run_out":
      return reasons.runOut(nameOf(puzzle, deadEnd.unit));
    default:
      return reasons[deadEnd.kind];
  }
}
