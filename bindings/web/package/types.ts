import type { CityOptions, CitySearch, DesignAims, Limits, Recipe } from "./options.js";

export type * from "./options.js";

/** A whole number, which is a bigint if it is past 2^53. */
export type Whole = number | bigint;

export interface Cell {
  row: bigint;
  col: bigint;
}

/** A row and a column, or text such as `"e2"` or `"1e18,5"`. `U` adds 1 to the row, and `R` to the column. */
export type CellLike = readonly [Whole, Whole] | readonly Whole[] | Cell | string;

/** Rows and columns, or text such as `"8x8"`. */
export type SizeLike = readonly [Whole, Whole] | { rows: Whole; cols: Whole } | string;

/** Two cells, or text such as `"2,3/2,4"`. */
export type WallLike = readonly [CellLike, CellLike] | string;

/** What each symbol means: a square, or a tile's keys. Or else the text of one flag or of several, such as `"1=#"`. */
export type TilesLike = Record<string, string | number | Record<string, unknown>> | readonly string[] | string;

export type Move = "U" | "D" | "L" | "R";
export type Face = "west" | "east" | "top" | "bottom" | "south" | "north";

/** The label on each side. */
export type Pose = Record<Face, number>;

export interface SolveOptions extends Limits {
  /** Only routes that begin with these moves. */
  after?: string;
}

export interface Stats {
  visited: number;
  generated: number;
  max_fringe: number;
}

export interface Replay {
  sum: bigint;
  rolls: bigint;
  /** If the die may start in any pose. */
  start_pose?: Pose;
  end_cell: Cell;
  end_pose: Pose;
}

export interface Optima {
  routes: string[];
  /** For each route, in a level that lets the die start in any pose. */
  start_poses?: Pose[];
}

export interface Answer extends Replay {
  /** Compact, as in `RU(RRRR)^1000`. `moves` spells it out. */
  route: string;
  optimal: boolean;
  method: string;
  /** The one that guided an algorithm which you named. */
  heuristic?: string;
  stats?: Stats;
  /** If a level has expectations, those that it does not meet. */
  unmet?: Unmet[];
}

export interface Unmet {
  name: "par" | "unique" | "no-traps";
  reason: string;
  evidence: { route: string; start_pose?: Pose }[];
}

/** A few moves, and what they add. */
export interface Walk {
  moves: string;
  cost: Whole;
}

/** It has a `fold`, a `base_walk` with `pumps`, or the `form_bound` that a search began from. */
export interface Explanation extends Answer {
  /** The working, as the command prints it. */
  text: string;
  fold?: {
    box: { rows: Whole; cols: Whole };
    reduced_box: { rows: number; cols: number };
    table_entry: Whole;
    row_blocks: Whole;
    col_blocks: Whole;
    block_cost: Whole;
    start_waived: Whole;
  };
  base_walk?: Walk;
  pumps?: (Walk & { count: Whole; after: number })[];
  form_bound?: Whole;
  directions?: { direction: string; cost_per_step: number; cycle: Walk | null; mix: [string, string] | null }[];
  start_cost: Whole;
  /** The route in parts. Each has some moves that are made `count` times. */
  segments: { moves: string; count: Whole; adds: Whole; end_cell: Cell; end_pose: Pose }[];
}

/** Fractions are text, such as `7/2`. */
export interface Formula {
  text: string;
  sectors: {
    first: [number, number];
    last: [number, number];
    margin: number;
    per_row: string;
    per_col: string;
    period: number;
    offsets: (string | null)[][];
  }[];
  rays: { direction: [number, number]; rate: string | null; cycle: string | null }[];
}

/** What a symbol of a level's grid means. A key that is left out is as for plain floor. */
export interface Tile {
  is?: string;
  needs?: string[];
  crumbles?: true;
  when?: string[];
  once?: true;
  set?: string[];
  clear?: string[];
  toggle?: string[];
  turn?: "left" | "right";
  /** To the next cell with its own symbol, or to the one cell with this one. */
  jump?: true | string;
  slide?: "onward" | "north" | "south" | "west" | "east";
  falls?: true;
  stop?: true | string[];
}

/** A level file's keys, with the grid as rows of squares from the top. */
export type LevelKeys = LevelRuleKeys & { tiles?: Record<string, Tile> };

interface LevelRuleKeys {
  [rule: string]: string | boolean | string[] | string[][] | undefined;
  title?: string;
  grid: string[][];
}

/** By row from row 1, with null where there is no route. */
export interface Table {
  rows: number;
  cols: number;
  sums: (bigint | null)[][];
  /** Compact, if they were asked for. */
  routes?: (string | null)[][];
  /** A count is infinite if a best route can circle for free. */
  counts?: (bigint | "infinite" | null)[][];
}

/** At least one case applies to each target, and where several do they agree. */
export interface CompleteFormula {
  /** The source of a Python function. */
  text: string;
  /** Each is an expression in `r` and `c`, which Python and `verify` both read. */
  cases: { when: string; sum: string }[];
}

/** A constant, plus each unknown label times its coefficient. */
export interface Term {
  constant: bigint;
  coefficients: Record<string, bigint>;
}

/** The least of some terms. */
export interface Expression {
  /** As in `min(700 + 50 * x, 900)`, which is valid in Python and in a claim. */
  expression: string;
  terms: Term[];
}

/** A term is its `base`, plus a step for each block of four. */
export interface WorkedTerm extends Term {
  base: Term;
  straight: Term | null;
  diagonal: Term | null;
  /** If there is one unknown label, the first and the last value for which this term is the best. */
  best_for: [number, number] | null;
}

export interface Working extends Expression {
  /** The report, as the command prints it. */
  text: string;
  die: string;
  /** The cells straight on and along the diagonal that are left once the blocks are taken off. */
  table_cell: [number, number];
  straight_blocks: bigint;
  diagonal_blocks: bigint;
  terms: WorkedTerm[];
}

