// Reading the library's JSON without rounding. A number past 2^53 has a twin there, with its digits as text.

function restoreDigits(keys: Record<string, unknown>, bigKeys: string[]): void {
  for (const [key, value] of Object.entries(keys)) {
    if (typeof value !== "number") continue;
    const digits = keys[`${key}_text`] as string | undefined;
    if (bigKeys.includes(key)) {
      keys[key] = BigInt(digits ?? value);
      delete keys[`${key}_text`];
    } else if (digits && Math.abs(value) > Number.MAX_SAFE_INTEGER && /^-?\d+$/.test(digits)) {
      keys[key] = BigInt(digits);
    }
  }
}

/** The numbers of `bigKeys` become a bigint, and so does any other whole number past 2^53. */
export function parseExactly<T>(json: string, bigKeys: string[]): T {
  return JSON.parse(json, (_key, value) => {
    if (typeof value === "object" && value !== null && !Array.isArray(value)) restoreDigits(value, bigKeys);
    return value;
  });
}

export const countFrom = (digits: string): bigint | "infinite" => (digits === "infinite" ? digits : BigInt(digits));
