// The way into the module, and the forms that values take on the way.
import * as native from "../generated/diepath_web.js";
import { DiepathError, type ErrorKind } from "./errors.js";
import { parseExactly } from "./numbers.js";
import type { CellLike } from "./types.js";

let pendingModule: (() => WebAssembly.Module) | null = null;

/** Says where the next call is to get the module from. */
export function useModule(module: () => WebAssembly.Module): void {
  pendingModule = module;
}

/** Makes one call, and turns what it throws into a DiepathError. */
export function call(job: (module: typeof native) => string): string {
  if (pendingModule) native.initSync({ module: pendingModule() });
  pendingModule = null;
  try {
    return job(native);
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    type Failure = { kind: ErrorKind; message: string; details: Record<string, unknown> | null };
    const { kind, message, details } = parseExactly<Failure>(thrown, []);
    throw new DiepathError(kind, message, details ?? {});
  }
}

/** These are a bigint in every result, however small. */
const BIG_KEYS = ["sum", "rolls", "row", "col", "cost_to_go"];

/** `moreBigKeys` are those of this result alone. */
export function callForJson<T>(job: (module: typeof native) => string, moreBigKeys: string[] = []): T {
  return parseExactly(call(job), [...BIG_KEYS, ...moreBigKeys]);
}

/** The names that the two numbers of a cell or a size may have. */
const PAIRS = [
  ["row", "col"],
  ["rows", "cols"],
];

/** A value as its flag would be written. */
export function textOf(value: unknown, separator = ","): string {
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new DiepathError("input", `${value} may have been rounded; write it as a bigint or as text`);
  }
  if (typeof value !== "object" || value === null) return String(value);
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, (item) => textOf(item)).join(separator);
  const pair = PAIRS.find((names) => names.every((name) => name in value));
  if (pair) return pair.map((name) => textOf((value as Record<string, unknown>)[name])).join(separator);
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
  ["effort", ".."],
]);

/** These take one item or a list of them. */
const LISTS = ["to", "wall", "stop", "finish", "claim"];

function itemTexts(name: string, value: unknown): string[] {
  const isList = LISTS.includes(name) && Array.isArray(value) && !["number", "bigint"].includes(typeof value[0]);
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