/** What four more cells straight on cost in the long run, and four more rows and columns. */
export interface Rates {
  text: string;
  straight: Expression;
  diagonal: Expression;
}

export interface DieSum {
  /** Its six labels, as the rule `die` takes them. */
  die: string;
  /** Null is no route. */
  sum: bigint | null;
}

/** Where a rule fails. For a claim or a heuristic, it has the least |r| + |c|. */
export interface Counterexample {
  /** The die that it fails for, if the claim is about many. */
  die?: string;
  r?: bigint;
  c?: bigint;
  /** The sides of the comparison that failed. Null is no route. */
  left?: bigint | null;
  right?: bigint | null;
  /** How the die starts, if several poses were tried. */
  pose?: Pose;
  /** The roll that shows a heuristic to be inconsistent. */
  roll?: Move;
  /** The ends of the first sum in that comparison, or of the route that a heuristic misjudges. */
  start?: Cell;
  target?: Cell;
  /** The box, for a built-in rule that is about one. */
  rows: Whole | null;
  cols: Whole | null;
  /** What a built-in rule or a heuristic gives, and the truth. */
  claimed: Whole | null;
  actual: Whole | null;
}

export interface Finding {
  name: string;
  /** `proved`, `false`, `untested`, `holds` or `undecided`. */
  verdict: string;
  claim: string;
  /** The claim in words, for a built-in rule that is a claim. */
  meaning?: string;
  /** What the verdict is about. The die is null if that is many dice, and the rules if it is a theorem. */
  die: Pose | null;
  /** Which dice, in words, if they have unknown labels or are a set. */
  about?: string;
  /** How many dice a set has, and for how many there is no counterexample. */
  dice?: number;
  dice_holding?: number;
  rules: Record<string, string | boolean> | null;
  range: string;
  every_pose: boolean;
  detail: string;
  examined: number;
  /** A false built-in rule is proved for all boxes whose sides are this long or longer. */
  holds_from?: number;
  counterexample?: Counterexample;
  /** Under these, the best route to the counterexample's target is the one that the claim is about. */
  route_rules?: Record<string, string | boolean>;
}

export interface Verification {
  /** The report, as the command prints it. */
  text: string;
  rules: Finding[];
}

/** The verdict on a submitted route. Its sum and end are those of its legal part. */
export interface RouteCheck extends Replay {
  legal: boolean;
  arrives: boolean;
  finished: boolean;
  /** Counted from 1. */
  first_bad_roll: bigint | null;
  reason: string | null;
  /** Null if no route exists. */
  optimum: bigint | null;
  /** How much worse it is than the optimum, if it arrives. */
  gap: bigint | null;
  optimal: boolean;
}

/** Where some moves leave the die. */
export interface Position extends Replay {
  legal: boolean;
  finished: boolean;
  /** Why a move is not legal, from a `lenient` play. */
  reason?: string;
}

export interface Hint {
  cell: Cell;
  pose: Pose | null;
  stops_made?: number[];
  toured?: Cell[];
  painted_cells?: Cell[];
  painted_faces?: Face[];
  /** The flags that are on. */
  flags?: string[];
  crumbled?: Cell[];
  /** The cells that have had the effects which they have only once. */
  spent?: Cell[];
  /** Null at a dead end. */
  cost_to_go: bigint | null;
  rolls_to_go: number | null;
  best_moves: Move[];
  /** For each legal roll, the place in `states` that it leads to. */
  next: Partial<Record<Move, number>>;
}

export interface Hints {
  level: LevelKeys;
  /** How many of the first states are starts. That is 1, unless the die may start in any pose. */
  starts: number;
  states: Hint[];
}

/** How far a call has got with one task, such as 3 of 20 levels. */
export interface Progress {
  task: string;
  done: number;
  /** Null if it is not known. */
  total: number | null;
  unit: string;
}

export interface Watching {
  /** It is called now and then. If it throws, the call is cancelled and throws the same. */
  onProgress?: (progress: Progress) => void;
  /** Once this is aborted, the call throws its reason. Calls are synchronous, so abort it from `onProgress`. */
  signal?: AbortSignal;
}

/** What a level is like to play. `effort` and `used` are null if it cannot be finished. */
export interface Rating {
  /** The mean number of states that a player who tries rolls at random enters off their route. */
  effort: number | null;
  runs: number;
  states: number;
  dead_states: number;
  /** The shares of the open cells that the die can get to, and that the best route touches. */
  reached: number;
  used: number | null;
}

export interface Design extends Recipe, DesignAims, Watching {
  /** The text of a level, whose size, rules and tiles the new one takes. */
  like?: string;
}

export interface DeliveryOptions extends CityOptions, CitySearch, Limits {
  /** The text of a config.py. Without one, the map has the built-in legend. */
  config?: string;
}

export interface Check {
  legal: boolean;
  finished: boolean;
  first_bad_step: number | null;
  reason: string | null;
  cost: number;
  /** Every digit of the cost. The optimum and the bound have such a twin too. */
  cost_text: string;
  optimal: boolean;
  optimum: number | null;
  optimum_text: string | null;
  lower_bound: number | null;
  lower_bound_text: string | null;
  gap_percent: number | null;
  warnings: string[];
}

export interface Plan {
  cost: number;
  /** Every digit of the cost. */
  cost_text: string;
  length: number;
  actions: ("West" | "North" | "East" | "South" | "Load" | "Unload")[];
  optimal: boolean;
  lower_bound: number;
  lower_bound_text: string;
  gap_percent: number | null;
  method: string;
  start: { x: number; y: number };
  stats: Stats;
  warnings: string[];
}
