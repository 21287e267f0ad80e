// Watches a game in the background, for the roll after which it cannot be won.
import { Engine } from "../engine.js";
import type { Context } from "../view.js";
import type { Game } from "./game.js";

export class Lookout {
  readonly #engine: Engine;
  /** The shortest moves that are known to lose, in one game. */
  #losing: { game: Game; moves: string } | null = null;

  constructor(context: Context) {
    this.#engine = new Engine(context);
  }

  /** The last position that can be won, if the game is known to be past it. */
  wayBack(game: Game): string | null {
    const isLost = this.#losing?.game === game && game.moves.startsWith(this.#losing.moves);
    return isLost && this.#losing ? this.#losing.moves.slice(0, -1) : null;
  }

  /** `onLost` is called if that is news. Where the search takes too long, nothing is said. */
  async watch(game: Game, onLost: () => void): Promise<void> {
    this.cancel();
    const { moves } = game;
    if (!moves || this.wayBack(game) !== null) return;
    const rolls = await this.#engine.run("winnableRolls", game.level.text, moves).catch(() => moves.length);
    if (rolls === moves.length) return;
    this.#losing = { game, moves: moves.slice(0, rolls + 1) };
    onLost();
  }

  cancel(): void {
    this.#engine.cancel();
  }
}
