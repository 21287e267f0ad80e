/** Bad input; the certainty that there is no route; or a limit that came before an answer. */
export type ErrorKind = "input" | "no-route" | "unfinished";

/** Every way that a call can end without an answer. */
export class DiepathError extends Error {
  override name = "DiepathError";
  readonly kind: ErrorKind;
  /** The rule or option that is wrong, where there is one. */
  readonly setting: string | undefined;
  /** The keys that the command's `--json` prints, such as `line` or `lower_bound_text`. */
  readonly details: Record<string, unknown>;

  constructor(kind: ErrorKind, message: string, details: Record<string, unknown> = {}) {
    super(message);
    this.kind = kind;
    this.details = details;
    this.setting = typeof details.setting === "string" ? details.setting : undefined;
  }
}
