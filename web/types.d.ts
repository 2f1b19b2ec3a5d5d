// What the page and the engines say to each other (src/request/explorer/), and the page's own state.

/** Column and row, from 0. */
type Square = [number, number];

interface Puzzle {
  n: number;
  /** In the order that they were placed. */
  queens: Square[];
  blocked: Square[];
  /** The excluded values of column + row, and of column - row. */
  sums: number[];
  differences: number[];
  rules: Rules;
  /** A text for each row, under the rules of regions. */
  regions: string[];
  /** Only the page keeps these: the queens and blocks that are locked, and the player's crosses. */
  clues: Square[];
  crosses: Square[];
}

type Rules = "standard" | "torus" | "superqueens" | "regions";
type Difficulty = "easy" | "medium" | "hard";
/** A puzzle as the engines send it. */
type Parts = Omit<Puzzle, "clues" | "crosses">;

/** What a local search takes beside its board. */
interface Luck {
  seed: number;
  sideways: number;
  restarts: number;
}

interface Search {
  puzzle: Puzzle;
  method: Method;
  luck: Luck;
}

/** The page knows a method only by its description in the setup. */
type Method = string;
/** A method, or "join". */
type Contender = string;
type Moves = "boards" | "tries" | "placements" | "shifts";
type LocalAction = "move" | "sideways" | "refuse" | "restart" | "breed" | "stuck";
type Action =
  LocalAction | "run_out" | "start" | "place" | "reject" | "discard" | "solution" | "back_up";
type Obstacle = "column" | "row" | "rising" | "falling" | "blocked" | "excluded";
type Symmetry =
  | "identity"
  | "quarter"
  | "half"
  | "threeQuarters"
  | "mirror"
  | "flip"
  | "transpose"
  | "antiTranspose";

/** An error or a note. In the English template, `{n}` is a value and `{--base 1}` an option. */
/** Finished text, or an option that the page names after its field. */
type Piece = string | { name: string; value: string | null };

interface Message {
  kind: string;
  pieces: { en: Piece[]; zh: Piece[] };
  line: number | null;
  character: number | null;
}

type Reply = { answer: unknown } | { refusal: Message };
type Transport = (question: { ask: string }, signal?: AbortSignal) => Promise<Reply>;

interface Setup {
  puzzle: Parts;
  method: Method;
  methods: Method[];
  localMethods: Method[];
  rules: Rules[];
  formats: string[];
  notations: string[];
  descriptions: Record<
    Method,
    {
      family: string;
      moves: Moves;
      data: string;
      python: string;
      isInOrder?: boolean;
      isUsual?: boolean;
    }
  >;
  maxN: number;
  maxBytes: number;
  maxSteps: number;
  pageSteps: number;
  seconds: number;
}

type PackedFrame = [
  action: Action,
  square: Square | null,
  obstacle: [Obstacle, Square | null] | null,
  board: string,
  placements: number,
  boards: number,
  solutions: number,
  data: Data,
];

/** A method's own: masks, the rows left in each column, the squares left in each line, a temperature or a generation. */
type Data =
  | (number | null)[]
  | { temperature: number }
  | { population: [string, number][]; family: string[]; cut: number; mutation: number | null }
  | null;

/**
 * A step, and the state after it. A line that runs out is the obstacle, with its number as the attacker. In a local
 * search, the attacker is where the queen comes from, the placements are the steps, and the boards the attacking pairs.
 */
interface Frame {
  step: number;
  action: Action;
  square: Square | null;
  obstacle: Obstacle | null;
  attacker: Square | null;
  /** -1 for an empty column. */
  rows: number[];
  placements: number;
  boards: number;
  solutions: number;
  data: Data;
}

interface Page {
  frames: PackedFrame[];
  path: [step: number, column: number][];
  isLast: boolean;
}

interface Arrival {
  step: number;
  /** Only an exported replay is ever `cut`. */
  stop: "arrived" | "solution" | "end" | "time" | "cut";
}

