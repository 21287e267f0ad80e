// This file is made by tests/declarations.rs from the options that the library declares.
import type { CellLike, Face, Pose, SizeLike, TilesLike, WallLike, Whole } from "./types.js";

export type Pay = "top" | "bottom" | "roll";
export type Preset = "classic" | "abbott";
export type Match = "top-before" | "top" | "bottom";
export type StopOrder = "listed" | "any" | "strict";
export type Algorithm =
  | "bfs"
  | "dfs"
  | "dls"
  | "ids"
  | "ucs"
  | "greedy"
  | "astar"
  | "breadth_first"
  | "depth_first"
  | "limited_depth_first"
  | "iterative_limited_depth_first"
  | "uniform_cost";
export type DieHeuristic = "zero" | "manhattan" | "thirds" | "closed-form";
export type CityHeuristic = "zero" | "manhattan" | "trips";
export type Language = "python" | "cpp" | "rust" | "js" | "c++" | "javascript";

/** Keyed by the command's flags. A value may always be the flag's text. */
export interface Rules {
  /**
   * A set of rules, which any other rule beats. classic has the die top=1,north=2,east=3, pay roll, never-top 6 and
   * end top=1; abbott has match top-before and pay roll.
   */
  preset?: Preset;
  /**
   * The numbers on its faces, called labels. List west,east,top,bottom,south,north, or name the faces;
   * top=1,south=2 is enough for a die with pips.
   */
  die?: readonly Whole[] | Partial<Pose> | string;
  /** What each cell adds to the sum: the top label, the bottom label, or 1 for each roll. */
  pay?: Pay;
  /** The start adds nothing to the sum. */
  "free-start"?: boolean;
  /** Labels that must show at the end, as in top=1,south=2. */
  end?: Partial<Pose> | string;
  /** Labels that no roll may bring on top. */
  "never-top"?: readonly Whole[] | Whole | string;
  /** Labels that only the last roll may bring on top. */
  "never-top-between"?: readonly Whole[] | Whole | string;
  /** A maze's numbers are labels, not weights: the die must have a cell's label there to enter it. */
  match?: Match;
  /** Only roll toward the target. */
  monotone?: boolean;
  /** Find the largest sum. This implies monotone, except on a tour. */
  maximize?: boolean;
  /** Stay on rows 1 to ROWS and columns 1 to COLS. The default is the endless plane. */
  board?: SizeLike;
  /** Stay on these rows, both ends included. */
  rows?: readonly [Whole, Whole] | string;
  /** Stay on these columns, both ends included. */
  cols?: readonly [Whole, Whole] | string;
  /** Rows grow southward, so D adds 1 to the row. */
  "rows-down"?: boolean;
}

/** All that a level's file can say, but for its grid. */
export interface LevelRules extends Rules {
  /** The text of a rules file, which is a level's file with no grid. A level's own keys and tiles beat it. */
  rules?: string;
  /** What a symbol of the grid means, as in 1=# or ~={slide="onward"}. */
  tile?: TilesLike;
  /** The level's name, which its pictures show. */
  title?: string;
  /** Start here instead of on S. */
  from?: CellLike;
  /** End here instead of on G, or on any one of several cells. */
  to?: CellLike | readonly CellLike[];
  /** Roll at least once, so that the goal may be the start. */
  "must-move"?: boolean;
  /** No roll crosses between these neighbours, as in 2,3/2,4. */
  wall?: WallLike | readonly WallLike[];
  /** Roll onto this cell on the way, with any labels given, as in 2,3:top=3. */
  stop?: CellLike | readonly CellLike[];
  /** The order of the stops; under strict, a stop's cell is entered only to make it. The default is listed. */
  "stop-order"?: StopOrder;
  /** Visit every open cell exactly once. */
  tour?: boolean;
  /** Pick up the paint on the cells marked o; the bottom face and its cell swap paint at each roll. */
  paint?: boolean;
  /** The end must meet this condition, as in top=6,door, or any one of several. */
  finish?: string | readonly string[];
  /** The flags of the level's tiles that begin on. */
  "flags-on"?: string | readonly string[];
  /** The die may start in any pose, that is, lying any way. */
  "any-start"?: boolean;
  /** The numbers are weights, even in a grid of only 0 and 1. */
  weights?: boolean;
  /** The best score is N. */
  par?: Whole;
  /** Exactly one route is the best. */
  unique?: boolean;
  /** The level can be won from every position that a player can reach. */
  "no-traps"?: boolean;
}

