// Boards as plain data. Nothing here knows a rule: geometry.js asks the engines for those.

/**
 * Every part, always in the same order, so that equal boards are equal as JSON.
 * @param {Partial<Puzzle> & { n: number }} parts
 * @returns {Puzzle}
 */
export const puzzleOf = (parts) => ({
  n: parts.n,
  queens: parts.queens ?? [],
  blocked: parts.blocked ?? [],
  sums: parts.sums ?? [],
  differences: parts.differences ?? [],
  rules: parts.rules ?? "standard",
  regions: parts.regions ?? [],
  clues: parts.clues ?? [],
  crosses: parts.crosses ?? [],
});

/** @param {number} n */
export const emptyPuzzle = (n) => puzzleOf({ n });

/** The same size, rules and map, with nothing on it. @param {Puzzle} puzzle */
export const bare = ({ n, rules, regions }) => puzzleOf({ n, rules, regions });

/** A board whose queens and blocks are all clues. @param {Parameters<typeof puzzleOf>[0]} parts */
export function asTask(parts) {
  const puzzle = puzzleOf(parts);
  return { ...puzzle, clues: [...puzzle.queens, ...puzzle.blocked] };
}

/** The board without the player's own moves. @param {Puzzle} puzzle */
export function withoutMoves(puzzle) {
  const isClue = (/** @type {Square} */ square) => holds(puzzle.clues, square);
  return {
    ...puzzle,
    queens: puzzle.queens.filter(isClue),
    blocked: puzzle.blocked.filter(isClue),
    crosses: [],
  };
}

/** @typedef {"queens" | "crosses" | "blocked"} Mark */

/**
 * Puts a mark on some squares in place of what was there, or with null empties them.
 * @param {Puzzle} puzzle
 * @param {Square[]} squares
 * @param {Mark | null} mark
 * @returns {Puzzle}
 */
export function withMark(puzzle, squares, mark) {
  const isElsewhere = (/** @type {Square} */ square) => !holds(squares, square);
  const changed = {
    ...puzzle,
    queens: puzzle.queens.filter(isElsewhere),
    blocked: puzzle.blocked.filter(isElsewhere),
    crosses: puzzle.crosses.filter(isElsewhere),
  };
  if (mark) changed[mark].push(...squares);
  return changed;
}

/** @param {Puzzle} puzzle */
export const isEmpty = ({ queens, blocked, sums, differences }) =>
  [queens, blocked, sums, differences].every((items) => items.length === 0);

/** @param {Puzzle} puzzle */
export const hasMap = ({ regions }) => regions.length > 0;

/**
 * @param {Square} a
 * @param {Square | null | undefined} b
 */
export const same = (a, b) => a[0] === b?.[0] && a[1] === b[1];

/**
 * @param {Square[]} squares
 * @param {Square} square
 */
export const holds = (squares, square) => squares.some((other) => same(other, square));

/**
 * @param {Puzzle} puzzle
 * @param {Square} square
 */
export const regionOf = ({ regions }, [column, row]) =>
  regions[row] ? [...regions[row]][column] : undefined;

/** The names of a map's regions, in the order that they first appear. @param {Puzzle} puzzle */
export const regionNames = ({ regions }) => [...new Set(regions.join(""))];

/**
 * @param {Puzzle} puzzle
 * @param {Unit} unit
 */
export function squaresIn(puzzle, unit) {
  return squaresOf(puzzle.n).filter(([column, row]) => {
    if ("column" in unit) return column === unit.column;
    if ("row" in unit) return row === unit.row;
    return regionOf(puzzle, [column, row]) === unit.region;
  });
}

/**
 * A test for the squares that are blocked or on an excluded diagonal.
 * @param {Puzzle} puzzle
 * @returns {(square: Square) => boolean}
 */
export function closedSquares({ n, blocked, sums, differences }) {
  const indices = new Set(blocked.map(([column, row]) => column * n + row));
  return ([column, row]) =>
    indices.has(column * n + row) ||
    sums.includes(column + row) ||
    differences.includes(column - row);
}

/**
 * @param {number[]} rows
 * @returns {Square[]}
 */
export const queensOf = (rows) => rows.flatMap((row, column) => (row < 0 ? [] : [[column, row]]));

/** A board from the engines: each column's row in base 36, or a dot. @param {string} board */
export const unpack = (board) =>
  Array.from(board, (digit) => (digit === "." ? -1 : parseInt(digit, 36)));

/** A square or a board, as the command line writes it. @param {number[]} numbers */
export const asList = (numbers) => `[${numbers.join(", ")}]`;

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** The columns that a search fills, from left to right. @param {Puzzle} puzzle */
export const emptyColumns = ({ n, queens }) =>
  range(n).filter((column) => !queens.some((queen) => queen[0] === column));

/** Every square, column by column. @type {(n: number) => Square[]} */
export const squaresOf = (n) => range(n * n).map((index) => [Math.floor(index / n), index % n]);
