// Mazes and levels. Each is the text of its file.
import { DiepathError } from "./errors.js";
import { LIMIT_NAMES, byFlag, call, callForJson, levelRulesJson, optionsJson, rulesJson, textOf } from "./native.js";
import type {
  Answer,
  Design,
  Hints,
  LevelKeys,
  LevelRules,
  Limits,
  Position,
  Replay,
  Rules,
  SolveOptions,
} from "./types.js";

/** The text of a level file: from that of a maze or a level, or from rows of squares. `rules` beat its own. */
export function level(source: string | readonly (readonly string[])[], rules: LevelRules = {}): string {
  const stated = levelRulesJson(rules);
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

/** An optimal route. With `after`, the move that follows those is a hint. */
export function solve(text: string, { after = "", ...limits }: SolveOptions = {}): Answer {
  return callForJson((native) => native.solve(checked(text), textOf(after, ""), optionsJson(limits, LIMIT_NAMES)));
}

/** How many routes are optimal. That is infinite if one can circle for free. */
export function count(text: string, { after = "", ...limits }: SolveOptions = {}): bigint | "infinite" {
  const optima = callForJson<{ count: string }>((native) =>
    native.count(checked(text), textOf(after, ""), optionsJson(limits, LIMIT_NAMES)),
  );
  return optima.count === "infinite" ? "infinite" : BigInt(optima.count);
}

/** The first optimal routes, at most 65,535: the shortest first, then in alphabetical order. */
export function solutions(text: string, most: number, { after = "", ...limits }: SolveOptions = {}): string[] {
  if (!(Number.isInteger(most) && most >= 0 && most < 2 ** 16))
    throw new DiepathError("input", "list from 0 to 65535 routes");
  return callForJson<{ routes: string[] }>((native) =>
    native.list(checked(text), textOf(after, ""), most, optionsJson(limits, LIMIT_NAMES)),
  ).routes;
}

/** The cost to go and the best moves from every state that can be reached. */
export function hints(text: string, limits: Limits = {}): Hints {
  return callForJson((native) => native.hints(checked(text), optionsJson(limits, LIMIT_NAMES)));
}

/** Plays moves from the start. An illegal one is an error that says why. */
export function play(text: string, moves: string): Position {
  const { replay, finished } = callForJson<{ replay: Replay; finished: boolean }>((native) =>
    native.play(checked(text), textOf(moves, "")),
  );
  return { ...replay, finished };
}

const USUAL_DESIGN = { density: 0.15, "max-weight": 1, unique: false, "min-rolls": 0 };

/** A solvable level. */
export function generate(design: Design, rules: Rules = {}): string {
  const wanted = { ...USUAL_DESIGN, ...Object.fromEntries(byFlag(design)), size: textOf(design.size, "x") };
  return call((native) =>
    native.generate(optionsJson(wanted, [...Object.keys(USUAL_DESIGN), "size", "seed", "max-rolls"]), rulesJson(rules)),
  );
}
