// The flag on the board that marks the target. It can be dragged, or moved with the arrow keys.
import type { DieScene } from "../../../../src/picture/page/die.js";
import { clamp, make } from "../../../../src/picture/page/dom.js";
import { type DieData, type Vector, add, cellName } from "../../../../src/picture/page/rolling.js";
import type { Point, Stage } from "../../../../src/picture/page/stage.js";
import { ARROWS } from "../cell-grid.js";

/** It stands off the cell's south-east corner, where it hides neither the die nor a number. */
const CORNER: Vector = [0.5, -0.5, 0];
/** In pixels: its radius, and how far off that corner it is. */
const RADIUS = 12;
const GAP = 7;

interface Board {
  data: DieData;
  scene: DieScene;
}

export class TargetFlag {
  readonly #flag = make("button", { id: "flag", type: "button", hidden: true, title: "Drag the target" }, "⚑");
  readonly #stage: Stage;
  #board: Board | null = null;
  #cell: Vector = [0, 0, 0];
  /** While it is dragged: from the pointer to the middle of its cell. */
  #grip: Point | null = null;
  isInSight = false;

  constructor(stage: Stage, onMove: (target: string) => void) {
    const flag = this.#flag;
    this.#stage = stage;
    stage.onDraw = () => this.#place();
    const holder = make(
      "div",
      { role: "group", ariaLabel: "The target. Drag it, or move it with the arrow keys" },
      flag,
    );
    holder.dataset.keys = "arrows";
    stage.element.append(holder);
    flag.addEventListener("pointerdown", (event) => {
      if (!this.#board) return;
      const [pointer, middle] = [stage.pointAt(event), this.#board.scene.pointOf(this.#cell)];
      flag.setPointerCapture(event.pointerId);
      this.#grip = { x: middle.x - pointer.x, y: middle.y - pointer.y };
    });
    flag.addEventListener("pointermove", (event) => {
      if (!this.#grip || !this.#board) return;
      const { x, y } = stage.pointAt(event);
      const cell = this.#board.scene.cellAt({ x: x + this.#grip.x, y: y + this.#grip.y });
      if (stage.pixelOf(this.#board.scene.pointOf(cell))?.isInSight) this.#cell = cell;
      this.#place();
    });
    // The board is laid out anew for each target, so the query waits until the flag is let go.
    flag.addEventListener("lostpointercapture", () => {
      this.#grip = null;
      onMove(this.#name());
    });
    flag.addEventListener("keydown", (event) => {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      this.#cell = [this.#cell[0] + step.col, this.#cell[1] - step.line, 0];
      onMove(this.#name());
    });
  }

  /** The target is where the scene ends. With null it is in no scene, but the keys that took it there can bring it back. */
  show(board: Board | null): void {
    if (board) [this.#board, this.#cell] = [board, board.scene.restingCell(board.scene.steps)];
    else if (!this.#hasFocus) this.#board = null;
    this.#place();
  }

  get #hasFocus(): boolean {
    return document.activeElement === this.#flag;
  }

  #name(): string {
    const cell = this.#board && cellName(this.#board.data, this.#cell);
    return cell ? `${cell.row},${cell.col}` : "";
  }

  /** While it has the focus, it waits at the edge for a target that is out of sight. */
  #place(): void {
    const pixel = this.#board && this.#stage.pixelOf(this.#board.scene.pointOf(add(this.#cell, CORNER)));
    this.isInSight = pixel?.isInSight ?? false;
    this.#flag.hidden = !this.isInSight && !this.#hasFocus;
    this.#flag.dataset.cell = this.#grip ? this.#name() : "";
    if (!pixel) return;
    const { clientWidth, clientHeight } = this.#stage.canvas;
    const inside = (place: number, side: number): number => clamp(place + GAP, RADIUS, side - RADIUS);
    this.#flag.style.translate = `${inside(pixel.x, clientWidth)}px ${inside(pixel.y, clientHeight)}px`;
  }
}
