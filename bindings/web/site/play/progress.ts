// What the player has done: the game in hand, and their best score in each level that comes with the page.
import { type LevelFile, isLevelFile } from "../shelf.js";
import { Stored } from "../stored.js";

export interface Game extends LevelFile {
  moves: string;
}

/** Sums are text, since they may pass 2^53. */
export interface Score {
  sum: string;
  optimum: string;
}

interface Progress {
  game: Game | null;
  /** By the name of the level's file. */
  scores: Record<string, Score>;
}

const isScore = ({ sum, optimum }: Score): boolean => /^\d+,\d+$/.test(`${sum},${optimum}`);
const progress = new Stored<Progress>(
  "progress",
  { game: null, scores: {} },
  ({ game, scores }) =>
    (!game || (isLevelFile(game) && typeof game.moves === "string")) && Object.values(scores).every(isScore),
);

export const gameInHand = (): Game | null => progress.get().game;

export const keepGame = (game: Game): void => progress.set({ ...progress.get(), game });

export const scoreIn = (name: string): Score | undefined => progress.get().scores[name];

/** Keeps the score unless an earlier one was nearer to the optimum. */
export function keepScore(name: string, score: Score): void {
  const gap = ({ sum, optimum }: Score): bigint => (BigInt(sum) - BigInt(optimum)) ** 2n;
  const { game, scores } = progress.get();
  if (!scores[name] || gap(score) < gap(scores[name])) progress.set({ game, scores: { ...scores, [name]: score } });
}
