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

/** Where an error lies, as the start of a sentence. It is empty if that is not known. */
export function placed(error: unknown, parts: ("line" | "column")[]): string {
  const known = error instanceof DiepathError ? parts.filter((part) => error.details[part]) : [];
  const place = known.map((part) => `${part} ${(error as DiepathError).details[part]}`).join(", ");
  return place && `At ${place}: `;
}

/** For an error in a text that the user wrote. */
export const wordedWithPlace = (error: unknown): string => placed(error, ["line", "column"]) + worded(error);

/** For a level in a link that cannot be read. Nobody wrote that text by hand, so it is seldom its own fault. */
export const brokenLink = (error: unknown): string =>
  error instanceof DiepathError
    ? `The level in this link cannot be read. If the link was cut off, ask for the whole of it. ${wordedWithPlace(error)}`
    : worded(error);

export const isNoRoute = (error: unknown): boolean => error instanceof DiepathError && error.kind === "no-route";

export const counted = (count: number | bigint, noun: string): string =>
  `${count} ${noun}${Number(count) === 1 ? "" : "s"}`;
