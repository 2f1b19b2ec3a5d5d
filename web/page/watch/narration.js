// A sentence on the last step, and the costs so far.

import { asList } from "../puzzle.js";
import { t } from "../text/language.js";
import { grouped } from "../text/numbers.js";
import { card } from "../ui/controls.js";
import { h, setText } from "../ui/dom.js";

const COSTS = /** @type {const} */ (["placements", "boards", "solutions"]);

/**
 * @param {import("./player.js").Player} player
 * @param {boolean} isLocal a local search has its steps and its attacking pairs as the first two costs
 */
export function narration(player, isLocal) {
  const names = isLocal ? [t.costs.steps, t.costs.attacks] : COSTS.map((name) => t.costs[name]);
  const tag = h("span", { class: "tag" });
  const sentence = h("p", { class: "sentence", "aria-live": "polite" }, t.working);
  const values = COSTS.map((name) => h("dd", { "data-cost": name }, "0"));
  const costs = names.map((name, index) => h("div", {}, h("dt", {}, name), values[index]));

  /** @param {Frame} frame */
  const draw = (frame) => {
    const ending = player.timeline.ending === "cut" ? t.steps.cut : t.steps.over(frame.solutions);
    const told =
      player.isAtEnd && frame.action === "start"
        ? []
        : [(isLocal ? describeMove : describe)(frame)];
    // A screen reader could not keep up with playing.
    sentence.ariaLive = player.isPlaying ? "off" : "polite";
    tell(
      sentence,
      player.jump
        ? t.watch.searching
        : [...told, ...(player.isAtEnd && !isLocal ? [ending] : [])].join(t.wordGap),
    );
    setText(tag, t.watch.marks[frame.action]);
    tag.dataset.action = frame.action;
    COSTS.forEach((name, index) => setText(values[index], grouped(frame[name])));
  };
  return {
    element: card(
      "narration",
      t.watch.now,
      [sentence, h("dl", { class: "costs" }, ...costs)],
      [tag],
    ),
    draw,
  };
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

/** @param {Frame} frame */
function describe({ action, square, obstacle, attacker, rows, solutions }) {
  if (action === "solution") return t.steps.solution(solutions, asList(rows));
  if (action === "run_out")
    return t.steps.runOut(t.play.units[obstacle === "row" ? "row" : "column"](attacker?.[0] ?? 0));
  if (!square) return t.steps.start;
  if (!obstacle)
    return action === "place" ? t.steps.place(asList(square)) : t.steps.backUp(asList(square));
  const cause =
    obstacle === "blocked" || obstacle === "excluded"
      ? t.steps[obstacle]
      : t.steps.attacked(asList(attacker ?? []), t.steps.lines[obstacle]);
  return (action === "reject" ? t.steps.reject : t.steps.discard)(asList(square), cause);
}

/** @param {Frame} frame */
function describeMove({ action, square, attacker, rows, data }) {
  const { moves } = t.steps;
  const heat = data && "temperature" in data ? t.wordGap + moves.temperature(data.temperature) : "";
  if (action === "solution") return moves.solution(asList(rows));
  if (action === "restart" || action === "breed" || action === "stuck") return moves[action];
  if (action !== "move" && action !== "sideways" && action !== "refuse") return moves.start;
  const [from, to] = [asList(attacker ?? []), asList(square ?? [])];
  return (from === to ? moves.stay(to) : moves[action](from, to)) + heat;
}
