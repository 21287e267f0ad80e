// The list of the user's own levels, the newest first, each with a preview and a date.
import { button, make } from "../../../src/picture/page/dom.js";
import { readLevel } from "../package/api.js";
import { squareOf, tileLooks } from "./design/draft.js";
import { help } from "./layout.js";
import { type LevelFile, type Shelved, shelved, unshelve } from "./shelf.js";
import { onStoring } from "./stored.js";

const SQUARES: Record<string, string> = { ".": "#e4e9ef", "#": "#3e4c59", S: "#15803d", G: "#ea6a2a", o: "#93a3f8" };

/** A pixel for each cell. A larger number is darker. */
function previewOf(text: string): HTMLCanvasElement {
  const [{ level }, looks] = [readLevel(text), tileLooks(text)];
  const preview = make("canvas", { width: level.grid[0].length, height: level.grid.length });
  const pen = preview.getContext("2d") as CanvasRenderingContext2D;
  level.grid.forEach((symbols, line) =>
    symbols.forEach((symbol, col) => {
      const square = squareOf(level, symbol);
      const numbered = `hsl(38 70% ${92 - 6 * Math.min(Number(square), 9)}%)`;
      pen.fillStyle = looks.get(symbol)?.colour ?? SQUARES[square] ?? numbered;
      pen.fillRect(col, line, 1, 1);
    }),
  );
  return preview;
}

function lookOf({ name, text }: LevelFile): { label: string; preview: HTMLElement } {
  try {
    const { title, grid } = readLevel(text).level;
    return { label: `${title || name || "Untitled"}, ${grid.length} × ${grid[0].length}`, preview: previewOf(text) };
  } catch {
    return { label: name || "Untitled", preview: make("canvas") };
  }
}

export class ShelfList {
  readonly #list = make("ul", { className: "shelf scrolls" });
  readonly element = make(
    "div",
    { id: "shelf", className: "stack" },
    help("Levels that you generate, open or edit are kept here, in this browser. Each follows your edits."),
    this.#list,
  );
  readonly #onPick: (level: LevelFile) => void;
  /** By text. An entry that has not changed keeps its element, and so the focus. */
  #entries = new Map<string, HTMLElement>();

  constructor(signal: AbortSignal, onPick: (level: LevelFile) => void) {
    this.#onPick = onPick;
    onStoring(() => this.#show(), signal);
    this.#show();
  }

  #show(): void {
    const levels = shelved().toReversed();
    if (levels.length === this.#entries.size && levels.every(({ text }) => this.#entries.has(text))) return;
    this.#entries = new Map(levels.map((level) => [level.text, this.#entries.get(level.text) ?? this.#entry(level)]));
    this.#list.replaceChildren(...this.#entries.values());
  }

  #entry({ name, text, time }: Shelved): HTMLElement {
    const { label, preview } = lookOf({ name, text });
    const date = time ? new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }) : "";
    const pick = button("", () => this.#onPick({ name, text }));
    pick.append(preview, make("span", {}, label, " ", make("time", { className: "help" }, date)));
    const remove = (): void => void (confirm(`Remove ${label} for good?`) && unshelve(text));
    return make("li", {}, pick, button("×", remove, { ariaLabel: `Remove ${label}` }));
  }
}
