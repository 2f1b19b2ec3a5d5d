// Which squares attack which. The engines work it out once for a size, rules and map, and drawing
// then looks it up, so the page has no rules of its own.

import { ask, recording, setup } from "./engine.js";
import { bare, closedSquares } from "./puzzle.js";

/** Enough to go back and forth between a few boards without asking again. */
const MOST_KEPT = 16;

export class Geometry {
  #n;
  #attacked;

  /** @param {AttackTable} table */
  constructor({ attacks, wraps }) {
    this.#n = attacks.length;
    this.#attacked = attacks.map((column) => column.map((squares) => new Set(squares)));
    this.wraps = wraps;
  }

  /**
   * @param {Square} queen
   * @param {Square} square
   */
  attacks(queen, [column, row]) {
    return this.#attacked[queen[0]][queen[1]].has(column * this.#n + row);
  }

  /** @param {Square[]} queens */
  attackingPairs(queens) {
    /** @type {[Square, Square][]} */
    const pairs = [];
    queens.forEach((queen, index) => {
      for (const earlier of queens.slice(0, index)) {
        if (this.attacks(queen, earlier)) pairs.push([queen, earlier]);
      }
    });
    return pairs;
  }

  /** The queens that are attacked, or stand where none may. @param {Puzzle} puzzle */
  faultyQueens(puzzle) {
    const attacked = this.attackingPairs(puzzle.queens).flat();
    return [...new Set([...attacked, ...puzzle.queens.filter(closedSquares(puzzle))])];
  }

  /** @param {Puzzle} puzzle */
  isSolved(puzzle) {
    return puzzle.queens.length === puzzle.n && this.faultyQueens(puzzle).length === 0;
  }
}

/** @type {Map<string, Geometry>} */
const known = new Map();

/**
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 */
export async function geometryOf(puzzle, signal) {
  const key = JSON.stringify(bare(puzzle));
  let geometry = known.get(key);
  if (!geometry) {
    const table = recording?.geometry ?? (await ask("geometry", { puzzle: bare(puzzle) }, signal));
    geometry = new Geometry(table);
    if (known.size === MOST_KEPT) known.clear();
    known.set(key, geometry);
  }
  return geometry;
}

/** What the engines say of a set of rules. @param {Rules} name */
export const describeRules = (name) => setup.rules.find((rules) => rules.name === name);

/** The rules that go with a map. */
export const mapRules = () => setup.rules.find(({ needAMap }) => needAMap)?.name ?? "";
