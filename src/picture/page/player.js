// The controls that step through any scene.
import { button, clamp, make, onKeys, themeButton } from "./dom.js";
import { Stage, keyOf, showReadings } from "./stage.js";

/** @typedef {import("./stage.js").Scene} Scene */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64];
const MOST_MEASURED_STEPS = 2000;

/** @type {(scene: Scene, step: number) => Record<string, string | number | bigint>} */
const readingsAt = (scene, step) => ({ step: `${step} / ${scene.steps}`, ...scene.readings(step) });

/**
 * The most characters that each reading comes to. With that much room, the board stays still while they change.
 * @type {(scene: Scene) => Record<string, number>}
 */
function widestReadings(scene) {
  /** @type {Record<string, number>} */
  const widths = {};
  for (let step = scene.steps; step >= 0; step -= 1 + Math.floor(scene.steps / MOST_MEASURED_STEPS)) {
    for (const [name, value] of Object.entries(readingsAt(scene, step)))
      widths[name] = Math.max(widths[name] ?? 0, String(value).length);
  }
  return widths;
}

export class Player {
  #readings = make("dl", { id: "readings", className: "readings" });
  #legend = make("div", { id: "legend", className: "legend scrolls", tabIndex: 0 });
  #scrub = make("input", { id: "scrub", type: "range", min: "0", value: "0", ariaLabel: "Step" });
  #speed = make("select", { id: "speed", ariaLabel: "Speed", title: "Speed (+ and −)" });
  #play = button("Play", () => this.toggle(), { id: "play", className: "primary", title: "Play or pause (Space)" });
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Record<string, number>} */
  #widths = {};
  // The time counts steps, and glides toward the target.
  #time = 0;
  #target = 0;
  #isPlaying = false;
  /** @type {number | null} */
  #lastFrame = null;

  /** @param {AbortSignal} [signal] Ends its use. */
  constructor(signal) {
    this.stage = new Stage(signal);
    const current = () => (this.#isPlaying ? Math.floor(this.#time) : this.#target);
    const [first, last] = [() => this.#go(0, "jump"), () => this.#go(Infinity, "jump")];
    const [back, next] = [() => this.#go(current() - 1, "glide"), () => this.#go(current() + 1, "glide")];
    /** @type {(by: number) => () => void} */
    const hasten = (by) => () =>
      (this.#speed.selectedIndex = clamp(this.#speed.selectedIndex + by, 0, SPEEDS.length - 1));
    this.#speed.append(
      ...SPEEDS.map((speed) => make("option", { value: String(speed), selected: speed === 1 }, `${speed}×`)),
    );
    this.#scrub.addEventListener("input", () => this.#go(Number(this.#scrub.value), "jump"));
    const keys = {
      ArrowLeft: back,
      ArrowRight: next,
      Home: first,
      End: last,
      "+": hasten(1),
      "=": hasten(1),
      "-": hasten(-1),
    };
    onKeys({ ...keys, " ": () => this.toggle() }, signal);
    signal?.addEventListener("abort", () => this.load(null));
    const controls = make(
      "div",
      { className: "controls", role: "group", ariaLabel: "Replay controls" },
      this.#scrub,
      button("First", first, { id: "first", title: "First step (Home)" }),
      button("Back", back, { id: "back", title: "Step back (←)" }),
      this.#play,
      button("Step", next, { id: "next", title: "Step on (→)" }),
      button("Last", last, { id: "last", title: "Last step (End)" }),
      this.#speed,
    );
    this.element = make("div", { className: "player" }, this.stage.element, this.#readings, controls, this.#legend);
  }

  /** @param {Scene | null} scene */
  load(scene) {
    [this.#scene, this.#widths] = [scene, scene ? widestReadings(scene) : {}];
    this.stage.resetZoom();
    this.#scrub.max = String(scene?.steps ?? 0);
    this.#legend.replaceChildren(
      ...(scene ? [keyOf(scene), make("p", { className: "rules" }, scene.rules.join(" "))] : []),
    );
    this.#go(0, "jump");
  }

  /** Plays from the first step, unless the user prefers stillness. */
  start() {
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.#go(Infinity, "play");
  }

  toggle() {
    if (this.#isPlaying) return this.#go(Math.ceil(this.#time), "glide");
    if (this.#target === this.#scene?.steps) this.#time = 0;
    this.#go(Infinity, "play");
  }

  /** @param {number} step @param {"jump" | "glide" | "play"} how */
  #go(step, how) {
    const target = (this.#target = clamp(step, 0, this.#scene?.steps ?? 0));
    if (how !== "play") this.#time = how === "jump" ? target : clamp(this.#time, target - 1, target + 1);
    this.#isPlaying = how === "play" && this.#time !== target;
    if (this.#lastFrame === null && this.#time !== target) {
      this.#lastFrame = performance.now();
      requestAnimationFrame((now) => this.#frame(now));
    }
    this.#render();
  }

  /** @param {number} now */
  #frame(now) {
    const seconds = Math.max(0, now - (this.#lastFrame ?? now)) / 1000;
    const stride = (seconds / (this.#scene?.secondsEachStep ?? 1)) * Number(this.#speed.value);
    const hasArrived = Math.abs(this.#target - this.#time) <= stride;
    this.#time = hasArrived ? this.#target : this.#time + Math.sign(this.#target - this.#time) * stride;
    this.#isPlaying &&= !hasArrived;
    this.#lastFrame = hasArrived ? null : now;
    if (!hasArrived) requestAnimationFrame((later) => this.#frame(later));
    this.#render();
  }

  #render() {
    const [scene, shown] = [this.#scene, this.#isPlaying ? Math.floor(this.#time) : this.#target];
    this.stage.show(scene, this.#time);
    showReadings(this.#readings, scene ? readingsAt(scene, shown) : {}, this.#widths);
    this.#scrub.value = String(shown);
    this.#play.textContent = this.#isPlaying ? "Pause" : "Play";
  }
}

/**
 * Fills a page that is one replay.
 * @type {(scene: Scene) => void}
 */
export function showReplay(scene) {
  const player = new Player();
  document.querySelector("header")?.append(themeButton());
  document.querySelector("main")?.append(player.element);
  player.load(scene);
}
