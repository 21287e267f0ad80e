// The level's tiles: adding one from an example, changing what it does, and removing it.
import { button, make } from "../../../../src/picture/page/dom.js";
import type { Tile } from "../../package/types.js";
import { type FieldSpec, Form } from "../form.js";
import { folded, help, row } from "../layout.js";
import { type Draft, isAlias, symbolFor } from "./draft.js";
import type { Edit } from "./edit.js";
import type { TileLook } from "./editor-grid.js";
import { fieldText, itemsOf } from "./rule-form.js";

/** Each is some tiles, by the symbols that they would like. */
const EXAMPLES: Record<string, Record<string, Tile>> = {
  Ice: { "~": { slide: "onward" } },
  Belt: { ">": { slide: "east" } },
  "One way": { "=": { needs: ["moving=east"] } },
  Crumbling: { x: { crumbles: true } },
  Teleport: { t: { jump: true } },
  Turntable: { R: { turn: "right" } },
  "Key and door": { k: { set: ["door"] }, D: { needs: ["door"] } },
  "Switch and gates": { s: { toggle: ["red"] }, r: { needs: ["red"] }, b: { needs: ["!red"] } },
};
const SPARE_SYMBOLS = [..."acdefghijmnpquvwyzABCEFHIJKLMNPQTUVWYZ"];

const FIELDS: FieldSpec[] = [
  {
    name: "needs",
    label: "May be entered only when",
    hint: "e.g. top=1|2, door",
    help: "Commas join tests, and ; parts alternatives. !door tests that a flag is off.",
    isWide: true,
  },
  { name: "when", label: "Has its effects only when", hint: "e.g. moving=north", isWide: true },
  { name: "set", label: "Turns on the flag" },
  { name: "clear", label: "Turns off the flag" },
  { name: "toggle", label: "Flips the flag" },
  { name: "is", label: "Is also", hint: "e.g. G or 3" },
  {
    name: "slide",
    label: "Slides the die",
    kind: { "": "No", onward: "Onward", north: "North", south: "South", east: "East", west: "West" },
  },
  { name: "turn", label: "Turns the die", kind: { "": "No", left: "Left", right: "Right" } },
  { name: "jump", label: "Sends the die to the next such tile", kind: "switch", isWide: true },
  { name: "falls", label: "A slide into a wall is not allowed", kind: "switch", isWide: true },
  { name: "crumbles", label: "May be entered only once", kind: "switch", isWide: true },
  { name: "once", label: "Has its effects only once", kind: "switch", isWide: true },
];
const LISTS = ["needs", "when", "set", "clear", "toggle"];

/** Gives the symbol of the first tile that it added. */
function addTiles(draft: Draft, example: Record<string, Tile>): string {
  const [tiles, used] = [(draft.tiles ??= {}), new Set(draft.grid.flat())];
  const added = Object.entries(example).map(([wanted, tile]) => {
    const symbol = [wanted, ...SPARE_SYMBOLS].find((each) => !Object.hasOwn(tiles, each) && !used.has(each));
    if (!symbol) throw new Error("there is no symbol left for another tile");
    tiles[symbol] = tile;
    return symbol;
  });
  return added[0];
}

export class LegendEditor {
  readonly element: HTMLDetailsElement;
  readonly #list = make("div", { className: "stack" });
  readonly #edit: Edit;
  #entries = new Map<string, { form: Form; summary: HTMLElement; element: HTMLElement }>();

  /** `onAdded` is told the symbol of a new tile. */
  constructor(edit: Edit, onAdded: (symbol: string) => void) {
    this.#edit = edit;
    const add = (example: Record<string, Tile>) => (): void => {
      let symbol = "";
      if (edit((draft) => (symbol = addTiles(draft, example)))) onAdded(symbol);
    };
    const examples = Object.entries(EXAMPLES).map(([name, example]) =>
      button(`+ ${name}`, add(example), { ariaLabel: `Add ${name}` }),
    );
    const about = help(
      "A tile is a square with a rule of its own. Add one to get its brush, and open it to change what it does. A flag is a switch that tiles share.",
    );
    this.element = folded("Tiles", about, row(...examples), this.#list);
  }

  show({ tiles = {} }: Draft, looks: Map<string, TileLook>): void {
    // A tile that is being edited may do nothing for a moment, and must not vanish.
    const symbols = Object.keys(tiles).filter((symbol) => !isAlias(tiles[symbol]) || this.#entries.has(symbol));
    if (String(symbols) !== String([...this.#entries.keys()])) {
      this.#entries = new Map(symbols.map((symbol) => [symbol, this.#entries.get(symbol) ?? this.#entry(symbol)]));
      this.#list.replaceChildren(...[...this.#entries.values()].map(({ element }) => element));
    }
    for (const [symbol, { form, summary }] of this.#entries) {
      const look = looks.get(symbol);
      summary.textContent = look ? `${look.glyph} ${look.sentence}` : `Tile ${symbol} does nothing.`;
      form.setOthers(
        Object.fromEntries(
          FIELDS.map((field) => [field.name, fieldText(field, tiles[symbol][field.name as keyof Tile])]),
        ),
      );
    }
  }

  #entry(symbol: string): { form: Form; summary: HTMLElement; element: HTMLElement } {
    const prefix = `tile-${encodeURIComponent(symbol)}-`;
    const form: Form = new Form((name, text) => {
      const { kind } = FIELDS.find((field) => field.name === name) ?? {};
      const value = kind === "switch" || (LISTS.includes(name) ? itemsOf(text) : text);
      const change = (draft: Draft): unknown =>
        Object.assign(draft.tiles?.[symbol] ?? {}, { [name]: text.trim() ? value : undefined });
      this.#edit(change, { gesture: kind ? "" : prefix + name, form, field: name });
    }, prefix);
    const remove = (draft: Draft): void => {
      const square = draft.tiles?.[symbol].is ?? ".";
      delete draft.tiles?.[symbol];
      draft.grid = draft.grid.map((line) => line.map((each) => (each === symbol ? symbolFor(draft, square) : each)));
    };
    const [summary, removal] = [make("summary"), button("Remove this tile", () => this.#edit(remove))];
    const body = make("div", { className: "stack" }, form.group(FIELDS), row(removal));
    return { form, summary, element: make("details", { className: "tile" }, summary, body) };
  }
}
