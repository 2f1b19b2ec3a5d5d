// The field in which a task is given: a size, or a board in any notation.

import { ask, setup } from "../engine.js";
import { emptyPuzzle, puzzleOf } from "../puzzle.js";
import { kept } from "../storage.js";
import { t } from "../text/language.js";
import { plainDigits, whole } from "../text/numbers.js";
import { field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Problem } from "../ui/notices.js";

/**
 * @param {string} name under which its text is kept
 * @param {string} placeholder
 */
export function taskField(name, placeholder) {
  const input = kept(name, h("input", { placeholder, spellcheck: "false", autocomplete: "off" }));

  /** The task, or undefined if the field is empty. @param {AbortSignal} signal */
  async function read(signal) {
    const text = input.value.normalize("NFKC").trim();
    if (text === "") return undefined;
    if (!/^-?\d+$/.test(text)) return puzzleOf((await ask("read", { input: text }, signal)).puzzle);
    const n = whole(plainDigits(text), 1, setup.maxN);
    if (n === undefined) throw new Problem(t.problems.size(1, setup.maxN));
    return emptyPuzzle(n);
  }
  return { element: field(t.code.task, input), read };
}