/** The limits on work. */
export interface Limits {
  /** Stop after visiting this many states. */
  "max-states"?: Whole;
  /** Stop before needing more than this many MiB of memory. The default is 2048. */
  "max-memory"?: Whole;
  /** Stop after this many seconds; batch and compare allow it for each row. */
  timeout?: number | bigint;
}

/** Rules and limits, where a label may be a name or a range. */
export interface DiceOptions extends Limits {
  /**
   * The numbers on its faces, called labels. List west,east,top,bottom,south,north, or name the faces. A label may
   * be unknown, as in 4,3,1,x,2,5, or for sum and verify a range, such as 1..50.
   */
  die?: readonly (Whole | string)[] | Partial<Record<Face, Whole | string>> | string;
  /** Leave all six labels unknown. Each is named after its face. */
  "every-die"?: boolean;
  /** Try each different way to put the die's labels on its faces. */
  "every-arrangement"?: boolean;
  /**
   * A set of rules, which any other rule beats. classic has the die top=1,north=2,east=3, pay roll, never-top 6 and
   * end top=1; abbott has match top-before and pay roll.
   */
  preset?: Preset;
  /** What each cell adds to the sum: the top label, the bottom label, or 1 for each roll. */
  pay?: Pay;
  /** The start adds nothing to the sum. */
  "free-start"?: boolean;
  /** Labels that must show at the end, as in top=1,south=2. */
  end?: Partial<Pose> | string;
  /** Labels that no roll may bring on top. */
  "never-top"?: readonly Whole[] | Whole | string;
  /** Labels that only the last roll may bring on top. */
  "never-top-between"?: readonly Whole[] | Whole | string;
  /** A maze's numbers are labels, not weights: the die must have a cell's label there to enter it. */
  match?: Match;
  /** Only roll toward the target. */
  monotone?: boolean;
  /** Find the largest sum. This implies monotone, except on a tour. */
  maximize?: boolean;
  /** Stay on rows 1 to ROWS and columns 1 to COLS. The default is the endless plane. */
  board?: SizeLike;
  /** Stay on these rows, both ends included. */
  rows?: readonly [Whole, Whole] | string;
  /** Stay on these columns, both ends included. */
  cols?: readonly [Whole, Whole] | string;
  /** Rows grow southward, so D adds 1 to the row. */
  "rows-down"?: boolean;
}

/** How the die starts in one query. */
export interface Start {
  /** The die may start in any pose, that is, lying any way. */
  "any-start"?: boolean;
}

/** Which dice of a set to keep. */
export interface Ranking {
  /** Keep only the N dice with the best sums. */
  best?: Whole;
  /** Keep only the N dice with the worst sums. */
  worst?: Whole;
}

/** Any of these forces a plain search. */
export interface Search {
  /** Use this textbook algorithm, in place of the fastest exact method. */
  algorithm?: Algorithm;
  /** The depth limit of dls, in actions. */
  depth?: Whole;
  /**
   * The estimate that guides astar and greedy. Without an algorithm, it means astar. The default is thirds for sum
   * and route, and elsewhere the last listed.
   */
  heuristic?: DieHeuristic;
}

