// What the page and the engines say to each other (src/request/explorer/), and the page's state.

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
  /** A text for each row, under rules that need a map. */
  regions: string[];
  /** The queens and blocks that are locked. */
  clues: Square[];
  /** The squares that the player has ruled out. */
  crosses: Square[];
}

/** A puzzle as the engines send it. */
type Parts = Omit<Puzzle, "clues" | "crosses">;

/** The page knows rules and methods only by their descriptions in the setup. */
type Rules = string;
type Method = string;
/** A method, or "join". */
type Contender = string;
type Difficulty = "easy" | "medium" | "hard";
/** Something that must hold one queen. */
type Unit = { region: string } | { row: number } | { column: number };

/** Finished text, or an option that the page names after its field. */
type Piece = string | { name: string; value: string | null };
/** An error or a note of the engines. */
type Message = Record<"en" | "zh", Piece[]>;

interface Refusal {
  cause: "size" | "time" | "crash" | "other";
  message: Message;
}

type Reply = { answer: unknown } | { refusal: Refusal };
type Transport = (question: { ask: string }, signal?: AbortSignal) => Promise<Reply>;

type Moves = "boards" | "tries" | "placements" | "shifts";

interface MethodDescription {
  family: string;
  moves: Moves;
  data: "list" | "matrix" | "masks" | "domains" | "options";
  python: string;
  isInOrder: boolean;
  isUsual: boolean;
}

interface Setup {
  puzzle: Parts;
  method: Method;
  opensOnSearch: boolean;
  methods: Method[];
  localMethods: Method[];
  descriptions: Record<Method, MethodDescription>;
  faultyGivensPython: string;
  rules: { name: Rules; areStandard: boolean; needAMap: boolean }[];
  formats: string[];
  notations: string[];
  maxN: number;
  maxBoardBytes: number;
  maxOutputBytes: number;
  maxSteps: number;
  pageSteps: number;
  seconds: number;
}

interface AttackTable {
  /** By column and row, the squares attacked from there, each as column * n + row. */
  attacks: number[][][];
  wraps: boolean;
}

// Watch

/** What a local search takes beside its board. */
interface Walk {
  seed: number;
  sideways: number;
  restarts: number;
}

interface Search {
  puzzle: Puzzle;
  method: Method;
  walk: Walk;
}

type ClassicAction = "place" | "reject" | "discard" | "back_up" | "run_out";
type LocalAction = "move" | "sideways" | "refuse" | "restart" | "breed" | "stuck";
type Action = ClassicAction | LocalAction | "start" | "solution";
type Obstacle = "column" | "row" | "rising" | "falling" | "blocked" | "excluded";

/** Why MRV or dancing links turned to a column or row. */
interface Choice {
  unit: Unit;
  squares: number;
  ties: Unit[];
  tieBreak: "leftmost" | "most_central";
}

interface Generation {
  population: { board: string; attacks: number }[];
  family: string[];
  cut: number;
  mutation: number | null;
}

/** A step, and the state after it. */
interface SentFrame {
  action: Action;
  /** Each column's row in base 36, or a dot. */
  board: string;
  square?: Square | null;

  // A classic method
  placements?: number;
  boards?: number;
  solutions?: number;
  obstacle?: Obstacle;
  attacker?: Square;
  runOut?: Unit;
  pick?: Choice;
  masks?: Record<"rows" | "rising" | "falling" | "untried", number>;
  domains?: (number | null)[];
  options?: Record<"columns" | "rows", (number | null)[]>;

  // A local search
  steps?: number;
  attacks?: number;
  from?: Square | null;
  temperature?: number | null;
  gamble?: { harm: number; chance: number } | null;
  generation?: Generation | null;
  stuck?: { reason: Message; hasSolutions: boolean } | null;

  /** For a learner's program: its queens, in the order that it placed them. */
  branch?: Square[];
}

interface Frame extends SentFrame {
  step: number;
  /** -1 for an empty column. */
  rows: number[];
}

interface Page {
  frames: SentFrame[];
  path: { step: number; column: number }[];
  isLast: boolean;
}

interface Goal {
  step: number;
  /** The search stops sooner, at the first solution after this step. */
  solutionAfter?: number;
}

interface Arrival {
  step: number;
  /** Only recorded steps are ever `cut`. */
  stop: "arrived" | "solution" | "end" | "time" | "cut";
}

interface Found {
  step: number;
  board: string;
}

/** Where a timeline gets its steps. */
interface StepSource {
  page(number: number, signal: AbortSignal): Promise<Page>;
  seek(goal: Goal, signal: AbortSignal): Promise<Arrival>;
  found(after: number, signal: AbortSignal): Promise<Batch<Found>>;
}

interface Recording {
  setup: Setup;
  geometry: AttackTable;
  pages: Record<Method, Page[]>;
}

/** How a search's tree is laid out. */
interface TreePlan {
  /** The column that each level fills, if `isInOrder`. Otherwise only their number matters. */
  columns: number[];
  isInOrder: boolean;
  moves: Moves;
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
  /** The leaves below it are those from `left` up to `right`, and the lowest is at `deepest`. */
  left: number;
  right: number;
  deepest: number;
}

interface Trials {
  share: number;
  share_error: number;
  mean_steps_solved: number | null;
  mean_steps_stuck: number | null;
  histogram: { first: number; last: number; solved: number; stuck: number }[];
}

