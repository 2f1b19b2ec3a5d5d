// A sentence on the last step, and the costs so far.

import { asList } from "../puzzle.js";
import { t } from "../text/language.js";
import { sentenceOf } from "../text/messages.js";
import { grouped, percent, rounded } from "../text/numbers.js";
import { nameOf } from "../text/units.js";
import { card } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";

const COSTS = /** @type {const} */ (["placements", "boards", "solutions"]);
const LOCAL_COSTS = /** @type {const} */ (["steps", "attacks"]);

/**
 * @param {import("./player.js").Player} player
 * @param {Puzzle} puzzle
 * @param {boolean} isLocal
 */
export function narration(player, puzzle, isLocal) {
  const tag = h("span", { class: "tag" });
  const sentence = h("p", { class: "sentence", "aria-live": "polite" }, t.working);

  /** @param {Frame} frame */
  function sentencesOf(frame) {
    if (player.jump) return [t.watch.searching];
    if (isLocal) return describeMove(frame, puzzle);
    const last = describe(frame, puzzle);
    if (!player.isAtEnd) return last;
    if (player.timeline.ending === "cut") return [...last, t.steps.cut];
    const over = t.steps.over(frame.solutions ?? 0);
    if (frame.solutions) return [over, t.steps.firstOnShow];
    return frame.action === "start" ? [over] : [...last, over];
  }

  /** @param {Frame} frame */
  const draw = (frame) => {
    // A screen reader could not keep up with playing.
    sentence.ariaLive = player.isPlaying ? "off" : "polite";
    tell(sentence, sentencesOf(frame).join(t.wordGap));
    const isOver = player.isAtEnd && player.timeline.ending === "end" && !isLocal;
    setText(tag, isOver ? t.watch.end : t.watch.marks[frame.action]);
    tag.dataset.action = isOver ? "end" : frame.action;
  };
  return { element: card("narration", t.watch.now, [sentence], [tag]), draw };
}

/** @param {boolean} isLocal */
export function costsPanel(isLocal) {
  const names = isLocal ? LOCAL_COSTS : COSTS;
  const values = names.map((name) => h("dd", { "data-cost": name }, "0"));
  const entries = names.map((name, index) =>
    h("div", {}, h("dt", {}, t.costs[name], h("small", {}, t.meanings[name])), values[index]),
  );
  /** @param {Frame} frame */
  const draw = (frame) => {
    names.forEach((name, index) => setText(values[index], grouped(frame[name] ?? 0)));
  };
  return { element: h("dl", { class: "costs" }, ...entries), draw };
}

/**
 * Keeps each square's name on one line.
 * @param {HTMLElement} element
 * @param {string} text
 */
function tell(element, text) {
  if (element.textContent === text) return;
  const parts = text.split(/(\[\d+, \d+\])/);
  element.replaceChildren(...parts.map((part, index) => (index % 2 ? h("b", {}, part) : part)));
}

/**
 * @param {Frame} frame
 * @param {Puzzle} puzzle
 */
function describe({ action, square, obstacle, attacker, runOut, pick, rows, solutions }, puzzle) {
  if (action === "solution") return [t.steps.solution(solutions ?? 0, asList(rows))];
  if (runOut) return [t.steps.runOut(nameOf(puzzle, runOut))];
  if (!square) return [t.steps.start];
  if (pick) return [...describeChoice(pick, puzzle), t.steps.tryThere(asList(square))];
  if (action === "place") return [t.steps.place(asList(square))];
  if (!obstacle) return [t.steps.backUp(asList(square))];
  const cause =
    obstacle === "blocked" || obstacle === "excluded"
      ? t.steps[obstacle]
      : t.steps.attacked(asList(attacker ?? []), t.steps.lines[obstacle]);
  return [(action === "reject" ? t.steps.reject : t.steps.discard)(asList(square), cause)];
}

/**
 * @param {Choice} choice
 * @param {Puzzle} puzzle
 */
function describeChoice({ unit, squares, ties, tieBreak }, puzzle) {
  const fewest = t.steps.fewest(nameOf(puzzle, unit), squares);
  return ties.length === 0 ? [fewest] : [fewest, t.steps.tie(ties.length, t.steps.ties[tieBreak])];
}

/**
 * @param {Frame} frame
 * @param {Puzzle} puzzle
 */
function describeMove({ action, square, from, rows, temperature, gamble, stuck }, puzzle) {
  const { moves } = t.steps;
  if (action === "solution") return [moves.solution(asList(rows))];
  if (stuck) {
    return [
      sentenceOf(stuck.reason),
      stuck.hasSolutions ? moves.tryAgain : moves.none(rows.length),
    ];
  }
  if (action === "restart" || action === "breed") return [moves[action]];
  if (action !== "move" && action !== "sideways" && action !== "refuse") {
    return puzzle.queens.length > 0 ? [moves.start, moves.givensMove] : [moves.start];
  }
  const start = asList(from ?? []);
  const end = asList(square ?? []);
  const sentences = [start === end ? moves.stay(end) : moves[action](start, end)];
  if (gamble) {
    const outcome = action === "refuse" ? moves.chanceLost : moves.chanceWon;
    sentences.push(outcome(gamble.harm, percent(gamble.chance)));
  }
  if (typeof temperature === "number") sentences.push(moves.temperature(rounded(temperature)));
  return sentences;
}
