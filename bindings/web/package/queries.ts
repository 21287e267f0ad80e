// Queries on an open board.
import { call, callForJson, cellText, rulesJson, textOf } from "./native.js";
import type { Answer, CellLike, Explanation, Formula, Move, Pose, Replay, Rules, Whole } from "./types.js";

/** The optimal sum from one cell to another. */
export function sum(from: CellLike, to: CellLike, rules: Rules = {}): bigint {
  return BigInt(call((native) => native.sum(cellText(from), cellText(to), rulesJson(rules))));
}

/** An optimal route. */
export function route(from: CellLike, to: CellLike, rules: Rules = {}): Answer {
  return callForJson((native) => native.route(cellText(from), cellText(to), rulesJson(rules)));
}

/** The moves of a compact route one by one, after the first `skip`. Any length is fine. */
export function* moves(compact: string, skip: Whole = 0): Generator<Move> {
  const CHUNK = 4096;
  for (let done = BigInt(textOf(skip)); ; done += BigInt(CHUNK)) {
    const letters = call((native) => native.letters(String(compact), String(done), CHUNK));
    yield* letters as Iterable<string> as Iterable<Move>;
    if (letters.length < CHUNK) return;
  }
}

/** The first move of an optimal route for a die that lies on `from` as `pose`, or null if it has arrived. */
export function bestMove(from: CellLike, pose: Pose, to: CellLike, rules: Rules = {}): Move | null {
  return callForJson((native) => native.best_move(cellText(from), textOf(pose), cellText(to), rulesJson(rules)));
}

/** Replays moves under the rules. */
export function roll(rolls: string, from: CellLike = [1, 1], rules: Rules = {}): Replay {
  return callForJson((native) => native.roll(textOf(rolls, ""), cellText(from), rulesJson(rules)));
}

/** An answer with its working. */
export function explain(from: CellLike, to: CellLike, rules: Rules = {}): Explanation {
  return callForJson((native) => native.explain(cellText(from), cellText(to), rulesJson(rules)));
}

/** The closed form on the plane. */
export function formula(rules: Rules = {}): Formula {
  return callForJson((native) => native.formula(rulesJson(rules)));
}

/** The source of a program that answers any query under these rules. */
export function program(language: "python" | "cpp" | "rust" | "javascript", rules: Rules = {}): string {
  return call((native) => native.program(String(language), rulesJson(rules)));
}

/** The limit shape, as the text of an SVG file. */
export function limitShape(rules: Rules = {}): string {
  return call((native) => native.limit_shape(rulesJson(rules)));
}