// Play

interface Attack {
  squares: [Square, Square];
  unit: Unit | null;
  touch: boolean;
}

type DeadEnd =
  | ({ kind: "attack" } & Attack)
  | { kind: "forbidden"; square: Square }
  | { kind: "run_out"; unit: Unit }
  | { kind: "crosses" | "torus" | "exhausted" };

type Hint =
  | { kind: "place"; square: Square }
  | { kind: "forced"; unit: Unit; square: Square }
  | { kind: "cleared"; unit: Unit; within: Unit | null; left: Square[]; squares: Square[] }
  | { kind: "remove"; squares: Square[] }
  | { kind: "attacked"; square: Square; attacker: Square }
  | { kind: "solved" | "hopeless" };

/** What was typed, or a file's bytes. */
type Input = string | { base64: string };

interface ReadOptions {
  from?: string;
  base?: string;
  by?: string;
  size?: number;
  first?: number;
  rules?: string;
  header?: string;
  encoding?: string;
}

// Code

type Standing = "correct" | "wrong" | "unclear";

/** A run of a learner's program (src/debug/trace.rs). */
interface Trace {
  steps: { line: number; board: number; changes: Record<string, string | null> }[];
  boards: Square[][];
  is_cut_short: boolean;
  board_name: string | null;
}

interface Debugged {
  verdict: Standing;
  findings: Message[];
  source: string;
  task: Parts;
  trace: Trace;
  line: number | null;
  moment: { step: number; line: number; cause: Message; queens: Square[] | null } | null;
  mend: { line: number; diff: string; source: string; why: Message } | null;
}

interface TextEditor {
  read(): string;
  write(text: string): unknown;
}

/** What the page's second file holds. */
interface Workbench {
  /** Compressed with gzip, and in base 64. */
  files: Record<string, string>;
  createEditor(
    parent: HTMLElement,
    options: { text: string; label: string; onEdit(text: string): void; hadFocus: boolean },
  ): TextEditor;
}

interface Window {
  queensWorkbench?: Workbench;
}

/** See web/engines/src/lib.rs. */
type EngineExports = {
  memory: WebAssembly.Memory;
  buffer(length: number): number;
  answer(seconds: number): number;
};

// Compare

interface Cost {
  solutions: number;
  placements: number | null;
  boards: number | null;
  seconds: number;
}

interface Snapshot {
  placements: number;
  solutions: number;
  board: string;
}

type Symmetry =
  | "identity"
  | "quarter"
  | "half"
  | "threeQuarters"
  | "mirror"
  | "flip"
  | "transpose"
  | "antiTranspose";
type Family = { symmetry: Symmetry; rows: number[] }[];

interface Totals {
  solutions: number;
  families: number;
}

interface Batch<Item> {
  items: Item[];
  more: boolean;
}

/** Each question's fields, and its answer. */
interface Questions {
  setup: [object, Setup];
  geometry: [{ puzzle: Puzzle }, AttackTable];

  page: [{ search: Search; page: number }, Page];
  seek: [{ search: Search; goal: Goal }, Arrival];
  found: [{ search: Search; after: number }, Batch<Found>];
  curve: [{ search: Search; to: number }, { stride: number; attacks: number[] }];
  trials: [{ search: Search; runs: number }, Trials];

  faults: [{ puzzle: Puzzle }, Attack[]];
  count: [{ puzzle: Puzzle }, { count: string | null; deadEnd: DeadEnd | null }];
  squares: [{ puzzle: Puzzle }, number[][] | null];
  completions: [{ puzzle: Puzzle; from: number }, Batch<number[]>];
  hint: [{ puzzle: Puzzle }, Hint];
  level: [{ puzzle: Puzzle }, Difficulty];
  generate: [
    { n: number; seed: number; rules: Rules; difficulty?: string },
    { puzzle: Parts; difficulty: Difficulty } | null,
  ];
  read: [{ input: Input } & ReadOptions, { puzzle: Parts; notes: Message[]; more: boolean }];
  write: [
    { puzzle: Puzzle; format?: string; base: string; by: string },
    { format: string; text: string | null; refusal: Message | null },
  ];
  grade: [
    { puzzle: Puzzle; input: Input; expect?: string } & ReadOptions,
    { verdict: Standing; findings: Message[]; wrong: Parts | null },
  ];

  cost: [{ method: Contender; n: number }, Cost | null];
  race: [{ method: Method; n: number }, Snapshot[] | null];
  gallery: [{ n: number; from: number }, { families: Batch<Family>; totals: Totals | null }];
}

// The page's own state

type View = "home" | "watch" | "play" | "regions" | "compare" | "code";
type Metric = "placements" | "boards" | "seconds";
/** The two boards that the reader edits. */
type BoardKey = "puzzle" | "game";

/** The address holds all of it, except the board that its view does not show. */
interface State {
  view: View;
  /** The board of Watch and Play. */
  puzzle: Puzzle;
  /** The board of the region game. Until it has a map, only its size counts. */
  game: Puzzle;
  /** The size that Compare shows, or 0 for that of the board. */
  size: number;
  method: Method;
  walk: Walk;
  step: number;
  /** Whether the search is to start playing. The address can say so, but is never made to. */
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
  /** What Code has open: the name of an example, or "" for the reader's own program. */
  program: string;
}
