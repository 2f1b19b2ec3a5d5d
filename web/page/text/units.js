// Rows, columns and regions in words. A region is named after its colour.

import { asList, regionNames, squaresIn } from "../puzzle.js";
import { t } from "./language.js";

/** style/board.css has a class for each. Those that are easiest to tell apart come first. */
const COLOURS = /** @type {const} */ ([
  "orange",
  "blue",
  "green",
  "red",
  "purple",
  "yellow",
  "grey",
  "pink",
  "brown",
  "white",
  "teal",
  "olive",
  "dark-blue",
  "mint",
  "magenta",
]);

/** @param {Puzzle} puzzle */
export function colourOf(puzzle) {
  const names = regionNames(puzzle);
  return (/** @type {string} */ region) => COLOURS[names.indexOf(region) % COLOURS.length];
}

/**
 * @param {Puzzle} puzzle
 * @param {Unit} unit
 */
export function nameOf(puzzle, unit) {
  if ("column" in unit) return t.units.column(unit.column);
  if ("row" in unit) return t.units.row(unit.row);
  const colour = t.units.colours[colourOf(puzzle)(unit.region)];
  if (puzzle.n <= COLOURS.length) return t.units.region(colour);
  // Colours repeat on so large a map.
  return t.units.regionAt(colour, asList(squaresIn(puzzle, unit)[0]));
}

/**
 * @param {Puzzle} puzzle
 * @param {Attack} attack
 */
export function describeAttack(puzzle, { squares, unit, touch }) {
  const [first, second] = squares.map(asList);
  if (unit) return t.faults.share(first, second, nameOf(puzzle, unit));
  return touch ? t.faults.touch(first, second) : t.faults.attack(first, second);
}
