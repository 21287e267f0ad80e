// The way into the module, and the forms that values take on the way.
import * as native from "../generated/diepath_web.js";
import { DiepathError, type ErrorKind } from "./errors.js";
import { parseExactly } from "./numbers.js";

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

/** The names that the numbers of a cell or a size may have. A class may give them through getters. */
const PAIR_NAMES = ["row", "col", "rows", "cols"];

/** A value as JSON, with every digit of a bigint. */
export function jsonOf(value: unknown): string {
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number" && !Number.isFinite(value)) return `"${value}"`;
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new DiepathError("input", `${value} may have been rounded; write it as a bigint or as text`);
  }
  if (typeof value === "function" || typeof value === "symbol" || value?.constructor?.name === "Buffer") {
    throw new DiepathError("input", `a ${value.constructor.name} is neither text nor a number`);
  }
  if (typeof value !== "object" || value === null) return JSON.stringify(value ?? null);
  if (Symbol.iterator in value && !(value instanceof Map))
    return `[${Array.from(value as Iterable<unknown>, (item) => jsonOf(item)).join()}]`;
  const names = new Set([...Object.keys(value), ...PAIR_NAMES.filter((name) => name in value)]);
  const items = value instanceof Map ? [...value] : [...names].map((name) => [name, Reflect.get(value, name)]);
  const stated = items.filter(([, item]) => item !== undefined);
  return `{${stated.map(([name, item]) => `${JSON.stringify(String(name))}:${jsonOf(item)}`).join()}}`;
}

/** Moves are text, or a list of their letters. */
export const movesText = (moves: string | Iterable<string>): string =>
  typeof moves === "object" && moves !== null && Symbol.iterator in moves ? [...moves].join("") : String(moves);

/** Each key as its flag's name, whether it is written `never-top`, `never_top` or `neverTop`. */
function byFlag(options: object): [string, unknown][] {
  const flag = (key: string): string =>
    key.replace(/([a-z])_?([A-Z])|_/g, (_, before = "", after = "") => `${before}-${after.toLowerCase()}`);
  const named = Object.entries(options).map(([key, value]): [string, unknown] => [flag(key), value]);
  // A limit of Infinity is no limit.
  const isNoLimit = (name: string, value: unknown): boolean => value === Infinity && /^(max-|timeout)/.test(name);
  return named.filter(([name, value]) => value !== undefined && value !== null && !isNoLimit(name, value));
}

/** Options as the library's requests take them. It refuses any that it does not know. */
export const optionsJson = (options: object): string => jsonOf(byFlag(options));

/** A solver's options, and apart from them the job's `own`. */
export function solverAndJob(options: object, own: string[]): [solver: string, job: string] {
  const part = (isOwn: boolean): string => jsonOf(byFlag(options).filter(([name]) => own.includes(name) === isOwn));
  return [part(false), part(true)];
}
