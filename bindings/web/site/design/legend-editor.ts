// The level's tiles: adding one from an example, changing what it does, and removing it.
import { button, make } from "../../../../src/picture/page/dom.js";
import type { Tile } from "../../package/types.js";
import { complain, errorLine, folded, help, row } from "../layout.js";
import { type Draft, type TileLook, isAlias, symbolFor } from "./draft.js";
import type { Edit, Rewrite } from "./edit.js";
import { FlagNames } from "./flag-names.js";
import { TileFields } from "./tile-fields.js";

/** Some tiles, by the symbols that they would like. `unused` makes a name into one that no flag has. */
type Example = (unused: (flag: string) => string) => Record<string, Tile>;

const EXAMPLES: Record<string, Example> = {
  Ice: () => ({ "~": { slide: "onward" } }),
  Belt: () => ({ ">": { slide: "east" } }),
  "One way": () => ({ "=": { needs: ["moving=east"] } }),
  Crumbling: () => ({ x: { crumbles: true } }),
  Teleport: () => ({ t: { jump: true } }),
  Turntable: () => ({ R: { turn: "right" } }),
  "Key and door": (unused) => ({ k: { set: [unused("door")] }, D: { needs: [unused("door")] } }),
  "Switch and gates": (unused) => ({
    s: { toggle: [unused("switch")] },
    r: { needs: [unused("switch")] },
    b: { needs: [`!${unused("switch")}`] },
  }),
};
const SPARE_SYMBOLS = [..."acdefghijmnpquvwyzABCEFHIJKLMNPQTUVWYZ"];

/** Gives the symbol of the first tile that it added. */
function addTiles(draft: Draft, example: Record<string, Tile>): string {
  const [tiles, used] = [(draft.tiles ??= {}), new Set(draft.grid.flat())];
  const added = Object.entries(example).map(([wanted, tile]) => {
    const symbol = [wanted, ...SPARE_SYMBOLS].find((each) => !Object.hasOwn(tiles, each) && !used.has(each));
    if (!symbol) throw new Error("there is no symbol left for another tile; remove one first");
    tiles[symbol] = tile;
    return symbol;
  });
  return added[0];
}

/** Its cells become the squares that it lay on. */
function removeTile(draft: Draft, symbol: string, looks: Map<string, TileLook>): void {
  const others = [...looks].filter(([other]) => other !== symbol);
  const isOrphan = (flag: string): boolean => others.every(([, { changes }]) => !changes.includes(flag));
  const dependents = others.filter(([, { tests }]) => tests.some(isOrphan)).map(([other]) => `tile ${other}`);
  if (dependents.length > 0)
    throw new Error(`only this tile can change what ${dependents.join(" and ")} would need; remove that first`);
  const square = draft.tiles?.[symbol].is ?? ".";
  delete draft.tiles?.[symbol];
  draft.grid = draft.grid.map((line) => line.map((each) => (each === symbol ? symbolFor(draft, square) : each)));
}

interface Entry {
  fields: TileFields;
  summary: HTMLElement;
  element: HTMLElement;
}

export class LegendEditor {
  readonly element: HTMLDetailsElement;
  readonly #list = make("div", { className: "stack" });
  readonly #flags: FlagNames;
  readonly #edit: Edit;
  #entries = new Map<string, Entry>();
  #looks = new Map<string, TileLook>();
  #flagNames: string[] = [];

  /** `onAdded` is told the symbol of a new tile. */
  constructor(edit: Edit, rewrite: Rewrite, onAdded: (symbol: string) => void) {
    [this.#edit, this.#flags] = [edit, new FlagNames(rewrite)];
    const failure = errorLine("error-tiles");
    const add = (example: Example) => (): void => {
      let symbol = "";
      const tiles = example((flag) => this.#unused(flag));
      if (edit((draft) => (symbol = addTiles(draft, tiles)), { refuse: (words) => complain(failure, words) }))
        onAdded(symbol);
    };
    const examples = Object.entries(EXAMPLES).map(([name, example]) =>
      button(`+ ${name}`, add(example), { ariaLabel: `Add ${name}` }),
    );
    const about = help(
      "A tile is a square with a rule of its own. Add one to get its brush, and open it to change what it does. A flag links a key or a switch to what it opens, and can be renamed here for all of them at once.",
    );
    this.element = folded("Tiles", about, row(...examples), failure, this.#flags.element, this.#list);
  }

  show({ tiles = {} }: Draft, looks: Map<string, TileLook>): void {
    this.#looks = looks;
    this.#flagNames = [...new Set(Object.keys(tiles).flatMap((symbol) => looks.get(symbol)?.changes ?? []))];
    this.#flags.show(this.#flagNames);
    // A tile that is being edited may do nothing for a moment, and must not vanish.
    const symbols = Object.keys(tiles).filter((symbol) => !isAlias(tiles[symbol]) || this.#entries.has(symbol));
    if (String(symbols) !== String([...this.#entries.keys()])) {
      this.#entries = new Map(symbols.map((symbol) => [symbol, this.#entries.get(symbol) ?? this.#entry(symbol)]));
      this.#list.replaceChildren(...[...this.#entries.values()].map(({ element }) => element));
    }
    for (const [symbol, { fields, summary }] of this.#entries) {
      const look = looks.get(symbol);
      summary.textContent = look ? `${look.glyph} ${look.name}: ${look.sentence}` : `Tile ${symbol} does nothing.`;
      fields.show(tiles[symbol]);
    }
  }

  #unused(flag: string, number = 1): string {
    const name = number === 1 ? flag : `${flag}-${number}`;
    return this.#flagNames.includes(name) ? this.#unused(flag, number + 1) : name;
  }

  #entry(symbol: string): Entry {
    const [fields, summary, failure] = [new TileFields(symbol, this.#edit), make("summary"), errorLine()];
    const removal = button("Remove this tile", () =>
      this.#edit((draft) => removeTile(draft, symbol, this.#looks), { refuse: (words) => complain(failure, words) }),
    );
    const body = make("div", { className: "stack" }, fields.element, row(removal), failure);
    return { fields, summary, element: make("details", { className: "tile" }, summary, body) };
  }
}
