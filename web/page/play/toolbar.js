// The size, the rules and the tools, and the ways to get another board.

import { ask } from "../engine.js";
import { asList, asTask, holds, puzzleOf, queensOf } from "../puzzle.js";
import { follow, navigate, state } from "../store.js";
import { t } from "../text/language.js";
import { choice, menu, sizePicker } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { mention, warn } from "../ui/notices.js";
import { undoButtons } from "./history.js";

const EXAMPLE = [-1, 4, -1, -1, -1, -1, -1, 0];
/** The sizes for which a map of regions takes about a second at most. */
const [SMALLEST_MAP, LARGEST_MAP] = [4, 15];

/** @type {import("./editor.js").Tool} */
export let tool = "queen";
let level = "";

/** @param {AbortSignal} signal */
export function toolbar(signal) {
  const tools = choice(t.play.tool, ["queen", "cross", "block"], t.play.tools, (chosen) =>
    tools.show((tool = chosen)),
  );
  tools.show(tool);
  const rules = menu(t.play.rules, t.fields.rules);
  const difficulty = menu({ "": t.play.anyLevel, ...t.play.levels }, t.play.level);
  difficulty.value = level;
  difficulty.addEventListener("change", () => (level = difficulty.value));
  const another = h(
    "button",
    { onclick: () => generate(state.puzzle.n, state.puzzle.rules) },
    t.play.puzzle,
  );

  /** A puzzle that comes late must not replace what was done meanwhile. */
  let request = new AbortController();
  follow(signal, ["puzzle"], (board) => {
    board.addEventListener("abort", () => request.abort());
    rules.value = state.puzzle.rules;
  });

  /** @type {(n: number, wanted: Rules) => Promise<void>} */
  async function generate(n, wanted) {
    request.abort();
    const own = (request = new AbortController());
    another.ariaBusy = "true";
    try {
      const question = {
        n,
        seed: Math.floor(Math.random() * 2 ** 32),
        rules: wanted,
        difficulty: level || undefined,
      };
      const made = await ask("generate", question, own.signal);
      if (!made.puzzle) return void warn((level ? t.play.noSuchPuzzle : t.play.noPuzzle)(n));
      navigate({ puzzle: asTask(made.puzzle), counts: false });
      mention(t.play.made(t.play.levels[made.difficulty]));
    } finally {
      if (request === own) another.ariaBusy = null;
      if (request === own) rules.value = state.puzzle.rules;
    }
  }

  /** Regions need a map, so they start with a puzzle. @type {(n: number, wanted: Rules) => unknown} */
  const start = (n, wanted) =>
    wanted === "regions"
      ? generate(n, wanted)
      : navigate({ puzzle: puzzleOf({ n, rules: wanted }) });
  const withinMaps = (/** @type {number} */ n) => Math.max(SMALLEST_MAP, Math.min(n, LARGEST_MAP));
  rules.addEventListener("change", () => {
    const wanted = /** @type {Rules} */ (rules.value);
    start(wanted === "regions" ? withinMaps(state.puzzle.n) : state.puzzle.n, wanted);
  });
  /** @param {number} n */
  const resize = (n) =>
    state.puzzle.rules === "regions" && n !== withinMaps(n)
      ? warn(t.play.mapSizes(SMALLEST_MAP, LARGEST_MAP))
      : start(n, state.puzzle.rules);
  const example = () =>
    navigate({ puzzle: asTask({ n: EXAMPLE.length, queens: queensOf(EXAMPLE) }) });
  const boards = h(
    "div",
    { class: "actions" },
    h("button", { onclick: clear }, t.play.clear),
    h("div", { class: "joined" }, another, difficulty),
    h("button", { onclick: example, title: asList(EXAMPLE) }, t.play.preset),
  );
  return h(
    "div",
    { class: "toolbar" },
    sizePicker(signal, resize),
    rules,
    tools.element,
    undoButtons(signal),
    boards,
  );
}

/** Takes off the player's own moves, or where there are none, the clues too. */
function clear() {
  const { n, rules, regions, clues, ...parts } = state.puzzle;
  const [queens, blocked] = [parts.queens, parts.blocked].map((squares) =>
    squares.filter((at) => holds(clues, at)),
  );
  const hasMoves = parts.queens.length + parts.blocked.length + parts.crosses.length > clues.length;
  navigate({
    puzzle: hasMoves
      ? { ...state.puzzle, queens, blocked, crosses: [] }
      : puzzleOf({ n, rules, regions }),
  });
}
