// The flag on the board that marks the target. It can be dragged, or moved with the arrow keys.
import type { DieScene } from "../../../../src/picture/page/die.js";
import { make } from "../../../../src/picture/page/dom.js";
import { type DieData, type Vector, cellName } from "../../../../src/picture/page/rolling.js";
import type { Stage } from "../../../../src/picture/page/stage.js";
import { ARROWS } from "../cell-grid.js";

export class TargetFlag {
  readonly #flag = make("button", { id: "flag", type: "button", hidden: true, title: "Drag the target" }, "⚑");
  readonly #stage: Stage;
  #shown: { data: DieData; scene: DieScene } | null = null;
  #cell: Vector = [0, 0, 0];
  #isHeld = false;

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
      flag.setPointerCapture(event.pointerId);
      this.#isHeld = true;
    });
    flag.addEventListener("pointermove", (event) => {
      if (!this.#isHeld || !this.#shown) return;
      const cell = this.#shown.scene.cellAt(stage.pointAt(event));
      if (stage.pixelOf(this.#shown.scene.pointOf(cell))) this.#cell = cell;
      this.#place();
    });
    // The board is laid out anew for each target, so the query waits until the flag is let go.
    flag.addEventListener("lostpointercapture", () => {
      this.#isHeld = false;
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

  /** The target is where the scene ends. Null means that it is not in the scene. */
  show(shown: { data: DieData; scene: DieScene } | null): void {
    this.#shown = shown;
    if (shown) this.#cell = shown.scene.restingCell(shown.scene.steps);
    this.#place();
  }

  get isInSight(): boolean {
    return !this.#flag.hidden;
  }

  #name(): string {
    const cell = this.#shown && cellName(this.#shown.data, this.#cell);
    return cell ? `${cell.row},${cell.col}` : "";
  }

  #place(): void {
    const pixel = this.#shown && this.#stage.pixelOf(this.#shown.scene.pointOf(this.#cell));
    this.#flag.hidden = !pixel;
    this.#flag.dataset.cell = this.#isHeld ? this.#name() : "";
    if (pixel) this.#flag.style.translate = `${pixel.x}px ${pixel.y}px`;
  }
}
