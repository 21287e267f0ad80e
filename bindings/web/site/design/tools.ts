// The row of brushes, and what a press, a drag or a typed key on the grid does with them.
import { button, make } from "../../../../src/picture/page/dom.js";
import { type GridActions, type Spot, isAt } from "../cell-grid.js";
import { type FieldSpec, Form } from "../form.js";
import { help } from "../layout.js";
import { type Brush, ERASER, symbolBrush, usualBrushes, write } from "./brushes.js";
import { type TileLook, symbolFor } from "./draft.js";
import type { Edit } from "./edit.js";

const FIELDS: FieldSpec[] = [
  { name: "number", label: "Number", keyboard: "numeric" },
  { name: "needs", label: "A stop needs", hint: "e.g. top=6" },
];
const BRUSH_OF_FIELD: Record<string, string> = { number: "Number", needs: "Stop" };
/** Digits that follow each other this closely make one number. */
const MILLISECONDS_BETWEEN_DIGITS = 900;

export class Tools implements GridActions {
  readonly element: HTMLElement;
  readonly #buttons = make("div", { className: "brushes", role: "group", ariaLabel: "Brushes" });
  readonly #form = new Form((name) => this.pick(BRUSH_OF_FIELD[name]));
  readonly #edit: Edit;
  #brushes = new Map<string, Brush>();
  #symbols: string[] = [];
  #name = "Block";
  #stroke = { number: 0, isAdding: true };
  #typed = { spot: null as Spot | null, digits: "", time: 0 };

  constructor(edit: Edit) {
    this.#edit = edit;
    const hint = help(
      "Tap or click a cell to paint it, or drag a mouse, and again to take away. Type a number or a tile's symbol into the marked cell.",
    );
    this.element = make("div", { className: "tools" }, this.#buttons, this.#form.group(FIELDS), hint);
    this.#form.set({ number: "3" });
  }

  show(looks: Map<string, TileLook>): void {
    this.#symbols = [...looks.keys()];
    const tiles = [...looks].map(([symbol, { glyph, name }]): [string, Brush] => [
      name.endsWith(` ${symbol}`) ? `${glyph} ${name}` : `${glyph} ${name} ${symbol}`,
      symbolBrush(() => symbol),
    ]);
    const brushes = new Map([...Object.entries(usualBrushes((field) => this.#form.get(field).trim())), ...tiles]);
    const added = [...brushes.keys()].filter((name) => !this.#brushes.has(name));
    if (added.length === 0 && brushes.size === this.#brushes.size) return;
    this.#brushes = brushes;
    this.#buttons.replaceChildren(...[...brushes.keys()].map((name) => button(name, () => this.pick(name), { name })));
    this.pick(brushes.has(this.#name) ? this.#name : "Block");
  }

  pick(name: string): void {
    this.#name = name;
    this.#buttons.querySelectorAll("button").forEach((each) => (each.ariaPressed = String(each.name === name)));
  }

  pickTile(symbol: string): void {
    this.pick([...this.#brushes.keys()].findLast((name) => name.endsWith(` ${symbol}`)) ?? this.#name);
  }

  press(spot: Spot): void {
    this.#stroke.number++;
    this.#paint(spot, true);
  }

  drag(spot: Spot): void {
    this.#paint(spot, false);
  }

  #paint(spot: Spot, isFirst: boolean): void {
    const brush = this.#brushes.get(this.#name) ?? ERASER;
    const field = Object.keys(BRUSH_OF_FIELD).find((name) => BRUSH_OF_FIELD[name] === this.#name);
    this.#edit(
      (draft) => {
        if (field === "number" && !/^\d+$/.test(this.#form.get(field).trim()))
          throw new Error("write a whole number to paint");
        const has = brush.has(draft, spot);
        if (isFirst) this.#stroke.isAdding = !has;
        if (has !== this.#stroke.isAdding) brush[has ? "remove" : "add"](draft, spot);
      },
      { gesture: `stroke ${this.#stroke.number}`, refuse: field ? this.#form.refusal(field) : undefined },
    );
  }

  type(spot: Spot, key: string): boolean {
    if (key === "Delete" || key === "Backspace") this.#edit((draft) => ERASER.add(draft, spot));
    else if (this.#symbols.includes(key)) this.#edit((draft) => write(draft, spot, key));
    else if (key === "#") this.#edit((draft) => write(draft, spot, symbolFor(draft, key)));
    else if (/^\d$/.test(key)) this.#typeDigit(spot, key);
    else return false;
    return true;
  }

  #typeDigit(spot: Spot, digit: string): void {
    const goesOn = isAt(this.#typed.spot)(spot) && performance.now() - this.#typed.time < MILLISECONDS_BETWEEN_DIGITS;
    this.#typed = { spot, digits: (goesOn ? this.#typed.digits : "") + digit, time: performance.now() };
    this.#stroke.number += Number(!goesOn);
    const gesture = `stroke ${this.#stroke.number}`;
    this.#edit((draft) => write(draft, spot, symbolFor(draft, this.#typed.digits)), { gesture });
  }
}
