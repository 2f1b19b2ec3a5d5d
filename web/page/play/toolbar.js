// The size, the rules and the tools, and the ways to get another board.

import { setup } from "../engine.js";
import { describeRules } from "../geometry.js";
import { asList, asTask, bare, hasMap, puzzleOf, queensOf, withoutMoves } from "../puzzle.js";
import { kept } from "../storage.js";
import { follow, navigate, state } from "../store.js";
import { t } from "../text/language.js";
import { choice, Latest, menu, sizePicker } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { mention } from "../ui/notices.js";
import { undoButtons } from "./history.js";
import { newPuzzle } from "./maker.js";

const EXAMPLE = [-1, 4, -1, -1, -1, -1, -1, 0];

/** What a click puts down. @type {import("../puzzle.js").Mark} */
export let tool = "queens";

/** @param {AbortSignal} signal */
export function toolbar(signal) {
  const tools = choice(t.play.tool, ["queens", "crosses", "blocked"], t.play.tools, (chosen) => {
    tool = chosen;
    tools.show(tool);
  });
  tools.show(tool);

  const size = sizePicker(signal, {
    keys: ["puzzle"],
    read: () => state.puzzle.n,
    // A map has only its own size.
    change: (n) => {
      const rules = hasMap(state.puzzle) ? undefined : state.puzzle.rules;
      navigate({ puzzle: puzzleOf({ n, rules }) });
    },
  });
  const example = asTask({ n: EXAMPLE.length, queens: queensOf(EXAMPLE) });
  const boards = h(
    "div",
    { class: "actions" },
    h("button", { onclick: () => navigate({ puzzle: withoutMoves(state.puzzle) }) }, t.play.clear),
    h("button", { onclick: () => navigate({ puzzle: bare(state.puzzle) }) }, t.play.empty),
    puzzleButton(signal),
    h(
      "button",
      { onclick: () => navigate({ puzzle: example }), title: asList(EXAMPLE) },
      t.play.preset,
    ),
  );
  const undo = undoButtons(signal, "puzzle");
  return h("div", { class: "toolbar" }, tools.element, undo, size.element, rules(signal), boards);
}

/** @param {AbortSignal} signal */
function rules(signal) {
  const names = setup.rules.map(({ name }) => [name, t.play.rules[name] ?? name]);
  const element = menu(Object.fromEntries(names), t.fields.rules);
  follow(signal, ["puzzle"], () => (element.value = state.puzzle.rules));
  element.addEventListener("change", () => {
    if (describeRules(element.value)?.needAMap) navigate({ view: "regions" });
    else navigate({ puzzle: puzzleOf({ n: state.puzzle.n, rules: element.value }) });
  });
  return element;
}

/** @param {AbortSignal} signal */
function puzzleButton(signal) {
  const level = kept("level", menu({ "": t.play.anyLevel, ...t.play.levels }, t.play.level));
  const button = h("button", {}, t.play.puzzle);
  const latest = new Latest(button);
  button.addEventListener("click", () => latest.run(signal, make));
  // A puzzle that comes late must not replace what was done meanwhile.
  follow(signal, ["puzzle"], () => latest.cancel());

  /** @param {AbortSignal} wanted */
  async function make(wanted) {
    const made = await newPuzzle(state.puzzle.n, state.puzzle.rules, level.value, wanted);
    navigate({ puzzle: asTask(made.puzzle), counts: false });
    mention(t.play.made(t.play.levels[made.difficulty]));
  }
  return h("div", { class: "joined" }, button, level);
}