/** The same for a delivery. */
export interface CitySearch {
  /** Use this textbook algorithm, in place of the fastest exact method. */
  algorithm?: Algorithm;
  /** The depth limit of dls, in actions. */
  depth?: Whole;
  /**
   * The estimate that guides astar and greedy. Without an algorithm, it means astar. The default is thirds for sum
   * and route, and elsewhere the last listed.
   */
  heuristic?: CityHeuristic;
}

/** What to judge. */
export interface VerifyOptions {
  /** Prove or refute this, in place of the built-in rules. */
  claim?: string | readonly string[];
  /** Make each claim for all 24 poses, or ways that the die can lie at the start. */
  "every-pose"?: boolean;
  /** Judge an A* estimate of what is still to pay: is it admissible, and consistent? */
  heuristic?: string | readonly string[];
  /**
   * On a board where each sum needs a search, the longest side that the built-in rules are tried on. The default is
   * 24.
   */
  "up-to"?: Whole;
  /** Judge each claim for every die. With no claim, also prove the theorems about every die. */
  "every-die"?: boolean;
}

/** A random maze. */
export interface Recipe {
  /** Give open cells random weights from 1 to N. The default is 1. */
  "max-weight"?: Whole;
  /** The number of rows and columns. The default is 12x20. */
  size?: SizeLike;
  /** The share of cells that are blocked, as 0.2 or 20%. The default is 0.15. */
  density?: number | bigint;
  /** Within one version, the same seed gives the same problem on every platform. The default is a new one. */
  seed?: Whole;
  /** Stop after this many seconds; batch and compare allow it for each row. */
  timeout?: number | bigint;
}

/** What a designed level is meant to be. */
export interface DesignAims {
  /** Exactly one route is optimal. */
  unique?: boolean;
  /** The solution has at least N rolls. */
  "min-rolls"?: Whole;
  /** The solution has at most N rolls. */
  "max-rolls"?: Whole;
  /** The effort of its rating is in this range, and every open cell can be reached. */
  effort?: readonly [number, number] | string;
  /** Put S here. */
  from?: CellLike;
  /** Put G here; on the start, it makes a round trip. */
  to?: CellLike;
}

/** A random city. */
export interface CityRecipe {
  /** The share of tiles that are slow ground, costing 1.5 or 3. The default is 0. */
  terrain?: number | bigint;
  /** The number of customers. The default is 3. */
  customers?: Whole;
  /** The orders in all, spread evenly. The default is two for each customer. */
  orders?: Whole;
  /** The number of shops. The default is 1. */
  shops?: Whole;
  /** How many orders the bag holds. The default is 2. */
  capacity?: Whole;
  /** The number of rows and columns. The default is 12x20. */
  size?: SizeLike;
  /** The share of cells that are blocked, as 0.2 or 20%. The default is 0.15. */
  density?: number | bigint;
  /** Within one version, the same seed gives the same problem on every platform. The default is a new one. */
  seed?: Whole;
  /** Stop after this many seconds; batch and compare allow it for each row. */
  timeout?: number | bigint;
}

/** The courier's options. */
export interface CityOptions {
  /** A move costs its tile's cost times (1 + F x load). The default is 0. */
  "load-factor"?: number | string;
  /** How many orders the bag holds. The default is the config's maxBags. */
  capacity?: Whole;
  /** The seed of a random map whose config gives none. The default is a new one. */
  seed?: Whole;
  /** Every tile, load and unload costs 1. */
  "unit-costs"?: boolean;
  /** Where the courier starts, counted from 0 at the top left. */
  start?: readonly [Whole, Whole] | { x: Whole; y: Whole } | string;
}

// The options of a job, which a call keeps apart from those of its solver.
export const SEARCH_OPTIONS: string[] = ["algorithm", "depth", "heuristic"];
export const START_OPTIONS: string[] = ["any-start"];
export const RANKING_OPTIONS: string[] = ["best", "worst"];
export const VERIFY_OPTIONS: string[] = ["claim", "every-pose", "heuristic", "up-to", "every-die"];
