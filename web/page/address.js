// The state as an address, such as `#watch?n=8&queens=1.4,7.0&method=bitmask&step=12`.

import { isExported, setup } from "./engine.js";
import { isEmbedded } from "./engines/packed.js";
import { describeRules, mapRules } from "./geometry.js";
import { bare, emptyPuzzle, hasMap, holds, puzzleOf, range } from "./puzzle.js";
import { t } from "./text/language.js";
import { whole } from "./text/numbers.js";
import { warn } from "./ui/notices.js";

const DEFAULT_SPEED = 4;
export const SPEEDS = [0.5, 1, 2, DEFAULT_SPEED, 8, 20, 60, 250, 1000, 4000, 20000];

/** @type {Metric[]} */
export const METRICS = ["placements", "boards", "seconds"];

/** @type {View[]} */
export const TABS = ["watch", "play", "regions", "compare", "code"];

/** The most that each option of a local search may be. @type {Walk} */
export const WALK_LIMITS = { seed: Number.MAX_SAFE_INTEGER, sideways: 1e6, restarts: 1e6 };

/** Small enough for a first game, and large enough to be one. */
const FIRST_GAME_N = 7;

const BOARD_FIELDS = ["queens", "blocked", "sums", "differences", "rules", "regions"];

/** The fields of an address. Whatever cannot be used is named, and takes its default. */
class Fields {
  /** @param {string} query */
  constructor(query) {
    this.given = new URLSearchParams(query);
  }

  /**
   * @template Value
   * @param {string} name
   * @param {Value} fallback
   * @param {(text: string) => Value | undefined} parse
   */
  read(name, fallback, parse) {
    const text = this.given.get(name);
    const value = text === null ? fallback : parse(text);
    if (value !== undefined) return value;
    const isSize = name === "n" || name === "size";
    warn(isSize ? t.problems.size(1, setup.maxN) : t.problems.address(name));
    return fallback;
  }

  /** A whole number, or 0. @type {(name: string, least: number, most: number) => number} */
  number(name, least, most) {
    return this.read(name, 0, (text) => whole(text, least, most));
  }

  /**
   * @template {string} Value
   * @param {string} name
   * @param {Value[]} values
   * @param {Value} fallback
   */
  oneOf(name, values, fallback) {
    return this.read(name, fallback, (text) => values.find((value) => value === text));
  }

  /**
   * @template Item
   * @param {string} name
   * @param {(text: string) => Item | undefined} parse
   * @returns {Item[]}
   */
  list(name, parse) {
    return this.read(name, [], (text) => parseList(text, parse));
  }
}

/**
 * The board that the fields describe, if they describe one.
 * @param {Fields} fields
 */
function readBoard(fields) {
  const impliesSize = !fields.given.has("n") && BOARD_FIELDS.some((name) => fields.given.has(name));
  const n = impliesSize ? setup.puzzle.n : fields.number("n", 1, setup.maxN);
  if (n === 0) return undefined;

  const squares = (/** @type {string} */ name) => fields.list(name, (text) => parseSquare(text, n));
  const queens = squares("queens");
  const blocked = squares("blocked");
  const regions = fields.read("regions", [], (text) => parseMap(text, n));
  const rulesWithoutMap = setup.rules.filter(({ needAMap }) => !needAMap).map(({ name }) => name);
  return puzzleOf({
    n,
    queens,
    blocked,
    sums: fields.list("sums", (text) => whole(text, 0, 2 * n - 2)),
    differences: fields.list("differences", (text) => whole(text, 1 - n, n - 1)),
    rules: regions.length > 0 ? mapRules() : fields.oneOf("rules", rulesWithoutMap, "standard"),
    regions,
    clues: squares("clues").filter((clue) => holds(queens, clue) || holds(blocked, clue)),
    crosses: squares("crosses").filter((cross) => !holds(queens, cross)),
  });
}

/** A board from the text that `boardQuery` wrote. @param {string | null} query */
export const boardFrom = (query) => readBoard(new Fields(query ?? ""));

/**
 * @param {Partial<Record<BoardKey, Puzzle>>} earlier the boards to keep where the address is silent
 * @returns {State}
 */
