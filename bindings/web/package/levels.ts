// Mazes and levels. Each is the text of its file.
import { DiepathError } from "./errors.js";
import { call, callForJson, jsonOf, movesText, optionsJson } from "./native.js";
import { countFrom } from "./numbers.js";
import type {
  Answer,
  Design,
  Hints,
  LevelKeys,
  LevelRules,
  Limits,
  Optima,
  Position,
  Rating,
  Recipe,
  Rules,
  Search,
  SolveOptions,
  Watching,
  Whole,
} from "./types.js";
import { watched } from "./watching.js";

/** The text of a level file: from that of a maze or a level, or from rows of squares. `rules` beat its own. */
export function level(source: string | readonly (readonly string[])[], rules: LevelRules = {}): string {
  const stated = optionsJson(rules);
  return call((native) =>
    typeof source === "string"
      ? native.level_with(source, stated)
      : native.level_from(jsonOf({ grid: source }), stated),
  );
}

/** The module would read anything but a string as nonsense. */
function checked(text: string): string {
  if (typeof text !== "string") throw new DiepathError("input", "a level is the text of its file");
  return text;
}

/** A level's keys and grid, with any doubts about how its text was read. */
export function readLevel(text: string): { level: LevelKeys; warnings: string[] } {
  return callForJson((native) => native.describe(checked(text)));
}

function withMoves({ after, ...options }: SolveOptions, more: object = {}): string {
  return optionsJson({ ...options, ...more, after: after && movesText(after) });
}

/** An optimal route. With `after`, the move that follows those is a hint. */
export function solve(text: string, options: SolveOptions & Search = {}): Answer {
  return callForJson((native) => native.solve(checked(text), withMoves(options)));
}

/** How many routes are optimal. That is infinite if one can circle for free. */
export function count(text: string, options: SolveOptions & { modulo?: Whole } = {}): bigint | "infinite" {
  const { count } = callForJson<{ count: string }>((native) =>
    native.optima(checked(text), withMoves(options, { count: true })),
  );
  return countFrom(count);
}

/** The first optimal routes: the shortest first, then in alphabetical order. */
export function solutions(text: string, most: Whole, options: SolveOptions = {}): string[] {
  return optima(text, most, options).routes;
}

/** The same routes, and under `any-start` the pose that each one starts in. */
export function optima(text: string, most: Whole, options: SolveOptions = {}): Optima {
  return callForJson((native) => native.optima(checked(text), withMoves(options, { list: most })));
}

/** The cost to go and the best moves from every state that can be reached. */
export function hints(text: string, limits: Limits = {}): Hints {
  return callForJson((native) => native.hints(checked(text), optionsJson(limits)));
}

/**
 * Plays moves from the start, and says whether they finish the level. An illegal one is an error that says why.
 * With `lenient` it is not: the result is then where the legal moves end, with `legal` false and a `reason`.
 */
export function play(text: string, moves: string, { lenient = false }: { lenient?: boolean } = {}): Position {
  return callForJson((native) => native.play(checked(text), movesText(moves), Boolean(lenient)));
}

/** How far a player who tries rolls at random strays, and how much of the level is in play. */
export function rate(text: string, { onProgress, signal, ...options }: SolveOptions & Watching = {}): Rating {
  return watched({ onProgress, signal }, (watcher) =>
    callForJson((native) => native.rate(checked(text), withMoves(options), watcher)),
  );
}

function generated({ like, onProgress, signal, ...options }: Design & Record<string, unknown>): string[] {
  const model = like === undefined ? undefined : checked(like);
  return watched({ onProgress, signal }, (watcher) =>
    callForJson((native) => native.generate(optionsJson(options), model, watcher)),
  );
}

/** A solvable level. */
export function generate(design: Design, rules: Rules = {}): string {
  return generated({ ...rules, ...design, designed: true })[0];
}

/** `levels` solvable levels that rise in effort, if that is given, or else in length. */
export function generatePack(levels: Whole, design: Design, rules: Rules = {}): string[] {
  return generated({ ...rules, ...design, levels });
}

/** A maze with random obstacles, from the south-west corner to the north-east one. */
export function generateMaze(recipe: Recipe & { solvable?: boolean } = {}, rules: Rules = {}): string {
  return generated({ ...rules, ...recipe })[0];
}
