// The fields for a level's title, size and rules. They show what the level has, and nothing else.
import { make } from "../../../../src/picture/page/dom.js";
import { type FieldSpec, Form } from "../form.js";
import { folded } from "../layout.js";
import { COMMON_RULES, RARE_RULES } from "../rule-fields.js";
import { type Draft, MAX_SIDE, isOn, keepingPlaces } from "./draft.js";
import type { Edit } from "./edit.js";
import { resize } from "./resize.js";

const TITLE: FieldSpec = { name: "title", label: "Title", isWide: true };
const SIZE: FieldSpec[] = [
  { name: "height", label: "Rows", keyboard: "numeric" },
  { name: "width", label: "Columns", keyboard: "numeric" },
];
const COMMON: FieldSpec[] = [
  ...COMMON_RULES,
  {
    name: "match",
    label: "A number on a cell",
    kind: {
      "": "Is a weight, or as the preset says",
      "top-before": "Must be on top before the roll",
      top: "Must be on top after the roll",
      bottom: "Must be underneath",
    },
    isWide: true,
  },
  { name: "tour", label: "Visit every cell exactly once", kind: "switch", isWide: true },
];
const RARE: FieldSpec[] = [
  {
    name: "die",
    label: "The die",
    hint: "e.g. 4,3,1,6,2,5",
    help: "Its west, east, top, bottom, south and north faces.",
    isWide: true,
  },
  {
    name: "stop-order",
    label: "Stops are made",
    kind: { "": "In order", any: "In any order", strict: "In order, and entered only to be made" },
    isWide: true,
  },
  {
    name: "finish",
    label: "Finish only when",
    hint: "e.g. top=6, door",
    help: "Put ; between alternatives.",
    isWide: true,
  },
  { name: "flags-on", label: "Flags that begin on", hint: "e.g. door", isWide: true },
  { name: "must-move", label: "The die must roll at least once", kind: "switch", isWide: true },
  { name: "paint", label: "The die must pick up the paint", kind: "switch", isWide: true },
  { name: "any-start", label: "The die may start any way up", kind: "switch", isWide: true },
  ...RARE_RULES,
];
const RULES = [TITLE, ...COMMON, ...RARE];
const LISTS = ["finish", "flags-on"];

/** A list's field has its items between semicolons. */
export const itemsOf = (text: string): string[] =>
  text
    .split(";")
    .map((item) => item.trim())
    .filter(Boolean);

/** A key's value, as its field shows it. */
function fieldText({ kind }: FieldSpec, value: unknown): string {
  return kind === "switch" ? String(isOn(value)) : [value ?? []].flat().join("; ");
}

export class RuleForm {
  readonly form = new Form((name, value) => this.#state(name, value), { waitsForEnter: true });
  /** What a new size has moved or cut off. */
  readonly #resized = make("p", { id: "resized", className: "help", role: "status" });
  readonly shape = make("div", { className: "stack" }, this.form.group([TITLE, ...SIZE]), this.#resized);
  readonly rules = [folded("Rules", this.form.group(COMMON)), folded("Rarer rules", this.form.group(RARE))];
  readonly #edit: Edit;

  constructor(edit: Edit) {
    this.#edit = edit;
    this.rules[0].open = true;
  }

  show(draft: Draft): void {
    this.#resized.textContent = "";
    const rules = Object.fromEntries(RULES.map((field) => [field.name, fieldText(field, draft[field.name])]));
    this.form.setOthers({ ...rules, height: String(draft.grid.length), width: String(draft.grid[0].length) });
  }

  #resize(field: string, text: string): void {
    let remarks: string[] = [];
    const change = (draft: Draft): void => {
      const [side, { grid }] = [Number(text), draft];
      if (!Number.isInteger(side) || side < 1 || side > MAX_SIDE)
        throw new Error(`write a whole number from 1 to ${MAX_SIDE}`);
      remarks = field === "height" ? resize(draft, side, grid[0].length) : resize(draft, grid.length, side);
    };
    if (this.#edit(change, { refuse: this.form.refusal(field) })) this.#resized.textContent = remarks.join(" ");
  }

  #state(name: string, text: string): void {
    const field = RULES.find((rule) => rule.name === name);
    if (!field) return this.#resize(name, text);
    const value = field.kind === "switch" || (LISTS.includes(name) ? itemsOf(text) : text);
    const change = (draft: Draft): void => {
      const state = (): unknown => (draft[name] = text.trim() ? value : undefined);
      if (name === "rows-down") keepingPlaces(draft, state);
      else state();
    };
    this.#edit(change, { refuse: this.form.refusal(name) });
  }
}
