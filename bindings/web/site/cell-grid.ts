// A grid of buttons that can be dragged over. It is one stop for the Tab key, with the arrows moving inside it.
import { clamp, make } from "../../../src/picture/page/dom.js";

/** A place on the screen, counted from 0 at the top left. */
export interface Spot {
  line: number;
  col: number;
}

export interface GridActions {
  /** A click, a tap or a key on a cell. It may begin a drag. */
  press(spot: Spot): void;
  /** That drag has entered another cell. */
  drag(spot: Spot): void;
  /** A key that the grid has no use for. It says whether the key was used. */
  type?(spot: Spot, key: string): boolean;
}

export const ARROWS: Record<string, Spot> = {
  ArrowUp: { line: -1, col: 0 },
  ArrowDown: { line: 1, col: 0 },
  ArrowLeft: { line: 0, col: -1 },
  ArrowRight: { line: 0, col: 1 },
};

export const isAt =
  (one: Spot | null) =>
  (other: Spot): boolean =>
    one?.line === other.line && one.col === other.col;

export class CellGrid {
  readonly element: HTMLElement;
  #cells: HTMLButtonElement[][] = [];
  #current: Spot = { line: 0, col: 0 };
  #isDragging = false;
  readonly #actions: GridActions;

  constructor(label: string, actions: GridActions) {
    this.#actions = actions;
    this.element = make("div", { className: "cells", role: "group", ariaLabel: label });
    this.element.dataset.keys = "arrows";
    this.element.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const step = ARROWS[event.key];
      if (step) this.#moveTo({ line: this.#current.line + step.line, col: this.#current.col + step.col }).focus();
      if (step || actions.type?.(this.#current, event.key)) event.preventDefault();
    });
    this.element.addEventListener("pointermove", (event) => this.#follow(event));
    for (const ending of ["pointerup", "pointercancel"])
      this.element.addEventListener(ending, () => (this.#isDragging = false));
  }

  /** `dress` is called for every cell. */
  show(lines: number, cols: number, dress: (cell: HTMLButtonElement, spot: Spot) => void): void {
    if (lines !== this.#cells.length || cols !== this.#cells[0].length) {
      this.#cells = Array.from({ length: lines }, (_, line) =>
        Array.from({ length: cols }, (__, col) => this.#cell({ line, col })),
      );
      this.element.style.setProperty("--cols", String(cols));
      this.element.replaceChildren(...this.#cells.flat());
      this.#moveTo(this.#current);
    }
    this.#cells.forEach((cells, line) => cells.forEach((cell, col) => dress(cell, { line, col })));
  }

  focus(): void {
    this.#moveTo(this.#current).focus({ preventScroll: true });
  }

  #cell(spot: Spot): HTMLButtonElement {
    const cell = make("button", { type: "button", tabIndex: -1 });
    let isPressed = false;
    const press = (): void => {
      this.#moveTo(spot).focus({ preventScroll: true });
      this.#actions.press(spot);
    };
    cell.addEventListener("pointerdown", (event) => {
      // A finger may be scrolling the page, so only its tap counts.
      isPressed = event.button === 0 && event.pointerType !== "touch";
      this.#isDragging = isPressed;
      if (isPressed) press();
    });
    cell.addEventListener("click", (event) => {
      if (!isPressed || event.detail === 0) press();
      isPressed = false;
    });
    return cell;
  }

  /** A quick drag skips cells, so the way to the pointer is walked one cell at a time. */
  #follow({ buttons, clientX, clientY }: PointerEvent): void {
    this.#isDragging &&= buttons !== 0;
    if (!this.#isDragging) return;
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const [lines, cols] = [this.#cells.length, this.#cells[0].length];
    const line = clamp(Math.floor(((clientY - top) / height) * lines), 0, lines - 1);
    const col = clamp(Math.floor(((clientX - left) / width) * cols), 0, cols - 1);
    const from = this.#current;
    const steps = Math.max(Math.abs(line - from.line), Math.abs(col - from.col));
    for (let step = 1; step <= steps; step++) {
      const along = (start: number, end: number): number => Math.round(start + ((end - start) * step) / steps);
      this.#moveTo({ line: along(from.line, line), col: along(from.col, col) }).focus({ preventScroll: true });
      this.#actions.drag(this.#current);
    }
  }

  #moveTo({ line, col }: Spot): HTMLButtonElement {
    this.#cells[this.#current.line]?.[this.#current.col]?.setAttribute("tabindex", "-1");
    this.#current = { line: clamp(line, 0, this.#cells.length - 1), col: clamp(col, 0, this.#cells[0].length - 1) };
    const cell = this.#cells[this.#current.line][this.#current.col];
    cell.tabIndex = 0;
    return cell;
  }
}
