// The fields that say what one tile does.
import type { Tile } from "../../package/types.js";
import { type FieldSpec, Form } from "../form.js";
import type { Draft } from "./draft.js";
import type { Edit } from "./edit.js";
import { itemsOf } from "./rule-form.js";

/** A `detail` is a second field for a key that is a switch unless more is said. */
type TileField = FieldSpec & { detail?: keyof Tile };

const FIELDS: TileField[] = [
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
  { name: "jump", label: "Is a teleport", kind: "switch" },
  { name: "jump-to", detail: "jump", label: "To the symbol", hint: "its own" },
  { name: "stop", label: "Is a stop", kind: "switch" },
  { name: "stop-needs", detail: "stop", label: "Which needs", hint: "e.g. top=6" },
  { name: "falls", label: "A slide into a wall is not allowed", kind: "switch", isWide: true },
  { name: "crumbles", label: "May be entered only once", kind: "switch", isWide: true },
  { name: "once", label: "Has its effects only once", kind: "switch", isWide: true },
];
const LISTS = ["needs", "when", "set", "clear", "toggle", "stop"];

const keyOf = ({ name, detail }: TileField): keyof Tile => detail ?? (name as keyof Tile);

function textOf(field: TileField, tile: Tile): string {
  const value = tile[keyOf(field)];
  if (field.kind === "switch") return String(value !== undefined);
  return value === true ? "" : [value ?? []].flat().join("; ");
}

function valueOf(field: TileField, text: string): unknown {
  if (!text.trim()) return field.detail ? true : undefined;
  return field.kind === "switch" || (LISTS.includes(keyOf(field)) ? itemsOf(text) : text);
}

export class TileFields {
  readonly element: HTMLElement;
  readonly #form: Form;

  constructor(symbol: string, edit: Edit) {
    const state = (name: string, text: string): void => {
      const field = FIELDS.find((each) => each.name === name) as TileField;
      const change = (draft: Draft): unknown =>
        Object.assign(draft.tiles?.[symbol] ?? {}, { [keyOf(field)]: valueOf(field, text) });
      edit(change, { refuse: this.#form.refusal(name) });
    };
    this.#form = new Form(state, { prefix: `tile-${encodeURIComponent(symbol)}-`, waitsForEnter: true });
    this.element = this.#form.group(FIELDS);
  }

  show(tile: Tile): void {
    this.#form.setOthers(Object.fromEntries(FIELDS.map((field) => [field.name, textOf(field, tile)])));
  }
}
