// What the engines say of the board: how many completions are left, or why there are none.

import { ask } from "../engine.js";
import { asList } from "../puzzle.js";
import { t } from "../text/language.js";
import { grouped } from "../text/numbers.js";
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
   * Says what is left of the board, and returns whether it is solved.
   * @param {Puzzle} puzzle
   * @param {AbortSignal} signal
   */
  async function judge(puzzle, signal) {
    say("waiting", "…", t.play.counting);
    const missing = puzzle.n - puzzle.queens.length;
    try {
      const { count, reason } = await ask("count", { puzzle }, signal);
      if (reason) say("bad", "0", explain(reason));
      else if (count === null) say("open", t.play.many, t.play.tooMany);
      else if (missing === 0) say("good", "✓", t.play.solved);
      else say("open", grouped(BigInt(count)), t.play.toPlace(Number(count), missing));
      return !reason && missing === 0;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      say("open", t.play.unknown, error.message);
      return false;
    }
  }
  return { element, judge };
}

/** @param {Reason} reason */
function explain({ kind, squares = [], line = 0 }) {
  const [first, second] = squares.map(asList);
  const { reasons } = t.play;
  if (kind === "attack" || kind === "forbidden") return reasons[kind](first, second);
  return kind === "exhausted" || kind === "torus" ? reasons[kind] : reasons[kind](line);
}
