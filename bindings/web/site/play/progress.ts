// What the player has done: their moves in each level, and their best score in each that comes with the page.
import { type LevelFile, isLevelFile } from "../shelf.js";
import { Stored } from "../stored.js";
import { rememberingLast } from "./remembering.js";
import { knownAs } from "./samples.js";

export interface Attempt {
  moves: string;
  /** The moves that a restart, a link or another tab put aside, the latest last. */
  earlier: string[];
}

/** Sums are text, since they may pass 2^53. */
export interface Score {
  sum: string;
  optimum: string;
}

interface Progress {
  /** The level that was played last. */
  game: (LevelFile & { moves: string }) | null;
  attempts?: Record<string, Attempt>;
  /** By the name of the level's file. */
  scores: Record<string, Score>;
}

const MOST_EARLIER = 20;

const isScore = ({ sum, optimum }: Score): boolean => /^\d+,\d+$/.test(`${sum},${optimum}`);
const isAttempt = ({ moves, earlier }: Attempt): boolean =>
  [moves, ...earlier].every((each) => typeof each === "string");
const progress = new Stored<Progress>(
  "progress",
  { game: null, scores: {} },
  ({ game, attempts = {}, scores }) =>
    (!game || (isLevelFile(game) && typeof game.moves === "string")) &&
    Object.values(attempts).every(isAttempt) &&
    Object.values(scores).every(isScore),
);

/** The name of one of the page's own levels, or else a hash of the text, which may be long. */
const keyOf = rememberingLast((text): string => {
  const hash = (sofar: bigint, letter: string): bigint =>
    BigInt.asUintN(64, (sofar ^ BigInt(letter.codePointAt(0) ?? 0)) * 0x100000001b3n);
  return knownAs(text)?.name ?? [...text].reduce(hash, 0xcbf29ce484222325n).toString(16);
});

function attemptsIn({ game, attempts }: Progress): Record<string, Attempt> {
  return attempts ?? (game ? { [keyOf(game.text)]: { moves: game.moves, earlier: [] } } : {});
}

export const levelInHand = (): LevelFile | null => progress.get().game;

export const attemptAt = (text: string): Attempt =>
  attemptsIn(progress.get())[keyOf(text)] ?? { moves: "", earlier: [] };

/** `before` is what this tab had. Any other moves that are stored were made in another tab, and are put aside. */
export function keepAttempt(level: LevelFile, before: string, { moves, earlier }: Attempt): Attempt {
  const [key, stored] = [keyOf(level.text), attemptAt(level.text).moves];
  const displaced = stored && stored !== before && stored !== moves ? [stored] : [];
  const attempt = { moves, earlier: [...earlier, ...displaced].slice(-MOST_EARLIER) };
  progress.update((old) => {
    const attempts = { ...attemptsIn(old), [key]: attempt };
    if (!moves && attempt.earlier.length === 0) delete attempts[key];
    return { game: { ...level, moves }, attempts, scores: old.scores };
  });
  return attempt;
}

export const scores = (): Record<string, Score | undefined> => progress.get().scores;

/** Keeps the score unless an earlier one was nearer to the optimum. */
export function keepScore(name: string, score: Score): void {
  const gap = ({ sum, optimum }: Score): bigint => (BigInt(sum) - BigInt(optimum)) ** 2n;
  progress.update((old) => {
    const isBest = !old.scores[name] || gap(score) < gap(old.scores[name]);
    return isBest ? { ...old, scores: { ...old.scores, [name]: score } } : old;
  });
}
