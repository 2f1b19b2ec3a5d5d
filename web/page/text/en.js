// English. Squares and boards arrive as text, and numbers as numbers.

import { compact, duration, grouped } from "./numbers.js";

/**
 * @param {number} number
 * @param {string} one
 */
const some = (number, one, many = `${one}s`) => `${grouped(number)} ${number === 1 ? one : many}`;

/** @param {string} text */
const capital = (text) => String(text).replace(/^./, (first) => first.toUpperCase());

/** @typedef {(number: number) => string} OfNumber */
/** @typedef {(first: number, second: number) => string} OfNumbers */
/** @typedef {(text: string) => string} OfText */
/** @typedef {(first: string, second: string) => string} OfTexts */

export const en = {
  tag: "en",
  name: "English",
  wordGap: " ",
  title: "Queens explorer",
  views: { label: "Views", watch: "Watch", play: "Play", compare: "Compare" },
  replay: "Replay",
  copyLink: "Copy a link to this moment",
  copied: "Copied.",
  theme: "Switch between light and dark",
  dismiss: "Dismiss",
  working: "Working…",
  more: "Show more",
  size: { label: "Board size", smaller: "Smaller board", larger: "Larger board" },
  method: "Method",
  /** @type {Record<Contender, string>} */
  methods: {
    exhaustive: "Exhaustive",
    matrix: "Matrix",
    backtrack: "Backtrack",
    bitmask: "Bitmask",
    join: "Join",
    permutations: "Permutations",
    "forward-checking": "Forward checking",
    mrv: "MRV",
    "dancing-links": "Dancing links",
    "hill-climbing": "Hill climbing",
    "min-conflicts": "Min-conflicts",
    annealing: "Annealing",
    genetic: "Genetic",
  },
  /** @type {Record<string, string>} */
  families: {
    boards: "Full boards",
    backtracking: "Backtracking",
    lookahead: "Looking ahead",
    local: "Local search",
  },
  /** @type {Record<Method, string>} */
  ideas: {
    exhaustive: "Tries every full board, and only then looks for attacks.",
    matrix: "Backtracks on a grid of 0 and 1, walking each line to test a square.",
    permutations:
      "Tries every board with one queen in each row, and only then looks at the diagonals.",
    "forward-checking":
      "Keeps the rows left in every column, and backs up as soon as one runs out.",
    mrv: "Checks forward, and fills the column with the fewest rows left first.",
    "dancing-links":
      "Covers each column and row once, taking the one with the fewest squares first.",
    "hill-climbing": "Makes the move that leaves the fewest attacks, until none helps.",
    "min-conflicts": "Starts greedily, then moves an attacked queen to her safest row.",
    annealing: "Tries random moves, and accepts bad ones less and less as it cools.",
    genetic: "Breeds boards: those with fewer attacks have more children.",
    backtrack: "Fills one column at a time, and backs up when it is stuck.",
    bitmask: "Backtracks on three bit masks, so it never tries an attacked square.",
  },
  costs: {
    placements: "Placements",
    boards: "Full boards",
    solutions: "Solutions",
    seconds: "Time",
    steps: "Steps",
    attacks: "Attacking pairs",
  },

  /** Which of a message's wordings to show. */
  code: /** @type {"en" | "zh"} */ ("en"),
  /** The field for each option that a message may mention. @type {Record<string, string>} */
  fields: {
    from: "Notation",
    base: "Count from",
    by: "Index",
    size: "Size",
    first: "First pairs",
    rules: "Rules",
    expect: "Asked for",
    seed: "Seed",
    sideways: "Sideways",
    restarts: "Restarts",
  },
  option: /** @type {(field: string, value?: string) => string} */ (
    (field, value) => (value ? `“${field}: ${value}”` : `“${field}”`)
  ),

  problems: {
    size: /** @type {OfNumber} */ ((most) => `The explorer takes boards of size 1 to ${most}.`),
    large: /** @type {OfNumber} */ (
      (kib) => `That is too much text: a request may be at most ${kib} KiB.`
    ),
    time: /** @type {OfNumber} */ (
      (seconds) => `That took over ${seconds} s, the limit for one request. Try a smaller board.`
    ),
    raiseTime: " “queens explore --time-limit” allows longer.",
    crash:
      "The engines stopped unexpectedly, and have been started again. Try once more, or on a smaller board.",
    invalid: /** @type {OfText} */ ((cause) => `That did not work: ${cause}`),
    address: /** @type {OfText} */ (
      (name) => `The address has a value for “${name}” that cannot be used.`
    ),
    step: /** @type {OfNumber} */ (
      (most) => `A step is a whole number from 0 to ${grouped(most)}.`
    ),
    offline:
      "The server does not answer. This page goes on as soon as “queens explore” runs again.",
    clipboard: "The browser did not allow copying. Select the text and copy it by hand.",
  },

  board: {
    label: /** @type {(n: number, queens: string) => string} */ (
      (n, queens) => `${n} by ${n} board, ${queens ? `with queens on ${queens}` : "empty"}`
    ),
    square: /** @type {OfNumbers} */ ((column, row) => `column ${column}, row ${row}`),
    completions: /** @type {OfNumber} */ ((count) => some(count, "completion")),
    queen: "queen",
    given: "given queen",
    attacked: "attacked",
    blocked: "blocked",
    faulty: "in conflict",
    crossed: "crossed out",
    region: /** @type {OfText} */ ((name) => `region ${name}`),
    rejected: "rejected",
    free: "free",
  },

  watch: {
    ownBoard: "Starting from your board",
    clearBoard: "Start empty",
    setQueens: "Set queens in Play",
    moreMethods: "More methods",
    anotherStart: "Another start",
    standardOnly: "These methods know only the standard rules.",
    queensOnly: "A local search takes at most one queen in each column, and no blocked squares.",
    outOfReach: /** @type {OfTexts} */ (
      (boards, most) =>
        `There are ${boards} boards, and all after the first ${most} are out of reach.`
    ),
    randomCode: "Python has its own random numbers, so it will make other moves.",
    numbersNote:
      "Each number is the attacking pairs left if that column’s queen moved there. The best moves are ringed.",
    domainsNote: "Each column keeps the rows that no queen attacks. One that has run out shows ×.",
    optionsNote:
      "How many squares could still cover each column and each row. One that has run out shows ×.",
    population: "The population",
    populationNote: "The fittest come first, each with its attacking pairs.",
    crossover: "A crossover",
    crossoverNote:
      "The last child has its mother’s rows up to a cut, then its father’s. A mutation is boxed.",
    family: ["mother", "father", "child"],
    curve: "Attacking pairs over time",
    curveNote: "Steps run from left to right. Click the curve to go to that moment.",
    controls: "Playback",
    first: "Go to the start",
    back: "Step back",
    play: "Play",
    pause: "Pause",
    forward: "Step forward",
    nextSolution: "Next solution",
    last: "Go to the end",
    scrub: "Position in the search",
    step: "Step",
    of: /** @type {OfNumber} */ ((total) => `of ${grouped(total)}`),
    ofMore: /** @type {OfNumber} */ ((known) => `of ${grouped(known)}+`),
    speed: "Speed",
    rate: /** @type {OfNumber} */ ((speed) => `${some(speed, "step")}/s`),
    keys: {
      play: "play or pause",
      step: "step",
      solution: "next solution",
      ends: "start, end",
      speed: "speed",
    },
    space: "Space",
    searching: "Searching ahead…",
    outOfTime: /** @type {OfNumbers} */ (
      (seconds, step) =>
        `The search is too long for one request: in ${seconds} s it reached step ${grouped(step)}. Ask again to go on.`
    ),
    noMoreSolutions: "There are no more solutions, so this is the end of the search.",
    now: "What just happened",
    code: "In Python",
    marks: {
      start: "start",
      place: "place",
      reject: "reject",
      discard: "discard",
      solution: "solution",
      back_up: "back up",
      run_out: "run out",
      move: "move",
      sideways: "sideways",
      refuse: "refuse",
      restart: "restart",
      breed: "breed",
      stuck: "stuck",
    },
    data: {
      list: "The list",
      matrix: "The matrix",
      masks: "The masks",
      domains: "The rows left",
      options: "The items",
    },
    column: "column",
    row: "row",
    listNote: "The index is the column, and the value is its queen’s row.",
    matrixNote: "A 1 is a queen.",
    masksNote: /** @type {OfNumber} */ (
      (column) => `Each bit is a row of column ${column}, the next to fill.`
    ),
    masksFull: "The board is full, so nothing is left to try.",
  },

  steps: {
    start: "Nothing has been tried yet. Press play, or go one step at a time.",
    place: /** @type {OfText} */ ((square) => `${square} is safe, so a queen goes there.`),
    reject: /** @type {OfTexts} */ ((square, cause) => `Try ${square}: it ${cause}.`),
    discard: /** @type {OfTexts} */ (
      (square, cause) => `Discard this board: the queen on ${square} ${cause}.`
    ),
    solution: /** @type {(number: number, board: string) => string} */ (
      (number, board) => `Solution ${grouped(number)}: ${board}. No queen attacks another.`
    ),
    backUp: /** @type {OfText} */ (
      (square) => `Nothing is left to try after ${square}: back up, and take it off.`
    ),
    attacked: /** @type {OfTexts} */ (
      (queen, line) => `is attacked by the queen on ${queen}, along ${line}`
    ),
    lines: {
      column: "its column",
      row: "its row",
      rising: "a rising diagonal",
      falling: "a falling diagonal",
    },
    runOut: /** @type {OfText} */ (
      (line) => `${capital(line)} has no square left, so this branch is a dead end.`
    ),
    moves: {
      start: "The search starts from a full board. Press play, or go one step at a time.",
      move: /** @type {OfTexts} */ ((from, to) => `Move the queen from ${from} to ${to}.`),
      stay: /** @type {OfText} */ (
        (square) => `The queen on ${square} has no better row, and stays.`
      ),
      sideways: /** @type {OfTexts} */ (
        (from, to) => `No move helps, so go sideways, from ${from} to ${to}.`
      ),
      refuse: /** @type {OfTexts} */ (
        (from, to) => `Moving from ${from} to ${to} would add attacks, and chance says no.`
      ),
      temperature: /** @type {OfNumber} */ ((degrees) => `The temperature is ${degrees}.`),
      restart: "No move helps, so start again from a random board.",
      breed: "A new generation. The board is its fittest.",
      stuck:
        "The search is stuck. This board is no solution, though there may well be one: try another start.",
      solution: /** @type {OfText} */ ((board) => `Solved: ${board}. No queen attacks another.`),
    },
    blocked: "is on a blocked square",
    excluded: "is on an excluded diagonal",
    over: /** @type {OfNumber} */ (
      (count) => `The search is over, with ${some(count, "solution")}.`
    ),
    cut: "The replay ends here, though the search goes on.",
  },

  tree: {
    title: "Search tree",
    label: "The search tree. The buttons below it go to each queen of the current branch.",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    whole: "Whole tree",
    branch: "Current branch",
    root: "start",
    placed: "queen, with its row",
    placedAt: "queen, with its column and row",
    depth: "depth",
    pruned: "pruned",
    discarded: "discarded",
    deadEnd: "dead end",
    solution: "solution",
    help: "Click a node to go to that moment. Drag to look around.",
    window: /** @type {OfNumbers} */ (
      (first, last) => `Showing steps ${grouped(first)} to ${grouped(last)}.`
    ),
    node: /** @type {(step: number, what: string) => string} */ (
      (step, what) => `Step ${grouped(step)}: ${what}`
    ),
  },

  play: {
    tool: "A click places",
    tools: { queen: "Queen", cross: "Cross", block: "Block" },
    undo: "Undo",
    redo: "Redo",
    clear: "Clear",
    puzzle: "New puzzle",
    /** @type {Record<Rules, string>} */
    rules: {
      standard: "Standard rules",
      regions: "Colour regions",
      torus: "Torus",
      superqueens: "Superqueens",
    },
    /** @type {Record<Rules, string>} */
    laws: {
      standard: "One queen in each row and column, and no two on a diagonal.",
      regions: "One queen in each row, column and region. No two may touch, even at a corner.",
      torus: "The diagonals wrap round: one that leaves at the top comes back at the bottom.",
      superqueens: "Each queen also attacks as a knight does.",
    },
    level: "Difficulty",
    anyLevel: "any",
    levels: { easy: "easy", medium: "medium", hard: "hard" },
    made: /** @type {OfText} */ ((level) => `A new puzzle: ${level}.`),
    noSuchPuzzle: /** @type {OfNumber} */ (
      (n) => `No puzzle of that difficulty was found for size ${n}. Try another size.`
    ),
    mapSizes: /** @type {OfNumbers} */ (
      (least, most) => `New maps of regions have sizes ${least} to ${most}.`
    ),
    locked:
      "That is one of the puzzle’s clues, so it stays. Clear takes off your moves, and then the clues.",
    zoom: "Zoom in",
    units: {
      region: "the outlined region",
      someRegion: "one region",
      row: /** @type {OfNumber} */ ((row) => `row ${row}`),
      column: /** @type {OfNumber} */ ((column) => `column ${column}`),
    },
    preset: "Example",
    board: "Your board",
    keys: {
      move: "move",
      queen: "queen",
      cross: "cross",
      block: "block",
      erase: "erase",
      hint: "hint",
      undo: "undo",
    },
    counts: "Show the completions of each free square",
    left: "Completions left",
    counting: "Counting…",
    many: "Many",
    unknown: "Unknown",
    tooMany: "The board can be finished, in too many ways to count within the time limit.",
    noSquareCounts: "There are too many completions to count for each square. Place a few queens.",
    toPlace: /** @type {OfNumbers} */ (
      (ways, queens) => `${ways === 1 ? "way" : "ways"} to place ${some(queens, "more queen")}`
    ),
    solved: "Solved! No queen attacks another.",
    reasons: {
      attack: /** @type {OfTexts} */ (
        (first, second) => `The queens on ${first} and ${second} attack each other.`
      ),
      forbidden: /** @type {OfText} */ ((square) => `No queen may stand on ${square}.`),
      column: /** @type {OfNumber} */ ((column) => `Column ${column} has no free square left.`),
      row: /** @type {OfNumber} */ ((row) => `Row ${row} has no free square left.`),
      torus: "A torus has solutions only where n shares no factor with 6, such as 5, 7, 11 and 13.",
      exhausted: "No queen is attacked, but there is no way to finish this board.",
    },
    hint: "Hint",
    hints: {
      place: /** @type {OfText} */ ((square) => `Try a queen on ${square}.`),
      remove: /** @type {OfText} */ (
        (square) => `Take the queen off ${square}, and the board can be finished.`
      ),
      clear: /** @type {OfText} */ (
        (squares) =>
          `Take off what you put on ${squares}, and the board can be finished. No fewer will do.`
      ),
      forced: /** @type {OfText} */ ((unit) => `${capital(unit)} has only one free square left.`),
      again: "Ask again to see it.",
      within: /** @type {OfTexts} */ (
        (unit, other) =>
          `${capital(unit)} lies wholly in ${other}, so no other square there can have a queen.`
      ),
      cleared: /** @type {OfText} */ (
        (unit) => `A queen on a dashed square would attack all that is left of ${unit}.`
      ),
      cross: "Cross them out",
      solved: "There is nothing left to do.",
      hopeless: "This board has no solution, wherever the queens stand.",
    },
    list: "List completions",
    noCompletions: "There are none.",
    watch: "Watch the search finish it",
    noPuzzle: /** @type {OfNumber} */ (
      (n) => `The ${n} by ${n} board has no solution, so it has no puzzle.`
    ),
    open: /** @type {OfText} */ ((board) => `Put ${board} on the board`),
  },

  paste: {
    title: "Paste a board",
    label: "A list, matrix, grid, chess squares, FEN, JSON or CSPLib file",
    load: "Load",
    file: "Open a file",
    options: "If it reads wrongly",
    detect: "detect",
    number: "Size and first pairs must be whole numbers.",
    loaded: /** @type {OfNumbers} */ (
      (n, queens) => `Loaded a board of size ${n}, with ${some(queens, "queen")}.`
    ),
    applied: /** @type {OfText} */ ((options) => `Read with ${options}.`),
    several: "More boards follow; this is the first.",
  },

  grade: {
    title: "Is my program right?",
    task: /** @type {OfNumbers} */ (
      (n, queens) =>
        `The task is the board as it stands: size ${n}, with ${some(queens, "queen")} given.`
    ),
    label: "All that your program printed",
    expectations: { all: "all solutions", one: "one solution", count: "the count" },
    button: "Grade",
    correct: "Correct: ",
    wrong: "Wrong: ",
    firstWrong: "The first wrong board",
  },

  trials: {
    title: "Trials",
    invitation: "One run may be lucky. Run many, each from a seed of its own.",
    howMany: "How many runs",
    runs: /** @type {OfNumber} */ ((count) => some(count, "run")),
    button: "Run",
    share: /** @type {OfTexts} */ ((share, error) => `${share}% ± ${error}% are solved.`),
    steps: /** @type {OfTexts} */ (
      (solved, stuck) => `Mean steps: ${solved} when solved, ${stuck} when stuck.`
    ),
    solved: "Solved",
    stuck: "Stuck",
    key: "Solid bars are solved, and striped ones stuck.",
    tooMany: "That took too long. Try fewer runs.",
  },

  copy: {
    title: "Copy or download",
    format: "Format",
    text: "The board as text",
    copy: "Copy",
    download: "Download",
  },

  compare: {
    all: "All methods",
    amount: compact,
    duration: /** @type {OfNumber} */ ((seconds) => duration(seconds, ["s", "ms", "µs"])),
    race: "The race",
    raceNote:
      "Every method gets the same number of placements. The clock speeds up, and the bars are on a log scale.",
    again: "Race again",
    finish: "Skip to the finish",
    running: "Searching",
    place: /** @type {OfNumber} */ (
      (place) => `Finished ${place}${["st", "nd", "rd"][place - 1] ?? "th"}`
    ),
    skipped: "Skipped: it would take too long",
    timedOut: "It ran out of time here",
    table: /** @type {OfNumber} */ ((n) => `The cost at n = ${n}`),
    tableNote:
      "A placement is a queen put on a square, attacked or not. The join, which “queens count” uses, pairs up half boards in bulk, so it places no queens.",
    chart: "How the cost grows",
    metric: "Measure",
    chartLabel: /** @type {OfText} */ (
      (metric) => `${metric} against n, on a log scale. The table below has the numbers.`
    ),
    chartNote:
      "On this log scale, a straight line is exponential growth. Matrix and Backtrack take the same steps.",
    numbers: "The numbers",
  },

  gallery: {
    title: "Solutions by symmetry",
    note: "Turning or reflecting a solution gives another. Pick one to open it on the board.",
    totals: /** @type {OfNumbers} */ (
      (solutions, families) =>
        `${some(solutions, "solution")} in ${some(families, "family", "families")}.`
    ),
    none: "This board has no solution.",
    family: /** @type {OfNumber} */ ((number) => `Family ${number}`),
    members: /** @type {OfNumber} */ ((count) => some(count, "board")),
    symmetric: "symmetric",
    symmetries: {
      identity: "first",
      quarter: "turned 90°",
      half: "turned 180°",
      threeQuarters: "turned 270°",
      mirror: "mirrored ↔",
      flip: "flipped ↕",
      transpose: "reflected ╲",
      antiTranspose: "reflected ╱",
    },
  },
};
