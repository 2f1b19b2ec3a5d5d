// English. Squares and boards arrive as text, and numbers as numbers.

import { compact, duration, grouped, size } from "./numbers.js";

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
  /** A message of the engines, as a sentence of its own. */
  sentence: /** @type {OfText} */ ((text) => `${capital(text)}.`),
  views: {
    label: "Views",
    home: "Home",
    watch: "Watch",
    play: "Play",
    regions: "Regions",
    compare: "Compare",
    code: "Code",
  },
  home: {
    puzzle: "Put n queens on an n by n board, so that no two share a row, a column or a diagonal.",
    picture: "A solution for eight queens",
    ways: {
      watch: { title: "Watch a search", text: "See a computer solve it, one step at a time." },
      regions: {
        title: "Play a puzzle",
        text: "One queen in each colour. Start with an easy one.",
      },
      code: {
        title: "Check my program",
        text: "Learn whether it is right, and where it goes wrong.",
      },
    },
  },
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
  meanings: {
    placements: "queens tried",
    boards: "with all n queens",
    solutions: "found so far",
    steps: "moves tried",
    attacks: "0 is a solution",
  },
  /**
   * The names of the values that options take, where they need one.
   * @type {Record<string, string>}
   */
  values: {},
  units: {
    row: /** @type {OfNumber} */ ((row) => `row ${row}`),
    column: /** @type {OfNumber} */ ((column) => `column ${column}`),
    region: /** @type {OfText} */ ((colour) => `the ${colour} region`),
    regionAt: /** @type {OfTexts} */ ((colour, square) => `the ${colour} region at ${square}`),
    colours: {
      orange: "orange",
      blue: "blue",
      green: "green",
      red: "red",
      purple: "purple",
      yellow: "yellow",
      grey: "grey",
      pink: "pink",
      brown: "brown",
      white: "white",
      teal: "teal",
      olive: "olive",
      "dark-blue": "dark blue",
      mint: "mint",
      magenta: "magenta",
    },
  },
  faults: {
    share: /** @type {(first: string, second: string, unit: string) => string} */ (
      (first, second, unit) => `The queens on ${first} and ${second} are both in ${unit}.`
    ),
    touch: /** @type {OfTexts} */ (
      (first, second) => `The queens on ${first} and ${second} touch.`
    ),
    attack: /** @type {OfTexts} */ (
      (first, second) => `The queens on ${first} and ${second} attack each other.`
    ),
  },

  /** Which of a message's wordings to show. */
  wording: /** @type {"en" | "zh"} */ ("en"),
  /** The field for each option that a message may mention. @type {Record<string, string>} */
  fields: {
    from: "Notation",
    base: "Count from",
    by: "Index",
    size: "Size",
    first: "First pairs",
    rules: "Rules",
    header: "Header line",
    encoding: "File’s encoding",
    expect: "Asked for",
    call: "Function to call",
    seed: "Seed",
    sideways: "Sideways",
    restarts: "Restarts",
  },
  option: /** @type {(field: string, value?: string) => string} */ (
    (field, value) => (value ? `“${field}: ${value}”` : `“${field}”`)
  ),

  problems: {
    size: /** @type {OfNumbers} */ (
      (least, most) => `The size must be from ${least} to ${most} here.`
    ),
    number: /** @type {(field: string, most: number) => string} */ (
      (field, most) => `“${field}” is a whole number from 0 to ${grouped(most)}.`
    ),
    large: /** @type {OfNumber} */ (
      (bytes) => `That is too much text: the limit is ${size(bytes)}.`
    ),
    unreadable: "The browser could not read that file.",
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
      "Each number is the attacking pairs left if that column’s queen moved there. The best moves are ringed, if any helps.",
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
    play: "Start",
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
    end: "end",
    found: "The solutions found",
    goToFound: "go to the step that found it",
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
    start: "Nothing has been tried yet. Start the search, or go one step at a time.",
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
    fewest: /** @type {(unit: string, squares: number) => string} */ (
      (unit, squares) => `${capital(unit)} has the fewest squares left (${squares}).`
    ),
    tie: /** @type {(others: number, how: string) => string} */ (
      (others, how) => `It ties with ${some(others, "other")}, and ${how} is taken.`
    ),
    ties: { leftmost: "the leftmost", most_central: "the most central" },
    tryThere: /** @type {OfText} */ ((square) => `A queen goes on ${square}.`),
    firstOnShow: "The board shows the first.",
    moves: {
      givensMove: "It starts from your queens, and may move them too.",
      chanceWon: /** @type {(harm: number, chance: string) => string} */ (
        (harm, chance) =>
          `That adds ${some(harm, "attack")}, and is accepted, with a chance of ${chance}.`
      ),
      chanceLost: /** @type {(harm: number, chance: string) => string} */ (
        (harm, chance) => `It would add ${some(harm, "attack")}, and had a chance of ${chance}.`
      ),
      tryAgain: "That proves nothing: try another start.",
      none: /** @type {OfNumber} */ (
        (n) => `No solution exists for n = ${n}, so no start can find one.`
      ),
      start: "The search starts from a full board. Start it, or go one step at a time.",
      move: /** @type {OfTexts} */ ((from, to) => `Move the queen from ${from} to ${to}.`),
      stay: /** @type {OfText} */ (
        (square) => `The queen on ${square} has no better row, and stays.`
      ),
      sideways: /** @type {OfTexts} */ (
        (from, to) => `No move helps, so go sideways, from ${from} to ${to}.`
      ),
      refuse: /** @type {OfTexts} */ ((from, to) => `The move from ${from} to ${to} is refused.`),
      temperature: /** @type {OfText} */ ((degrees) => `The temperature is ${degrees}.`),
      restart: "No move helps, so start again from a random board.",
      breed: "A new generation. The board is its fittest.",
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
    download: "Download this view as SVG",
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
    tools: { queens: "Queen", crosses: "Cross", blocked: "Block" },
    undo: "Undo",
    redo: "Redo",
    clear: "Clear",
    empty: "Empty board",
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
    locked:
      "That is one of the puzzle’s clues, so it stays. “Empty board” takes off the clues too.",
    zoom: "Zoom in",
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
      forbidden: /** @type {OfText} */ ((square) => `No queen may stand on ${square}.`),
      runOut: /** @type {OfText} */ ((unit) => `${capital(unit)} has no free square left.`),
      crosses: "One of your crosses is on a square that needs a queen.",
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
          `The free squares of ${unit} all lie in ${other}, so no other square there can have a queen.`
      ),
      cleared: /** @type {OfText} */ (
        (unit) => `A queen on a dashed square would attack every free square of ${unit}.`
      ),
      cross: "Cross them out",
      attacked: /** @type {OfTexts} */ (
        (square, attacker) =>
          `The queen on ${square} is attacked from ${attacker}, so one of them must go.`
      ),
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

  regions: {
    how: "Tap once for a cross and twice for a queen. Drag to cross out a run.",
    tapAgain: "A cross rules a square out. Tap it again for a queen.",
    making: "Making a puzzle…",
    progress: /** @type {OfNumbers} */ ((queens, n) => `${queens} of ${n} queens placed.`),
    solved: /** @type {OfText} */ ((time) => `Solved in ${time}!`),
    next: "Next puzzle",
    share: "Share this puzzle",
    shared: "Copied a link to the unsolved puzzle.",
  },

  code: {
    yours: "Your program",
    choose: "Exercises and broken programs",
    programs: {
      "": "My program",
      all: "Exercise: print all solutions",
      givens: "Exercise: some queens are given",
      aliased: "Mend it: a matrix",
      "never-reset": "Mend it: a list",
      "over-givens": "Mend it: nested loops",
    },
    task: "Task: a size, or a board",
    anyTask: "automatic",
    run: "Run",
    stop: "Stop",
    reset: "Start over",
    privacy: "The program runs in this browser, and is sent nowhere.",
    invitation: "Type, paste or open a Python program that solves the puzzle, and press Run.",
    running: "Running… The first time, Python takes a few seconds to start.",
    stopped:
      "Python had to be stopped: the program was stuck in one operation, or took all the memory.",
    missing: /** @type {OfText} */ (
      (file) =>
        `Running Python needs the file ${file}, which is missing. Put it beside this page, or give it to “queens explore --code”. Meanwhile, what a program printed can be graded below.`
    ),
    verdict: "The verdict",
    what: "1. What is wrong",
    where: "2. Where",
    mend: "3. The mend",
    onLine: /** @type {(line: number, cause: string) => string} */ (
      (line, cause) => `Line ${line}: ${cause}.`
    ),
    lookAt: /** @type {OfNumber} */ ((line) => `Look at line ${line}.`),
    noCause: "No cause was found. Step through the run below to look for it.",
    firstWrong: "Go to the first wrong step",
    showMend: "Try it yourself first, or show the mend",
    noMend: "No small edit was found that makes the program pass.",
    mendLeftOut: "This replay holds no mend.",
    wasTested: "With this edit, the program passes every test.",
    accept: "Make this edit",
    now: "Your run",
    nextLine: /** @type {OfNumber} */ ((line) => `The program is at line ${line}.`),
    end: "The run ends here.",
    cut: "The replay ends here, though the run goes on.",
    variables: "Variables",
    boardIs: /** @type {OfText} */ ((name) => `This is your variable “${name}”.`),
    noBoard: "No variable was found that holds a board.",
  },

  grade: {
    title: "Is my program right?",
    note: "For a program in another language: run it yourself, and give what it printed.",
    label: "All that your program printed",
    expectations: { all: "all solutions", one: "one solution", count: "the count" },
    button: "Grade",
    file: "Grade a file",
    verdicts: { correct: "Correct: ", wrong: "Wrong: ", unclear: "Unclear: " },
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
    duration: /** @type {OfNumber} */ ((seconds) => duration(seconds, ["s", "ms", "µs", "ns"])),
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
      "A placement is a queen put on a square, attacked or not, and a full board has all n queens. The join, which “queens count” uses, pairs up half boards in bulk, so it places no queens.",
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
