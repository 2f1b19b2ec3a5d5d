// The state as an address, such as `#watch?n=8&queens=1.4,7.0&method=bitmask&step=12`.

import { isExported, setup } from "./engine.js";
import { holds, puzzleOf, range } from "./puzzle.js";
import { t } from "./text/language.js";
import { warn } from "./ui/notices.js";

const DEFAULT_SPEED = 4;
export const SPEEDS = [0.5, 1, 2, DEFAULT_SPEED, 8, 20, 60, 250, 1000, 4000, 20000];

/** @type {Metric[]} */
export const METRICS = ["placements", "boards", "seconds"];

/** An exported file has no engines to ask about other boards. @type {View[]} */
export const VIEWS = isExported ? ["watch"] : ["watch", "play", "compare"];

const BOARD_FIELDS = ["queens", "blocked", "sums", "differences", "rules", "regions"];
export const MOST_TRIES = 1_000_000;

/**
 * Whatever cannot be used is named, and takes its default.
 * @returns {State}
 */
export function readAddress() {
  const given = new URLSearchParams(location.hash.split("?")[1]);
  /**
   * @template Value
   * @param {string} name
   * @param {Value} fallback
   * @param {(text: string) => Value | undefined} parse
   */
  const read = (name, fallback, parse) => {
    const text = given.get(name);
    const value = text === null ? fallback : parse(text);
    if (value === undefined)
      warn(name === "n" ? t.problems.size(setup.maxN) : t.problems.address(name));
    return value ?? fallback;
  };

  const usualN =
    !given.has("n") && BOARD_FIELDS.some((name) => given.has(name)) ? setup.puzzle.n : 0;
  const n = isExported ? 0 : read("n", usualN, (text) => whole(text, 1, setup.maxN));
  const squares = (/** @type {string} */ name) =>
    read(name, [], (text) => list(text, (item) => square(item, n)));
  const diagonals = (/** @type {string} */ name, /** @type {number} */ least) =>
    read(name, [], (text) => list(text, (item) => whole(item, least, least + 2 * n - 2)));
  const board = () => {
    const [queens, blocked, crosses] = ["queens", "blocked", "crosses"].map(squares);
    const clues = squares("clues").filter((clue) => holds([...queens, ...blocked], clue));
    const regions = read("regions", [], (text) => map(text, n));
    const named = (/** @type {string} */ text) =>
      setup.rules.find((rules) => rules === text && rules !== "regions");
    const rules = regions.length > 0 ? "regions" : read("rules", "standard", named);
    const [sums, differences] = [diagonals("sums", 0), diagonals("differences", 1 - n)];
    return { n, queens, blocked, sums, differences, rules, regions, clues, crosses };
  };
  const methods = isExported ? setup.methods : [...setup.methods, ...setup.localMethods];
  const tries = (/** @type {string} */ name) => read(name, 0, (text) => whole(text, 0, MOST_TRIES));
  return {
    view: VIEWS.find((view) => location.hash.split("?")[0] === `#${view}`) ?? "watch",
    puzzle: puzzleOf(n ? board() : setup.puzzle),
    method: read("method", setup.method, (text) => methods.find((method) => method === text)),
    luck: {
      seed: read("seed", 0, (text) => whole(text, 0, Number.MAX_SAFE_INTEGER)),
      sideways: tries("sideways"),
      restarts: tries("restarts"),
    },
    step: read("step", 0, (text) => whole(text, 0, setup.maxSteps)),
    stop: read("stop", 0, (text) => whole(text, 0, setup.maxSteps)),
    speed: read("speed", DEFAULT_SPEED, (text) =>
      +text > 0 ? Math.min(+text, Math.max(...SPEEDS)) : undefined,
    ),
    play: given.get("play") === "1",
    all: given.get("all") === "1",
    counts: given.get("counts") !== "0",
    metric: read("metric", METRICS[0], (text) => METRICS.find((metric) => metric === text)),
  };
}

/** @param {State} state */
export function writeAddress({
  view,
  puzzle,
  method,
  luck,
  step,
  stop,
  speed,
  all,
  counts,
  metric,
}) {
  const squares = (/** @type {Square[]} */ all) => all.map((square) => square.join(".")).join();
  const board = {
    n: puzzle.n,
    queens: squares(puzzle.queens),
    blocked: squares(puzzle.blocked),
    sums: puzzle.sums.join(),
    differences: puzzle.differences.join(),
    rules: puzzle.rules !== "standard" && puzzle.rules !== "regions" && puzzle.rules,
    regions: encodeURIComponent(puzzle.regions.join("")),
    clues: squares(puzzle.clues),
    crosses: squares(puzzle.crosses),
  };
  const fields = {
    ...(isExported ? {} : board),
    method,
    ...luck,
    step,
    stop,
    speed: speed !== DEFAULT_SPEED && speed,
    all: all && "1",
    counts: !counts && "0",
    metric: metric !== METRICS[0] && metric,
  };
  const present = Object.entries(fields).filter(([, value]) => value);
  return `#${view}?${present.map((field) => field.join("=")).join("&")}`;
}

/**
 * @param {string} text
 * @param {number} least
 * @param {number} most
 */
export function whole(text, least, most) {
  return /^-?\d+$/.test(text) && +text >= least && +text <= most ? +text : undefined;
}

/**
 * @param {string} text
 * @param {number} n
 * @returns {Square | undefined}
 */
function square(text, n) {
  const [column, row, ...rest] = text.split(".").map((index) => whole(index, 0, n - 1));
  return column === undefined || row === undefined || rest.length > 0 ? undefined : [column, row];
}

/**
 * The rows of a map of n regions, from a character for each square.
 * @param {string} text
 * @param {number} n
 */
function map(text, n) {
  const names = [...text];
  if (names.length !== n * n || new Set(names).size !== n || /[\s\p{C}]/u.test(text))
    return undefined;
  return range(n).map((row) => names.slice(row * n, row * n + n).join(""));
}

/**
 * @template Item
 * @param {string} text
 * @param {(text: string) => Item | undefined} parse
 */
function list(text, parse) {
  const items = text ? text.split(",").map(parse) : [];
  const different = new Map(items.map((item) => [String(item), /** @type {Item} */ (item)]));
  return items.includes(undefined) ? undefined : [...different.values()];
}
