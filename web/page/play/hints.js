// A hint in words, and the squares that it is about. On a map, the reason comes before the queen.

import { ask } from "../engine.js";
import { asList, hasMap, holds, squaresIn, withMark } from "../puzzle.js";
import { navigate, state } from "../store.js";
import { t } from "../text/language.js";
import { nameOf } from "../text/units.js";
import { Latest } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { bindKeys } from "../ui/keys.js";

/**
 * @typedef {object} Advice
 * @property {string[]} sentences
 * @property {Square[]} hinted
 * @property {Square[]} reasons
 */

/**
 * The Hint button, and the place where its answer stands.
 * @param {BoardKey} key
 * @param {AbortSignal} signal
 * @param {(advice: Advice) => void} mark shows the squares on the board
 */
export function hintControls(key, signal, mark) {
  const element = h("p", { class: "advice", role: "status" });
  const button = h("button", { class: "primary", onclick: request }, icon("hint"), t.play.hint);
  const latest = new Latest(button);
  bindKeys(document, signal, { h: request });

  /** @returns {Promise<void>} */
  function request() {
    const puzzle = state[key];
    return latest.run(signal, async (wanted) => {
      const hint = await ask("hint", { puzzle }, wanted);
      const advice = advise(puzzle, hint, element.hasChildNodes());
      element.replaceChildren(advice.sentences.join(t.wordGap));
      if (hint.kind === "cleared") {
        const cross = () => navigate({ [key]: withMark(puzzle, hint.squares, "crosses") });
        element.append(" ", h("button", { onclick: cross }, t.play.hints.cross));
      }
      mark(advice);
    });
  }

  function clear() {
    latest.cancel();
    element.replaceChildren();
  }
  return { button, element, clear };
}

/**
 * @param {Puzzle} puzzle
 * @param {Hint} hint
 * @param {boolean} isRepeated whether it was asked for before, on this very board
 * @returns {Advice}
 */
function advise(puzzle, hint, isRepeated) {
  const { hints } = t.play;
  switch (hint.kind) {
    case "place":
      return { sentences: [hints.place(asList(hint.square))], hinted: [hint.square], reasons: [] };
    case "forced": {
      const reason = hints.forced(nameOf(puzzle, hint.unit));
      const reasons = squaresIn(puzzle, hint.unit);
      if (hasMap(puzzle) && !isRepeated) {
        return { sentences: [reason, hints.again], hinted: [], reasons };
      }
      const sentences = [hints.place(asList(hint.square)), reason];
      return { sentences, hinted: [hint.square], reasons };
    }
    case "cleared": {
      const unit = nameOf(puzzle, hint.unit);
      const reason = hint.within
        ? hints.within(unit, nameOf(puzzle, hint.within))
        : hints.cleared(unit);
      return { sentences: [reason], hinted: hint.squares, reasons: hint.left };
    }
    case "remove": {
      const isOneQueen = hint.squares.length === 1 && holds(puzzle.queens, hint.squares[0]);
      const word = isOneQueen ? hints.remove : hints.clear;
      const sentences = [word(hint.squares.map(asList).join(", "))];
      return { sentences, hinted: hint.squares, reasons: [] };
    }
    case "attacked": {
      const sentences = [hints.attacked(asList(hint.square), asList(hint.attacker))];
      return { sentences, hinted: [hint.square], reasons: [hint.attacker] };
    }
    default:
      return { sentences: [hints[hint.kind]], hinted: [], reasons: [] };
  }
}