export function readAddress(earlier) {
  const [path, query = ""] = location.hash.slice(1).split("?");
  const fields = new Fields(query);
  const view = readView(path, query);
  const board = isExported ? undefined : readBoard(fields);
  const methods = isExported ? setup.methods : [...setup.methods, ...setup.localMethods];
  const isGame = view === "regions";
  return {
    view,
    puzzle: (isGame ? earlier.puzzle : board) ?? puzzleOf(setup.puzzle),
    game: (isGame && board ? asGame(board) : earlier.game) ?? emptyPuzzle(FIRST_GAME_N),
    size: fields.number("size", 1, setup.maxN),
    method: fields.oneOf("method", methods, setup.method),
    walk: {
      seed: fields.number("seed", 0, WALK_LIMITS.seed),
      sideways: fields.number("sideways", 0, WALK_LIMITS.sideways),
      restarts: fields.number("restarts", 0, WALK_LIMITS.restarts),
    },
    step: fields.number("step", 0, setup.maxSteps),
    stop: fields.number("stop", 0, setup.maxSteps),
    speed: fields.read("speed", DEFAULT_SPEED, parseSpeed),
    play: fields.given.get("play") === "1",
    all: fields.given.get("all") === "1",
    counts: fields.given.get("counts") !== "0",
    metric: fields.oneOf("metric", METRICS, METRICS[0]),
    program: fields.given.get("program") ?? "",
  };
}

/**
 * @param {string} path
 * @param {string} query
 * @returns {View}
 */
function readView(path, query) {
  if (isExported) return isEmbedded("debugged") ? "code" : "watch";
  if (path === "home") return path;
  const unnamed = setup.opensOnSearch || query !== "" ? "watch" : "home";
  return TABS.find((view) => view === path) ?? unnamed;
}

/** The game has no blocks and no clues. @param {Puzzle} board */
export function asGame(board) {
  if (!hasMap(board)) return emptyPuzzle(board.n);
  return { ...bare(board), queens: board.queens, crosses: board.crosses };
}

/** @param {State} state */
export function writeAddress(state) {
  const board = state.view === "regions" ? state.game : state.puzzle;
  const others = queryOf({
    size: state.size,
    method: state.method,
    ...state.walk,
    step: state.step,
    stop: state.stop,
    speed: state.speed !== DEFAULT_SPEED && state.speed,
    all: state.all && "1",
    counts: !state.counts && "0",
    metric: state.metric !== METRICS[0] && state.metric,
    program: encodeURIComponent(state.program),
  });
  return `#${state.view}?${isExported ? others : `${boardQuery(board)}&${others}`}`;
}

/** @param {Puzzle} puzzle */
export function boardQuery(puzzle) {
  const squares = (/** @type {Square[]} */ all) => all.map((square) => square.join(".")).join();
  const goesWithoutSaying = hasMap(puzzle) || describeRules(puzzle.rules)?.areStandard;
  return queryOf({
    n: puzzle.n,
    queens: squares(puzzle.queens),
    blocked: squares(puzzle.blocked),
    sums: puzzle.sums.join(),
    differences: puzzle.differences.join(),
    rules: !goesWithoutSaying && puzzle.rules,
    regions: encodeURIComponent(puzzle.regions.join("")),
    clues: squares(puzzle.clues),
    crosses: squares(puzzle.crosses),
  });
}

/** Leaves out what is empty, 0 or false. @param {Record<string, unknown>} fields */
function queryOf(fields) {
  const present = Object.entries(fields).filter(([, value]) => value);
  return present.map(([name, value]) => `${name}=${value}`).join("&");
}

/** @param {string} text */
function parseSpeed(text) {
  const speed = Number(text);
  return speed > 0 ? Math.min(speed, Math.max(...SPEEDS)) : undefined;
}

/**
 * @param {string} text
 * @param {number} n
 * @returns {Square | undefined}
 */
function parseSquare(text, n) {
  const [column, row, ...rest] = text.split(".").map((index) => whole(index, 0, n - 1));
  if (column === undefined || row === undefined || rest.length > 0) return undefined;
  return [column, row];
}

/**
 * The rows of a map of n regions, from a character for each square.
 * @param {string} text
 * @param {number} n
 */
function parseMap(text, n) {
  const names = [...text];
  const hasInvisibleName = /[\s\p{C}]/u.test(text);
  if (names.length !== n * n || new Set(names).size !== n || hasInvisibleName) return undefined;
  return range(n).map((row) => names.slice(row * n, row * n + n).join(""));
}

/**
 * The different items of a list with commas.
 * @template Item
 * @param {string} text
 * @param {(text: string) => Item | undefined} parse
 */
function parseList(text, parse) {
  /** @type {Map<string, Item>} */
  const items = new Map();
  for (const part of text ? text.split(",") : []) {
    const item = parse(part);
    if (item === undefined) return undefined;
    items.set(String(item), item);
  }
  return [...items.values()];
}
