// The user's own levels: each one that was generated, opened or edited. None leaves unless it is removed.
import { Stored } from "./stored.js";

/** A level's text, and the name of its file if it has one. */
export interface LevelFile {
  name: string;
  text: string;
}

export interface Shelved extends LevelFile {
  /** When it last changed, in milliseconds since 1970, if that is known. */
  time?: number;
}

export const isLevelFile = (file: LevelFile): boolean => typeof file.name === "string" && typeof file.text === "string";

const shelf = new Stored<{ levels: Shelved[] }>("shelf", { levels: [] }, ({ levels }) => levels.every(isLevelFile));

export const shelved = (): Shelved[] => shelf.get().levels;

/** `versions` are other texts of the same level, the likeliest first. It takes the place of one that is there. */
export function shelve({ name, text }: LevelFile, versions: string[] = []): void {
  const entry = { name, text, time: Date.now() };
  shelf.update(({ levels }) => {
    const texts = levels.map((level) => level.text);
    if (texts.includes(text)) return { levels };
    const older = versions.find((version) => texts.includes(version));
    return { levels: older === undefined ? [...levels, entry] : levels.with(texts.indexOf(older), entry) };
  });
}

export function unshelve(text: string): void {
  shelf.update(({ levels }) => ({ levels: levels.filter((level) => level.text !== text) }));
}
