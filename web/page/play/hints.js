// A hint in words, and the squares that it is about. Among regions, the reason comes before the queen.

import { asList, holds, regionOf, squaresOf } from "../puzzle.js";
import { navigate } from "../store.js";
import { t } from "../text/language.js";
import { h } from "../ui/dom.js";

/** @typedef {{ words: import("../ui/dom.js").Child[], hinted: Square[], reasons: Square[] }} Advice */

/** @param {Unit} unit */
const nameOf = (unit) =>
  "region" in unit
    ? t.play.units.region
    : "row" in unit
      ? t.play.units.row(unit.row)
      : t.play.units.column(unit.column);

/**
 * @param {Puzzle} puzzle
 * @param {Unit} unit
 */
const squaresIn = (puzzle, unit) =>
  squaresOf(puzzle.n).filter((at) =>
    "region" in unit
      ? regionOf(puzzle, at) === unit.region
      : "row" in unit
        ? at[1] === unit.row
        : at[0] === unit.column,
  );

/**
 * @param {Puzzle} puzzle
 * @param {Hint} hint
 * @param {boolean} isRepeated whether it was asked for before, on this very board
 * @returns {Advice}
 */
export function advise(puzzle, hint, isRepeated) {
  const { hints } = t.play;
  switch (hint.kind) {
    case "place":
      return { words: [hints.place(asList(hint.square))], hinted: [hint.square], reasons: [] };
    case "forced": {
      const [reason, reasons] = [hints.forced(nameOf(hint.unit)), squaresIn(puzzle, hint.unit)];
      if (puzzle.rules === "regions" && !isRepeated)
        return { words: [reason, t.wordGap, hints.again], hinted: [], reasons };
      return {
        words: [hints.place(asList(hint.square)), t.wordGap, reason],
        hinted: [hint.square],
        reasons,
      };
    }
    case "cleared": {
      const cross = () =>
        navigate({ puzzle: { ...puzzle, crosses: [...puzzle.crosses, ...hint.squares] } });
      const reason = hint.within
        ? hints.within(
            nameOf(hint.unit),
            "region" in hint.within ? t.play.units.someRegion : nameOf(hint.within),
          )
        : hints.cleared(nameOf(hint.unit));
      return {
        words: [reason, " ", h("button", { onclick: cross }, hints.cross)],
        hinted: hint.squares,
        reasons: hint.left,
      };
    }
    case "remove": {
      const [first, ...others] = hint.squares;
      const isOneQueen = others.length === 0 && holds(puzzle.queens, first);
      const words = [
        (isOneQueen ? hints.remove : hints.clear)(hint.squares.map(asList).join(", ")),
      ];
      return { words, hinted: hint.squares, reasons: [] };
    }
    default:
      return { words: [hints[hint.kind]], hinted: [], reasons: [] };
  }
}
