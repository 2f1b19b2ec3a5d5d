// Asks the engines for a new puzzle.

import { ask } from "../engine.js";
import { t } from "../text/language.js";
import { Problem } from "../ui/notices.js";

/**
 * @param {number} n
 * @param {Rules} rules
 * @param {string} level or "" for any
 * @param {AbortSignal} signal
 */
export async function newPuzzle(n, rules, level, signal) {
  const seed = Math.floor(Math.random() * 2 ** 32);
  const made = await ask("generate", { n, seed, rules, difficulty: level || undefined }, signal);
  if (!made) throw new Problem((level ? t.play.noSuchPuzzle : t.play.noPuzzle)(n));
  return made;
}
