// A grid of buttons that is one stop for the Tab key, with the arrows moving inside it.
import { clamp, make } from "../../../src/picture/page/dom.js";

/** A place on the screen, counted from 0 at the top left. */
export interface Spot {
  line: number;
  col: number;
}

const STEPS: Record<string, Spot> = {
  ArrowUp: { line: -1, col: 0 },
  ArrowDown: { line: 1, col: 0 },
  ArrowLeft: { line: 0, col: -1 },
  ArrowRight: { line: 0, col: 1 },
};

export class CellGrid {
  readonly element: HTMLElement;
  #cells: HTMLButtonElement[][] = [];
  #current: Spot = { line: 0, col: 0 };
  readonly #onPress: (spot: Spot) => void;

  constructor(label: string, onPress: (spot: Spot) => void) {
    this.#onPress = onPress;
    this.element = make("div", { className: "cells", role: "group", ariaLabel: label });
    this.element.dataset.keys = "arrows";
    this.element.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      this.#moveTo({ line: this.#current.line + step.line, col: this.#current.col + step.col }).focus();
    });
  }

  /** `dress` is called for every cell. */
  show(lines: number, cols: number, dress: (cell: HTMLButtonElement, spot: Spot) => void): void {
    if (lines !== this.#cells.length || cols !== this.#cells[0].length) {
      this.#cells = Array.from({ length: lines }, (_, line) =>
        Array.from({ length: cols }, (__, col) => this.#cell({ line, col })),
      );
      this.element.style.setProperty("--cols", String(cols));
      this.element.style.setProperty("--lines", String(lines));
      this.element.replaceChildren(...this.#cells.flat());
      this.#moveTo(this.#current);
    }
    this.#cells.forEach((cells, line) => cells.forEach((cell, col) => dress(cell, { line, col })));
  }

  #cell(spot: Spot): HTMLButtonElement {
    const cell = make("button", { type: "button", tabIndex: -1 });
    cell.addEventListener("click", () => {
      this.#moveTo(spot);
      this.#onPress(spot);
    });
    return cell;
  }

  #moveTo({ line, col }: Spot): HTMLButtonElement {
    this.#cells[this.#current.line]?.[this.#current.col]?.setAttribute("tabindex", "-1");
    this.#current = { line: clamp(line, 0, this.#cells.length - 1), col: clamp(col, 0, this.#cells[0].length - 1) };
    const cell = this.#cells[this.#current.line][this.#current.col];
    cell.tabIndex = 0;
    return cell;
  }
}
