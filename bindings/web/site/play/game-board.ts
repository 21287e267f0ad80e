// The board of a game with the unfolded die, and the ways to roll on it: keys, buttons, taps and drags of a mouse.
import { OVERHEAD } from "../../../../src/picture/page/die-painter.js";
import { type DieScene, dieScene } from "../../../../src/picture/page/die.js";
import { button, make, onKeys } from "../../../../src/picture/page/dom.js";
import { type DieData, HEADINGS, add, placeOf } from "../../../../src/picture/page/rolling.js";
import { type Point, Stage, keyOf, showReadings } from "../../../../src/picture/page/stage.js";
import type { Move } from "../../package/types.js";

export const MOVES: Record<Move, { name: string; arrow: string; keys: string[] }> = {
  L: { name: "west", arrow: "←", keys: ["ArrowLeft", "a"] },
  U: { name: "north", arrow: "↑", keys: ["ArrowUp", "w"] },
  D: { name: "south", arrow: "↓", keys: ["ArrowDown", "s"] },
  R: { name: "east", arrow: "→", keys: ["ArrowRight", "d"] },
};
const ALL_MOVES = Object.keys(MOVES) as Move[];

/** A roll takes this long, and so does each slide, jump or turn that follows it. */
const MILLISECONDS_EACH_MOTION = 220;
const LEAST_DRAG_PIXELS = 24;

export class GameBoard {
  readonly stage: Stage;
  readonly pad: HTMLElement;
  readonly net = make("div", { id: "net", className: "unfolded", role: "group", ariaLabel: "The die, unfolded" });
  readonly readings = make("dl", { className: "readings" });
  readonly legend = make("div", { className: "legend" });
  readonly #buttons: HTMLButtonElement[];
  #scene: DieScene | null = null;
  #frame = 0;

  constructor(signal: AbortSignal, roll: (move: Move) => void) {
    this.stage = new Stage(signal, true);
    this.stage.canvas.tabIndex = 0;
    this.#buttons = ALL_MOVES.map((move) =>
      button(MOVES[move].arrow, () => roll(move), { name: move, ariaLabel: `Roll ${MOVES[move].name}` }),
    );
    onKeys(
      Object.fromEntries(ALL_MOVES.flatMap((move) => MOVES[move].keys.map((key) => [key, () => roll(move)]))),
      signal,
    );
    let held: Point | null = null;
    this.stage.canvas.addEventListener("pointerdown", (event) => (held = { x: event.clientX, y: event.clientY }));
    this.stage.canvas.addEventListener("pointerup", (event) => {
      const move = held && this.#moveFor(event, event.clientX - held.x, event.clientY - held.y);
      held = null;
      if (move) roll(move);
    });
    this.pad = make("div", { className: "pad" }, ...this.#buttons);
  }

  focus(): void {
    this.stage.canvas.focus({ preventScroll: true });
  }

  /** The way of a drag, or the way to a neighbouring cell that was tapped. A finger's swipe is for scrolling. */
  #moveFor(event: PointerEvent, right: number, down: number): Move | undefined {
    if (Math.hypot(right, down) >= LEAST_DRAG_PIXELS) {
      if (event.pointerType === "touch") return undefined;
      if (Math.abs(right) > Math.abs(down)) return right > 0 ? "R" : "L";
      return down > 0 ? "D" : "U";
    }
    if (!this.#scene) return undefined;
    const [die, tapped] = [this.#scene.restingCell(this.#scene.steps), this.#scene.cellAt(this.stage.pointAt(event))];
    return ALL_MOVES.find((move) => placeOf(add(die, HEADINGS[move])) === placeOf(tapped));
  }

  /** Shows the last step of a game, rolling into it if it `isNew`. */
  show(data: DieData, isNew: boolean): void {
    const [scene, started] = [(this.#scene = dieScene(data, OVERHEAD)), performance.now()];
    const duration = MILLISECONDS_EACH_MOTION * (1 + Math.min(8, data.tiles?.steps.at(-1)?.motions.length ?? 0));
    const draw = (): void => {
      const left = isNew ? Math.max(0, 1 - (performance.now() - started) / duration) : 0;
      this.stage.show(scene, scene.steps - left);
      if (left > 0) this.#frame = requestAnimationFrame(draw);
    };
    cancelAnimationFrame(this.#frame);
    draw();
    const faces = scene.faces(scene.steps).map(({ side, label, isPainted }) => {
      const face = make("div", {
        id: `face-${side}`,
        className: isPainted ? "painted" : "",
        title: isPainted ? "Painted" : "",
      });
      face.style.gridArea = side;
      face.append(make("small", {}, side), make("b", {}, String(label)));
      return face;
    });
    this.net.replaceChildren(...faces);
    showReadings(this.readings, { rolls: scene.steps, cell: scene.readings(scene.steps).cell });
    this.legend.replaceChildren(keyOf(scene));
    this.suggest(null);
  }

  suggest(move: Move | null): void {
    this.#buttons.forEach((each) => each.classList.toggle("suggested", each.name === move));
  }
}
