// The library's errors as sentences for the page, with no mention of flags or of files that the user cannot see.
import { DiepathError } from "../package/errors.js";

export function sentence(text: string): string {
  const trimmed = text.trim();
  return trimmed.charAt(0).toUpperCase() + trimmed.slice(1) + (/[.?!]$/.test(trimmed) ? "" : ".");
}

/** The cause, and how to mend it. */
export function worded(error: unknown): string {
  if (!(error instanceof DiepathError)) return sentence(error instanceof Error ? error.message : String(error));
  const { error: cause, fix } = error.details;
  const advice = typeof fix === "string" && !fix.includes("--") ? [fix] : [];
  const whole = typeof cause === "string" ? cause : error.message.split("\n")[0];
  // The error stands beside its field, so it need not begin with the field's name.
  const own = error.setting && whole.startsWith(`${error.setting}: `) ? whole.slice(error.setting.length + 2) : whole;
  return [own, ...advice].map(sentence).join(" ");
}

/** For an error in a text that the user wrote. */
export function wordedWithPlace(error: unknown): string {
  const { line, column } = error instanceof DiepathError ? error.details : ({} as DiepathError["details"]);
  return line ? `At line ${line}${column ? `, column ${column}` : ""}: ${worded(error)}` : worded(error);
}

export const isNoRoute = (error: unknown): boolean => error instanceof DiepathError && error.kind === "no-route";

export const counted = (count: number | bigint, noun: string): string =>
  `${count} ${noun}${Number(count) === 1 ? "" : "s"}`;

const SIDES: Record<string, string> = { top: "on top", bottom: "underneath" };
const TEST_OF_A_SIDE = /\b(top|bottom|north|south|east|west)=(\d+(?:(?:\||\.\.)\d+)*)(,(?=[a-z]))?/g;

const either = (choices: string): string => choices.replaceAll("|", " or ").replaceAll("..", " to ");

/** Spells out the tests in one of the library's sentences, so that `top=1|3` becomes "1 or 3 on top". */
export function inPlainWords(text: string): string {
  return text
    .replace(
      TEST_OF_A_SIDE,
      (_, side, labels, comma) => `${either(labels)} ${SIDES[side] ?? `facing ${side}`}${comma ? ", " : ""}`,
    )
    .replace(/\bmoving=([a-z|]+)/g, (_, ways) => `a move ${either(ways)}`)
    .replace(/ !([\w-]+)/g, " $1 off");
}
