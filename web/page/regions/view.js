// The region game. It shows only broken rules until a hint is asked for.

import { writeAddress } from "../address.js";
import { ask } from "../engine.js";
import { geometryOf, mapRules } from "../geometry.js";
import { editorIn } from "../play/editor.js";
import { hintControls } from "../play/hints.js";
import { undoButtons } from "../play/history.js";
import { newPuzzle } from "../play/maker.js";
import { bare, hasMap, holds, puzzleOf, withMark } from "../puzzle.js";
import { kept } from "../storage.js";
import { adjust, follow, linkTo, navigate, state } from "../store.js";
import { t } from "../text/language.js";
import { minutesAndSeconds } from "../text/numbers.js";
import { describeAttack } from "../text/units.js";
import { Latest, menu, note, sizePicker } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { copyText } from "../ui/notices.js";
import { onDrag } from "./drag.js";
import { timeAt } from "./stopwatch.js";

/** The sizes for which a map is made quickly. */
const SMALLEST = 4;
const LARGEST = 15;

/** @typedef {import("../puzzle.js").Mark} Mark */

/** @type {(square: Square, mark: Mark | null) => void} */
function put(square, mark) {
  if (hasMap(state.game)) navigate({ game: withMark(state.game, [square], mark) });
}

/** @type {import("../play/editor.js").Gestures} */
const GESTURES = {
  tap(square) {
    if (holds(state.game.queens, square)) put(square, null);
    else put(square, holds(state.game.crosses, square) ? "queens" : "crosses");
  },
  otherButton: (square) => put(square, holds(state.game.queens, square) ? null : "queens"),
  key(square, mark) {
    if (mark !== "blocked") put(square, mark && holds(state.game[mark], square) ? null : mark);
  },
};

/** A drag leaves queens where they are. @param {Square[]} run */
function withRunCrossed(run) {
  const squares = run.filter((square) => !holds(state.game.queens, square));
  return withMark(state.game, squares, "crosses");
}

/** @param {AbortSignal} signal */
export function regionsView(signal) {
  const frame = h("div", { class: "frame" });
  const editorOf = editorIn(frame, GESTURES, signal);
  const status = h("p", { class: "game-status", role: "status" });
  const levelTag = h("span", { class: "tag" });
  const maker = mapMaker(signal, frame, status);
  const next = h("button", { class: "primary next", hidden: true }, t.regions.next);
  next.addEventListener("click", () => maker.make(state.game.n));
  /** @type {(game: Puzzle, answers?: import("../play/editor.js").Answers) => void} */
  let draw = () => {};
  const hints = hintControls("game", signal, (advice) => draw(state.game, advice));
  onDrag(
    frame,
    (run) => draw(withRunCrossed(run)),
    (run) => hasMap(state.game) && navigate({ game: withRunCrossed(run) }),
  );

  follow(signal, ["game"], async (current) => {
    const { game } = state;
    const editor = editorOf(game.n);
    hints.clear();
    hints.button.disabled = !hasMap(game);
    if (!hasMap(game)) return maker.make(Math.max(SMALLEST, Math.min(game.n, LARGEST)));

    const geometry = await geometryOf(game, current);
    current.throwIfAborted();
    draw = (shown, answers = {}) => editor.draw(shown, geometry, answers);
    draw(game);
    const isSolved = geometry.isSolved(game);
    const time = minutesAndSeconds(timeAt(game, isSolved));
    next.hidden = !isSolved;
    hints.button.hidden = isSolved;

    const [fault] = await ask("faults", { puzzle: game }, current);
    const hasOnlyCrosses = game.queens.length === 0 && game.crosses.length > 0;
    status.dataset.mood = isSolved ? "good" : fault ? "bad" : "open";
    if (isSolved) status.textContent = t.regions.solved(time);
    else if (fault) status.textContent = describeAttack(game, fault);
    else if (hasOnlyCrosses) status.textContent = t.regions.tapAgain;
    else status.textContent = t.regions.progress(game.queens.length, game.n);
    levelTag.textContent = t.play.levels[await ask("level", { puzzle: bare(game) }, current)];
  });

  const share = () => {
    const address = writeAddress({ ...state, game: bare(state.game) });
    copyText(linkTo(address), { done: t.regions.shared });
  };
  const clear = () => navigate({ game: bare(state.game) });
  const coach = h(
    "div",
    { class: "card coach" },
    h("div", { class: "card-head" }, h("h2", {}, t.views.regions), levelTag),
    status,
    h(
      "div",
      { class: "actions" },
      hints.button,
      next,
      undoButtons(signal, "game"),
      h("button", { onclick: clear }, t.play.clear),
    ),
    hints.element,
    note(t.play.laws[mapRules()], t.wordGap, t.regions.how),
    h("div", { class: "actions" }, ...maker.controls),
    h("div", { class: "actions" }, h("button", { onclick: share }, t.regions.share)),
  );
  return [h("div", { class: "panels" }, h("div", { class: "card stage" }, frame), coach)];
}

/**
 * The size and the level of the next map.
 * @param {AbortSignal} signal
 * @param {HTMLElement} frame is marked as busy while a map is made
 * @param {HTMLElement} status
 */
function mapMaker(signal, frame, status) {
  const level = kept("map-level", menu(t.play.levels, t.play.level));
  const latest = new Latest(frame);
  /** The size of the map that is being made. @type {number | undefined} */
  let coming;
  // A map that comes late must not replace what was done meanwhile.
  follow(signal, ["game"], () => {
    latest.cancel();
    coming = undefined;
  });

  /** @param {number} n */
  function make(n) {
    const before = status.textContent;
    status.textContent = t.regions.making;
    coming = n;
    return latest.run(signal, async (wanted) => {
      try {
        const made = await newPuzzle(n, mapRules(), level.value, wanted);
        // The first map takes the place of no board, which Back need not return to.
        const change = hasMap(state.game) ? navigate : adjust;
        change({ game: puzzleOf(made.puzzle) });
      } catch (error) {
        if (!wanted.aborted) status.textContent = before;
        throw error;
      }
    });
  }

  const read = () => coming ?? state.game.n;
  const sizes = { least: SMALLEST, most: LARGEST };
  const size = sizePicker(signal, { keys: ["game"], read, change: make, ...sizes });
  level.addEventListener("change", () => make(read()));
  const button = h("button", { onclick: () => make(read()) }, t.play.puzzle);
  return { make, controls: [size.element, level, button] };
}
