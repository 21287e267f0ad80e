/** A number past 2^53 must be a bigint. */
export type Whole = number | bigint;

export interface Cell {
  row: bigint;
  col: bigint;
}

/** A row and a column, or text such as `"e2"` or `"1e18,5"`. `U` adds 1 to the row, and `R` to the column. */
export type CellLike = readonly [Whole, Whole] | readonly Whole[] | Cell | string;

export type Move = "U" | "D" | "L" | "R";
export type Face = "west" | "east" | "top" | "bottom" | "south" | "north";

/** The label on each side. */
export type Pose = Record<Face, number>;

/** Keyed by the command's flags. A value may always be the flag's text. */
export interface Rules {
  /** Six labels: west, east, top, bottom, south and north. */
  die?: readonly number[] | Partial<Pose> | string;
  pay?: "top" | "bottom" | "roll";
  "free-start"?: boolean;
  end?: Partial<Pose> | string;
  "never-top"?: readonly number[] | number | string;
  "never-top-between"?: readonly number[] | number | string;
  match?: "top-before" | "top" | "bottom";
  monotone?: boolean;
  maximize?: boolean;
  board?: readonly [Whole, Whole] | string;
  rows?: readonly [Whole, Whole] | string;
  cols?: readonly [Whole, Whole] | string;
  "rows-down"?: boolean;
  preset?: "classic" | "abbott";
}

export interface LevelRules extends Rules {
  title?: string;
  from?: CellLike;
  to?: CellLike | readonly CellLike[];
  "must-move"?: boolean;
  wall?: string | readonly (string | readonly [CellLike, CellLike])[];
  stop?: CellLike | readonly CellLike[];
  "stop-order"?: "listed" | "any" | "strict";
  tour?: boolean;
  paint?: boolean;
}

export interface Limits {
  "max-states"?: number;
  /** In seconds. */
  timeout?: number;
  /** In MiB. */
  "max-memory"?: number;
}

export type Algorithm = "bfs" | "dfs" | "dls" | "ids" | "ucs" | "greedy" | "astar";

/** Any of these forces a plain search. */
export interface Search {
  algorithm?: Algorithm;
  heuristic?: "zero" | "manhattan" | "thirds" | "closed-form";
  depth?: number;
}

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
  end_cell: Cell;
  end_pose: Pose;
}

export interface Answer extends Replay {
  /** Compact, as in `RU(RRRR)^1000`. `moves` spells it out. */
  route: string;
  optimal: boolean;
  method: string;
  stats?: Stats;
}

export interface Explanation extends Answer {
  /** The working, as the command prints it. */
  text: string;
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

/** A level file's keys, with the grid as rows of squares from the top. */
export interface LevelKeys {
  [rule: string]: string | boolean | string[] | string[][] | undefined;
  title?: string;
  grid: string[][];
}

/** By row from row 1, with null where there is no route. */
export interface Table {
  rows: number;
  cols: number;
  sums: (bigint | null)[][];
}

export interface Verification {
  rules: { name: string; verdict: string; claim: string; detail: string; examined: number }[];
}

/** Where some moves leave the die. */
export interface Position extends Replay {
  legal: boolean;
  finished: boolean;
}

export interface Hint {
  cell: Cell;
  pose: Pose | null;
  stops_made?: number[];
  toured?: Cell[];
  painted_cells?: Cell[];
  painted_faces?: Face[];
  /** Null at a dead end. */
  cost_to_go: bigint | null;
  rolls_to_go: number | null;
  best_moves: Move[];
  /** For each legal roll, the place in `states` that it leads to. */
  next: Partial<Record<Move, number>>;
}

export interface Hints {
  level: LevelKeys;
  /** The start is first. */
  states: Hint[];
}

export interface Recipe {
  size?: readonly [number, number] | string;
  /** The same seed gives the same level as the command does. The default is a new one. */
  seed?: number;
  density?: number;
  "max-weight"?: number;
  /** In seconds. */
  timeout?: number;
}

export interface CityRecipe extends Omit<Recipe, "max-weight"> {
  terrain?: number;
  customers?: number;
  orders?: number;
  shops?: number;
  capacity?: number;
}

export interface Design extends Recipe {
  size: readonly [number, number] | string;
  seed: number;
  from?: CellLike;
  to?: CellLike;
  unique?: boolean;
  "min-rolls"?: number;
  "max-rolls"?: number;
}

export interface DeliveryOptions extends Limits {
  /** The text of a config.py. Without one, the map has the built-in legend. */
  config?: string;
  algorithm?: Algorithm;
  heuristic?: "zero" | "manhattan" | "trips";
  depth?: number;
  capacity?: number;
  "load-factor"?: number | string;
  "unit-costs"?: boolean;
  /** The courier's x and y. */
  start?: readonly [number, number] | string;
  /** For a config that asks for a random map and gives no seed. The default is a new one. */
  seed?: number;
}

export interface Check {
  legal: boolean;
  finished: boolean;
  first_bad_step: number | null;
  reason: string | null;
  cost: number;
  optimal: boolean;
  optimum: number | null;
  lower_bound: number | null;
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