interface Recording {
  setup: Setup;
  pages: Record<Method, Page[]>;
}

interface Reason {
  kind: "attack" | "forbidden" | "column" | "row" | "exhausted" | "torus";
  squares?: Square[];
  line?: number;
}

type Unit = { region: string } | { row: number } | { column: number };
type Hint =
  | { kind: "place"; square: Square }
  | { kind: "forced"; unit: Unit; square: Square }
  | { kind: "cleared"; unit: Unit; within: Unit | null; left: Square[]; squares: Square[] }
  | { kind: "remove"; squares: Square[] }
  | { kind: "solved" | "hopeless" };

interface Trials {
  share: number;
  share_error: number;
  mean_steps_solved: number | null;
  mean_steps_stuck: number | null;
  histogram: { first: number; last: number; solved: number; stuck: number }[];
}

interface Cost {
  solutions: number;
  placements: number | null;
  boards: number | null;
  seconds: number;
}

type Snapshot = [placements: number, solutions: number, board: string];
type Family = { symmetry: Symmetry; rows: number[] }[];

interface Batch<Item> {
  items: Item[];
  more: boolean;
}

interface ReadOptions {
  from?: string;
  base?: string;
  by?: string;
  size?: number;
  first?: number;
  rules?: string;
}

/** Each question's fields, and its answer. */
interface Questions {
  setup: [object, Setup];
  page: [Search & { page: number }, Page];
  seek: [Search & { from: number; to: number; solution: boolean }, Arrival];
  count: [{ puzzle: Puzzle }, { count: string | null; reason?: Reason }];
  squares: [{ puzzle: Puzzle }, { counts: number[][] | null }];
  hint: [{ puzzle: Puzzle; clues: Square[]; crosses: Square[] }, Hint];
  completions: [{ puzzle: Puzzle; from: number }, Batch<number[]>];
  generate: [
    { n: number; seed: number; rules: Rules; difficulty?: string },
    { puzzle: Parts | null; difficulty: Difficulty },
  ];
  grade: [
    { puzzle: Puzzle; input: string; expect?: string } & ReadOptions,
    { correct: boolean; findings: Message[]; wrong: Parts | null },
  ];
  trials: [Search & { runs: number }, Trials];
  read: [
    { input: string | number[] } & ReadOptions,
    { puzzle: Parts; notes: Message[]; more: boolean },
  ];
  write: [
    { puzzle: Puzzle; format: string; base: string; by: string },
    { text?: string; refusal?: Message },
  ];
  cost: [{ method: Contender; n: number }, Cost | null];
  race: [{ method: Method; n: number }, Snapshot[] | null];
  gallery: [
    { n: number; from: number },
    Batch<Family> & { totals: { solutions: number; families: number } | null },
  ];
}

type View = "watch" | "play" | "compare";
type Metric = "placements" | "boards" | "seconds";

/** All of it is in the address. */
interface State {
  view: View;
  puzzle: Puzzle;
  method: Method;
  luck: Luck;
  step: number;
  /** Whether the search is to start playing. It is read from the address, but never written there. */
  play: boolean;
  /** Whether Compare has every method. */
  all: boolean;
  /** Steps a second. */
  speed: number;
  /** The step at which playing pauses, or 0. */
  stop: number;
  /** Whether free squares show their completions. */
  counts: boolean;
  metric: Metric;
}

/** A queen that a search has put down. The root is the board before the first. */
interface TreeNode {
  parent: TreeNode | null;
  children: TreeNode[];
  depth: number;
  column: number;
  row: number;
  isRejected: boolean;
  /** The steps at which the search came here, left for good, and first found a solution below. */
  step: number;
  end: number;
  solution: number;
  /** The leaves below it are those from `left` up to `right`, and the lowest is at depth `deepest`. */
  left: number;
  right: number;
  deepest: number;
}
