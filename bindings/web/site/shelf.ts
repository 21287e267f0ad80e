// The user's own levels: each one that was generated, opened, or put aside for another. None leaves unless it is removed.
import { button, make } from "../../../src/picture/page/dom.js";
import { readLevel } from "../package/api.js";
import { help } from "./layout.js";
import { Stored } from "./stored.js";

/** A level's text, and the name of its file if it has one. */
export interface LevelFile {
  name: string;
  text: string;
}

export const isLevelFile = (file: LevelFile): boolean => typeof file.name === "string" && typeof file.text === "string";

const shelf = new Stored<{ levels: LevelFile[] }>("shelf", { levels: [] }, ({ levels }) => levels.every(isLevelFile));

const without = (text: string): LevelFile[] => shelf.get().levels.filter((level) => level.text !== text);

export function shelve({ name, text }: LevelFile): void {
  const { levels } = shelf.get();
  if (!levels.some((level) => level.text === text)) shelf.set({ levels: [...levels, { name, text }] });
}

function labelOf({ name, text }: LevelFile): string {
  try {
    const { title, grid } = readLevel(text).level;
    return `${title || name || "Untitled"}, ${grid.length} × ${grid[0].length}`;
  } catch {
    return name || "Untitled";
  }
}

/** The list of those levels, the newest first. */
export class ShelfList {
  readonly element = make("div", { id: "shelf", className: "stack" });
  readonly #onPick: (level: LevelFile) => void;

  constructor(onPick: (level: LevelFile) => void) {
    this.#onPick = onPick;
  }

  show(): void {
    const entry = (level: LevelFile, index: number): HTMLElement => {
      const label = `${index + 1}. ${labelOf(level)}`;
      const remove = (): void => {
        if (confirm(`Remove ${label} for good?`)) shelf.set({ levels: without(level.text) });
        this.show();
      };
      return make(
        "li",
        {},
        button(label, () => this.#onPick(level)),
        button("×", remove, { ariaLabel: `Remove ${label}` }),
      );
    };
    this.element.replaceChildren(
      help(
        shelf.isSaved
          ? "Levels that you generate, open or put aside are kept here, in this browser."
          : "This browser cannot store these levels, so save any that you want to keep.",
      ),
      make("ul", { className: "shelf" }, ...shelf.get().levels.map(entry).toReversed()),
    );
  }
}
