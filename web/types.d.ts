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
}

/** The page knows a method only by its description in the setup. */
type Method = string;
/** A method, or "join". */
type Contender = string;
type Moves = "boards" | "tries" | "placements";
type Action = "start" | "place" | "reject" | "discard" | "solution" | "back_up";
type Obstacle = "column" | "row" | "rising" | "falling" | "blocked" | "excluded";
type Symmetry = "identity" | "quarter" | "half" | "threeQuarters" | "mirror" | "flip" | "transpose" | "antiTranspose";

/** An error or a note. In the English template, `{n}` is a value and `{--base 1}` an option. */
interface Message {
  kind: string;
  template: string;
  values: Record<string, string | { term: string }>;
  line: number | null;
  character: number | null;
}

type Reply = { answer: unknown } | { refusal: Message };
type Transport = (question: { ask: string }, signal?: AbortSignal) => Promise<Reply>;

interface Setup {
  puzzle: Puzzle;
  method: Method;
  methods: Method[];
  formats: string[];
  notations: string[];
  descriptions: Record<Method, { moves: Moves; data: string; python: string }>;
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
  masks: number[] | null,
];

/** A step, and the state after it. */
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
  /** Rows, rising, falling and untried. */
  masks: number[] | null;
}

interface Page {
  frames: PackedFrame[];
  path: number[];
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
  kind: "attack" | "forbidden" | "column" | "row" | "exhausted";
  squares?: Square[];
  line?: number;
}

type Hint = { kind: "place" | "remove"; square: Square } | { kind: "solved" | "hopeless" | "several" };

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
}

/** Each question's fields, and its answer. */
interface Questions {
  setup: [object, Setup];
  page: [{ puzzle: Puzzle; method: Method; page: number }, Page];
  seek: [{ puzzle: Puzzle; method: Method; from: number; to: number; solution: boolean }, Arrival];
  count: [{ puzzle: Puzzle }, { count: string | null; reason?: Reason }];
  squares: [{ puzzle: Puzzle }, { counts: number[][] | null }];
  hint: [{ puzzle: Puzzle }, Hint];
  completions: [{ puzzle: Puzzle; from: number }, Batch<number[]>];
  generate: [{ n: number; seed: number }, { puzzle: Puzzle | null }];
  read: [{ input: string | number[] } & ReadOptions, { puzzle: Puzzle; notes: Message[]; more: boolean }];
  write: [{ puzzle: Puzzle; format: string; base: string; by: string }, { text?: string; refusal?: Message }];
  cost: [{ method: Contender; n: number }, Cost | null];
  race: [{ method: Method; n: number }, Snapshot[] | null];
  gallery: [{ n: number; from: number }, Batch<Family> & { totals: { solutions: number; families: number } | null }];
}

type View = "watch" | "play" | "compare";
type Metric = "placements" | "boards" | "seconds";

/** All of it is in the address. */
interface State {
  view: View;
  puzzle: Puzzle;
  method: Method;
  step: number;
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
