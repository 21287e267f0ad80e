// Queries on an open board.
import { call, callForJson, jsonOf, movesText, optionsJson, solverAndJob } from "./native.js";
import { countFrom } from "./numbers.js";
import { SEARCH_OPTIONS, START_OPTIONS } from "./options.js";
import type {
  Answer,
  CellLike,
  CompleteFormula,
  Explanation,
  Formula,
  Limits,
  Move,
  Pose,
  Position,
  RouteCheck,
  Rules,
  Search,
  SizeLike,
  Start,
  Table,
  Whole,
} from "./types.js";

/** The optimal sum from one cell to another. */
export function sum(from: CellLike, to: CellLike, rules: Rules & Limits & Start = {}): bigint {
  const [solver, start] = solverAndJob(rules, START_OPTIONS);
  if (start !== "[]") return route(from, to, rules).sum;
  return BigInt(call((native) => native.sum(jsonOf(from), jsonOf(to), solver)));
}

/** An optimal route. Naming an algorithm or a heuristic forces a plain search. */
export function route(from: CellLike, to: CellLike, options: Rules & Limits & Search & Start = {}): Answer {
  const stated = solverAndJob(options, [...SEARCH_OPTIONS, ...START_OPTIONS]);
  return callForJson((native) => native.route(jsonOf(from), jsonOf(to), ...stated));
}

/** The sums from 1,1 to every cell of a box. `route` adds a route to each, and `count` the number of best routes. */
export function table(size: SizeLike, options: Rules & Limits & { route?: boolean; count?: boolean } = {}): Table {
  type Grid<Value> = (Value | null)[][];
  type Keys = Omit<Table, "sums" | "counts"> & { sums: Grid<number>; sums_text?: Grid<string>; counts?: Grid<string> };
  const each = <From, To>(grid: Grid<From>, convert: (value: From) => To): Grid<To> =>
    grid.map((row) => row.map((value) => (value === null ? null : convert(value))));
  const stated = solverAndJob(options, ["route", "count"]);
  const { sums, sums_text, counts, ...keys } = callForJson<Keys>((native) => native.table(jsonOf(size), ...stated));
  return {
    ...keys,
    sums: each<number | string, bigint>(sums_text ?? sums, BigInt),
    ...(counts && { counts: each(counts, countFrom) }),
  };
}

/** Marks someone's route: whether it is legal and arrives, and its gap from the optimum. */
export function checkRoute(
  from: CellLike,
  to: CellLike,
  rolls: string,
  rules: Rules & Limits & Start = {},
): RouteCheck {
  return callForJson(
    (native) => native.check_route(jsonOf(from), jsonOf(to), movesText(rolls), ...solverAndJob(rules, START_OPTIONS)),
    ["optimum", "gap", "first_bad_roll"],
  );
}

/** The moves of a compact route one by one, after the first `skip`. Any length is fine. */
export function* moves(compact: string, skip: Whole = 0): Generator<Move> {
  const CHUNK = 4096;
  for (let done = BigInt(typeof skip === "number" ? jsonOf(skip) : skip); ; done += BigInt(CHUNK)) {
    const letters = call((native) => native.letters(String(compact), String(done), CHUNK));
    yield* letters as Iterable<string> as Iterable<Move>;
    if (letters.length < CHUNK) return;
  }
}

/** The first move of an optimal route for a die that lies on `from` as `pose`, or null if it has arrived. */
export function bestMove(from: CellLike, pose: Pose, to: CellLike, rules: Rules = {}): Move | null {
  return callForJson((native) => native.best_move(jsonOf(from), jsonOf(pose), jsonOf(to), optionsJson(rules)));
}

/** Replays moves under the rules, by default from 1,1. `unfinished` waives the end rule. */
export function roll(rolls: string, from?: CellLike, options: Rules & { unfinished?: boolean } = {}): Position {
  const stated = solverAndJob({ ...options, from }, ["from", "unfinished"]);
  return callForJson((native) => native.roll(movesText(rolls), ...stated));
}

/** An answer with its working. */
export function explain(from: CellLike, to: CellLike, rules: Rules & Limits = {}): Explanation {
  return callForJson((native) => native.explain(jsonOf(from), jsonOf(to), optionsJson(rules)));
}

/** The closed form on the plane. */
export function formula(rules: Rules & Limits = {}): Formula {
  return callForJson((native) => native.formula(optionsJson(rules), "[]"));
}

/** The sum to every target, as cases that have been proved. */
export function completeFormula(rules: Rules & Limits = {}): CompleteFormula {
  return callForJson((native) => native.formula(optionsJson(rules), optionsJson({ complete: true })));
}

/** The limit shape, as the text of an SVG file. */
export function limitShape(rules: Rules = {}): string {
  return call((native) => native.limit_shape(optionsJson(rules)));
}
