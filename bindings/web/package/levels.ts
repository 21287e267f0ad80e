// Mazes and levels. Each is the text of its file.
import { DiepathError } from "./errors.js";
import { call, callForJson, optionsJson, textOf } from "./native.js";
import type {
  Answer,
  Design,
  Hints,
  LevelKeys,
  LevelRules,
  Limits,
  Position,
  Recipe,
  Rules,
  Search,
  SolveOptions,
  Whole,
} from "./types.js";

/** The text of a level file: from that of a maze or a level, or from rows of squares. `rules` beat its own. */
export function level(source: string | readonly (readonly string[])[], rules: LevelRules = {}): string {
  const stated = optionsJson(rules);
  return call((native) =>
    typeof source === "string"
      ? native.level_with(source, stated)
      : native.level_from(JSON.stringify(source ?? null), stated),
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
  return optionsJson({ ...options, ...more, after: after && textOf(after, "") });
}

/** An optimal route. With `after`, the move that follows those is a hint. */
export function solve(text: string, options: SolveOptions & Search = {}): Answer {
  return callForJson((native) => native.solve(checked(text), withMoves(options)));
}

/** How many routes are optimal. That is infinite if one can circle for free. */
export function count(text: string, options: SolveOptions & { modulo?: Whole } = {}): bigint | "infinite" {
  const optima = callForJson<{ count: string }>((native) =>
    native.optima(checked(text), withMoves(options, { count: true })),
  );
  return optima.count === "infinite" ? "infinite" : BigInt(optima.count);
}

/** The first optimal routes: the shortest first, then in alphabetical order. */
export function solutions(text: string, most: number, options: SolveOptions = {}): string[] {
  const stated = withMoves(options, { list: String(most) });
  return callForJson<{ routes: string[] }>((native) => native.optima(checked(text), stated)).routes;
}

/** The cost to go and the best moves from every state that can be reached. */
export function hints(text: string, limits: Limits = {}): Hints {
  return callForJson((native) => native.hints(checked(text), optionsJson(limits)));
}

/** Plays moves from the start. An illegal one is an error that says why. */
export function play(text: string, moves: string): Position {
  return callForJson((native) => native.play(checked(text), textOf(moves, "")));
}

function generated(options: object): string {
  return callForJson<string[]>((native) => native.generate(optionsJson(options)))[0];
}

/** A solvable level. */
export function generate(design: Design, rules: Rules = {}): string {
  return generated({ ...rules, ...design, designed: true });
}

/** A maze with random obstacles, from the south-west corner to the north-east one. */
export function generateMaze(recipe: Recipe & { solvable?: boolean } = {}, rules: Rules = {}): string {
  return generated({ ...rules, ...recipe });
}
