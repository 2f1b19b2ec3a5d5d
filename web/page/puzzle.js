// The geometry that drawing a board takes. Nothing here searches.

/**
 * Every part, always in the same order, so that equal boards are equal as JSON.
 * @param {Partial<Puzzle> & { n: number }} parts
 * @returns {Puzzle}
 */
export function puzzleOf({ n, queens = [], blocked = [], sums = [], differences = [], ...more }) {
  const { rules = "standard", regions = [], clues = [], crosses = [] } = more;
  return { n, queens, blocked, sums, differences, rules, regions, clues, crosses };
}

/** @param {number} n */
export const emptyPuzzle = (n) => puzzleOf({ n });

/**
 * A board as a task, whose queens and blocks are clues. One that is full or at fault is there to be mended.
 * @param {Parameters<typeof puzzleOf>[0]} parts
 */
export function asTask(parts) {
  const puzzle = puzzleOf(parts);
  const isSound =
    attackingPairs(puzzle, puzzle.queens).length === 0 &&
    !puzzle.queens.some(closedSquares(puzzle));
  return {
    ...puzzle,
    clues: isSound && puzzle.queens.length < puzzle.n ? [...puzzle.queens, ...puzzle.blocked] : [],
  };
}

/** @param {Puzzle} puzzle */
export const isEmpty = ({ queens, blocked, sums, differences }) =>
  [queens, blocked, sums, differences].every((items) => items.length === 0);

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

/**
 * Whether queens on two different squares attack each other, under the puzzle's rules.
 * @param {Puzzle} puzzle
 * @param {Square} a
 * @param {Square} b
 */
export function attacks(puzzle, a, b) {
  const across = Math.abs(a[0] - b[0]);
  const down = Math.abs(a[1] - b[1]);
  if (across === 0 || down === 0) return across + down > 0;
  if (puzzle.rules === "regions")
    return across * down === 1 || regionOf(puzzle, a) === regionOf(puzzle, b);
  if (across === down) return true;
  return puzzle.rules === "torus"
    ? across + down === puzzle.n
    : puzzle.rules === "superqueens" && across * down === 2;
}

/**
 * @param {Puzzle} puzzle
 * @param {Square[]} queens
 * @returns {[Square, Square][]}
 */
export const attackingPairs = (puzzle, queens) =>
  queens.flatMap((a, index) =>
    queens
      .slice(0, index)
      .flatMap((b) => (attacks(puzzle, a, b) ? [/** @type {[Square, Square]} */ ([a, b])] : [])),
  );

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

/** A board from the server: each column's row in base 36, or a dot. @param {string} board */
export const unpack = (board) =>
  Array.from(board, (digit) => (digit === "." ? -1 : parseInt(digit, 36)));

/** A square or a board, as the command line writes it. @param {number[]} numbers */
export const asList = (numbers) => `[${numbers.join(", ")}]`;

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/** The columns that a search fills, from left to right. @param {Puzzle} puzzle */
export const emptyColumns = ({ n, queens }) =>
  range(n).filter((column) => !queens.some((at) => at[0] === column));

/** Every square, column by column. @type {(n: number) => Square[]} */
export const squaresOf = (n) => range(n * n).map((index) => [Math.floor(index / n), index % n]);
