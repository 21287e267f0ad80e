// One level and the player's moves in it. Every change is stored, and nothing but Undo ever drops a move.
import { play } from "../../package/api.js";
import type { LevelFile } from "../shelf.js";
import { type Attempt, attemptAt, keepAttempt } from "./progress.js";

/** A link may hold any text, and every roll is drawn. */
export const MOST_MOVES = 10_000;

export class Game {
  readonly level: LevelFile;
  #attempt: Attempt;

  /** It goes on from where the player left off. A text that is no level is an error. */
  constructor({ name, text }: LevelFile) {
    play(text, "");
    this.level = { name, text };
    const { moves, earlier } = (this.#attempt = attemptAt(text));
    this.#keep({ moves: this.allows(moves) ? moves : "", earlier: earlier.filter((each) => this.allows(each)) });
  }

  get moves(): string {
    return this.#attempt.moves;
  }

  /** Whether Undo would take back a restart. */
  get isRestarted(): boolean {
    return !this.moves && this.#attempt.earlier.length > 0;
  }

  allows(moves: string): boolean {
    const isReadable = /^[UDLR]*$/.test(moves) && moves.length <= MOST_MOVES;
    return isReadable && play(this.level.text, moves, { lenient: true }).legal;
  }

  /** Goes on or back to some legal moves. */
  goTo(moves: string): void {
    this.#keep({ ...this.#attempt, moves });
  }

  /** Begins anew with some legal moves. Undoing all of them, and once more, brings back the present ones. */
  restart(moves = ""): void {
    const isDisplaced = !moves.startsWith(this.moves);
    this.#keep({ moves, earlier: [...this.#attempt.earlier, ...(isDisplaced ? [this.moves] : [])] });
  }

  undo(): void {
    const { moves, earlier } = this.#attempt;
    if (moves) this.goTo(moves.slice(0, -1));
    else this.#keep({ moves: earlier.at(-1) ?? "", earlier: earlier.slice(0, -1) });
  }

  #keep(attempt: Attempt): void {
    this.#attempt = keepAttempt(this.level, this.moves, attempt);
  }
}
