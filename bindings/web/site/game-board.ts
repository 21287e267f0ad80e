// The board of a game, and the three ways to roll on it: keys, buttons and swipes.
import { button, make, onKeys } from "../../../src/picture/page/dom.js";
import { type Point, type Scene, Stage, legendOf, showReadings } from "../../../src/picture/page/stage.js";
import type { Move } from "../package/types.js";

export const MOVES: Record<Move, { name: string; arrow: string; keys: string[] }> = {
  L: { name: "west", arrow: "←", keys: ["ArrowLeft", "a"] },
  U: { name: "north", arrow: "↑", keys: ["ArrowUp", "w"] },
  D: { name: "south", arrow: "↓", keys: ["ArrowDown", "s"] },
  R: { name: "east", arrow: "→", keys: ["ArrowRight", "d"] },
};

const ROLL_MILLISECONDS = 180;
const LEAST_SWIPE_PIXELS = 24;

export class GameBoard {
  readonly element: HTMLElement;
  readonly pad: HTMLElement;
  readonly legend = make("div", { className: "legend", tabIndex: 0 });
  readonly #stage: Stage;
  readonly #readings = make("dl", { className: "readings" });
  readonly #buttons: HTMLButtonElement[];
  #frame = 0;

  constructor(signal: AbortSignal, roll: (move: Move) => void) {
    this.#stage = new Stage(signal, false);
    const moves = Object.keys(MOVES) as Move[];
    this.#buttons = moves.map((move) =>
      button(MOVES[move].arrow, () => roll(move), { name: move, ariaLabel: `Roll ${MOVES[move].name}` }),
    );
    onKeys(Object.fromEntries(moves.flatMap((move) => MOVES[move].keys.map((key) => [key, () => roll(move)]))), signal);
    let held: Point | null = null;
    const { canvas } = this.#stage;
    canvas.addEventListener("pointerdown", (event) => (held = { x: event.clientX, y: event.clientY }));
    canvas.addEventListener("pointerup", (event) => {
      const [right, down] = held ? [event.clientX - held.x, event.clientY - held.y] : [0, 0];
      held = null;
      if (Math.hypot(right, down) < LEAST_SWIPE_PIXELS) return;
      if (Math.abs(right) > Math.abs(down)) roll(right > 0 ? "R" : "L");
      else roll(down > 0 ? "D" : "U");
    });
    this.pad = make("div", { className: "pad" }, ...this.#buttons);
    this.element = make("div", { className: "game-board" }, this.#stage.element, this.#readings);
  }

  /** Shows the scene's last step, rolling into it if it `isNew`. */
  show(scene: Scene, isNew: boolean): void {
    const started = performance.now();
    const draw = (): void => {
      const left = isNew ? Math.max(0, 1 - (performance.now() - started) / ROLL_MILLISECONDS) : 0;
      this.#stage.show(scene, scene.steps - left);
      if (left > 0) this.#frame = requestAnimationFrame(draw);
    };
    cancelAnimationFrame(this.#frame);
    draw();
    const { sum: _, ...pose } = scene.readings(scene.steps);
    showReadings(this.#readings, { rolls: scene.steps, ...pose });
    this.legend.replaceChildren(...legendOf(scene));
    this.suggest(null);
  }

  suggest(move: Move | null): void {
    this.#buttons.forEach((each) => each.classList.toggle("suggested", each.name === move));
  }
}
