// The way into the module, and the forms that values take on the way.
import init, * as native from "../generated/diepath_web.js";
import { DiepathError, type ErrorKind } from "./errors.js";
import type { CellLike } from "./types.js";

export async function start(module: WebAssembly.Module): Promise<void> {
  await init({ module_or_path: module });
}

/** Makes one call, and turns what it throws into a DiepathError. */
export function call(job: (module: typeof native) => string): string {
  try {
    return job(native);
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    const failure: { kind: ErrorKind; message: string; details: Record<string, unknown> | null } = JSON.parse(thrown);
    throw new DiepathError(failure.kind, failure.message, failure.details ?? {});
  }
}

/** The keys whose numbers can pass 2^53. Each has its digits in a twin when it does. */
const BIG_KEYS = ["sum", "rolls", "row", "col", "cost_to_go"];

function withBigInts(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  const keys = value as Record<string, unknown>;
  for (const key of BIG_KEYS) {
    if (typeof keys[key] !== "number") continue;
    keys[key] = BigInt((keys[`${key}_text`] ?? keys[key]) as string | number);
    delete keys[`${key}_text`];
  }
  return keys;
}

export function callForJson<T>(job: (module: typeof native) => string): T {
  return JSON.parse(call(job), withBigInts);
}

/** A value as its flag would be written. */
export function textOf(value: unknown, separator = ","): string {
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new DiepathError("input", `${value} may have been rounded; write it as a bigint or as text`);
  }
  if (typeof value !== "object" || value === null) return String(value);
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, (item) => textOf(item)).join(separator);
  if ("row" in value && "col" in value) return textOf([value.row, value.col]);
  return Object.entries(value)
    .map(([face, label]) => `${face}=${textOf(label)}`)
    .join(",");
}

export const cellText = (cell: CellLike): string => textOf(cell);

/** Each key as its flag's name, whether it is written `never-top`, `never_top` or `neverTop`. */
export function byFlag(options: object): [string, unknown][] {
  const flag = (key: string): string =>
    key.replace(/([a-z])_?([A-Z])|_/g, (_, before = "", after = "") => `${before}-${after.toLowerCase()}`);
  const stated = Object.entries(options).filter(([, value]) => value !== undefined && value !== null);
  return stated.map(([key, value]) => [flag(key), value]);
}

const SEPARATORS = new Map([
  ["board", "x"],
  ["size", "x"],
  ["rows", ".."],
  ["cols", ".."],
]);

/** `to`, `wall` and `stop` take one item or a list of them. */
function itemTexts(name: string, value: unknown): string[] {
  const isList =
    ["to", "wall", "stop"].includes(name) && Array.isArray(value) && !["number", "bigint"].includes(typeof value[0]);
  return isList
    ? value.map((item) => textOf(item, name === "wall" ? "/" : ","))
    : [textOf(value, SEPARATORS.get(name))];
}

/** Options as the library's requests take them. It refuses any that it does not know. */
export function optionsJson(options: object): string {
  // An empty text stands for an empty list, and a limit of Infinity is no limit.
  const texts = (name: string, value: unknown): string[] =>
    value === Infinity ? [] : Array.isArray(value) && value.length === 0 ? [""] : itemTexts(name, value);
  return JSON.stringify(byFlag(options).flatMap(([name, value]) => texts(name, value).map((text) => [name, text])));
}

/** A solver's options, and apart from them the job's `own`. */
export function solverAndJob(options: object, own: string[]): [solver: string, job: string] {
  const part = (isOwn: boolean): string =>
    optionsJson(Object.fromEntries(byFlag(options).filter(([name]) => own.includes(name) === isOwn)));
  return [part(false), part(true)];
}
