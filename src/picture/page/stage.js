// A canvas with a camera. A scene is flat: it has done its own projection, so keeping a point in view is plain clamping.
import { button, clamp, make } from "./dom.js";

/**
 * @typedef {{x: number, y: number}} Point In the scene's units, with y downward.
 *
 * @typedef {object} View
 * @property {CanvasRenderingContext2D} pen
 * @property {number} width In pixels.
 * @property {number} height
 * @property {number} unit The pixels in one of the scene's units.
 * @property {Point} corner What lies at the top left.
 * @property {(name: string) => string} colour One of the style sheet's colours.
 *
 * @typedef {{colour: string, shape?: string, text: string}} KeyEntry `colour` is CSS.
 *
 * @typedef {object} Scene
 * @property {number} steps
 * @property {number} secondsEachStep
 * @property {number} readableUnit In pixels for a cell: a board that fits at this is shown whole, and any other is followed.
 * @property {{low: Point, high: Point}} bounds All that is ever drawn.
 * @property {Point} north
 * @property {(step: number, share: number) => Point} focus `share` is how much of the next step is done.
 * @property {(view: View, step: number, share: number) => void} draw
 * @property {(step: number) => Record<string, string | number | bigint>} readings
 * @property {KeyEntry[]} key
 * @property {string[]} rules
 */

/** In pixels for a cell. */
const UNITS = { least: 5, followed: 54, most: 170 };
/** Below this a scene is a map: its ground is plain, and its route is a line. */
export const LEAST_CELL_UNIT = 15;
/** In pixels, beside the board. */
const RULER_ROOM = 26;
const RING_ROOM = 14;
export const TOOL_ROOM = 44;

/**
 * The compass and the zoom buttons go above a tall canvas's board, and to the right of a wide one's.
 * @type {(width: number, height: number) => boolean}
 */
export const hasToolsBeside = (width, height) => width > 1.2 * height;

/** @type {(view: View, text: string, x: number, y: number, style: {size: number, fill: string, halo?: string}) => void} */
export function writeUpright({ pen }, text, x, y, { size, fill, halo }) {
  Object.assign(pen, {
    font: `600 ${size}px system-ui, sans-serif`,
    fillStyle: fill,
    strokeStyle: halo ?? "transparent",
    lineWidth: 4,
  });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

/**
 * Numbers a row or a column. At the canvas's edge it lies over the board, so it has a halo.
 * @type {(view: View, number: number | bigint, x: number, y: number) => void}
 */
export function writeRuler(view, number, x, y) {
  const text = String(number).length > 5 ? `…${String(number).slice(-3)}` : String(number);
  const style = { size: 11, fill: view.colour("faint"), halo: view.colour("page") };
  writeUpright(view, text, Math.max(x, 4 + 3.5 * text.length), Math.min(y, view.height - 8), style);
}

/**
 * A whole route as a line, which is bold as far as `step`, and has a ring where it has got to.
 * @type {(view: View, points: Point[], step: number, here: Point) => void} The points are in the scene's units.
 */
export function drawRouteLine({ pen, corner, unit, colour }, points, step, here) {
  for (const { shown, lineWidth } of [
    { shown: points, lineWidth: 1.5 },
    { shown: points.slice(0, step + 1), lineWidth: 3.5 },
  ]) {
    Object.assign(pen, { strokeStyle: colour("accent"), lineWidth });
    pen.beginPath();
    shown.forEach(({ x, y }) => pen.lineTo((x - corner.x) * unit, (y - corner.y) * unit));
    pen.stroke();
  }
  Object.assign(pen, { strokeStyle: colour("goal"), lineWidth: 2 });
  pen.beginPath();
  pen.arc((here.x - corner.x) * unit, (here.y - corner.y) * unit, 5 + unit, 0, 2 * Math.PI);
  pen.stroke();
}

/** @type {(view: View, north: Point) => void} */
function drawCompass(view, north) {
  const { pen, colour } = view;
  pen.save();
  pen.translate(view.width - 22, 30);
  writeUpright(view, "N", 22 * north.x, 22 * north.y, { size: 12, fill: colour("ink"), halo: colour("page") });
  pen.rotate(Math.atan2(north.y, north.x));
  Object.assign(pen, { fillStyle: colour("ink"), strokeStyle: colour("page"), lineWidth: 4 });
  const needle = new Path2D("M13 0L-9 7L-4 0L-9 -7Z");
  pen.stroke(needle);
  pen.fill(needle);
  pen.restore();
}

/** @type {(wanted: number, low: number, high: number, reach: number) => number} */
const aim = (wanted, low, high, reach) =>
  high - low <= 2 * reach ? (low + high) / 2 : clamp(wanted, low + reach, high - reach);

export class Stage {
  canvas = make("canvas", { id: "view", role: "img", ariaLabel: "The board; the readings describe each step" });
  element = make("div", { className: "stage" }, this.canvas);
  /** @type {Scene | null} */
  #scene = null;
  #time = 0;
  /** @type {number | "fit" | null} The unit that the user chose. */
  #zoom = null;
  #unit = UNITS.followed;
  /** How far the user has dragged the camera from the focus. The next step undoes that. */
  #pan = { x: 0, y: 0 };

  /** @type {View | null} What was last drawn. */
  #view = null;
  #isGame;
  /** @type {() => void} It is called after each drawing. */
  onDraw = () => {};

  /**
   * @param {AbortSignal} [signal] Ends its use.
   * @param {boolean} [isGame] A game keeps drags for itself, and has no zoom buttons while its whole board fits.
   */
  constructor(signal, isGame = false) {
    /** @type {(unit: number | "fit") => void} */
    const zoomTo = (unit) => {
      [this.#zoom, this.#pan] = [unit, { x: 0, y: 0 }];
      this.#draw();
    };
    const fit = () =>
      zoomTo(this.#unit === this.#fittingUnit() && this.#unit < UNITS.followed ? UNITS.followed : "fit");
    const zooms = [
      button("−", () => zoomTo(this.#unit / 1.4), { ariaLabel: "Zoom out" }),
      button("+", () => zoomTo(this.#unit * 1.4), { ariaLabel: "Zoom in" }),
      button("Fit", fit, { id: "fit", title: "Show the whole board, or follow closely" }),
    ];
    this.element.append(make("div", { className: "zoom" }, ...zooms));
    this.#isGame = isGame;
    /** @type {Point | null} */
    let held = null;
    this.canvas.addEventListener("pointerdown", (event) => (held = { x: event.clientX, y: event.clientY }));
    this.canvas.addEventListener("pointermove", (event) => {
      if (isGame || !held || event.buttons === 0) return;
      this.#pan = {
        x: this.#pan.x - (event.clientX - held.x) / this.#unit,
        y: this.#pan.y - (event.clientY - held.y) / this.#unit,
      };
      held = { x: event.clientX, y: event.clientY };
      this.#draw();
    });
    const observer = new ResizeObserver(() => this.#draw());
    observer.observe(this.canvas);
    signal?.addEventListener("abort", () => observer.disconnect());
    addEventListener("themechange", () => this.#draw(), { signal });
  }

  /** The next scene is another board, so the zoom that was chosen for this one ends. */
  resetZoom() {
    this.#zoom = null;
  }

  /** @param {Scene | null} scene @param {number} time In steps, with a fraction. */
  show(scene, time) {
    if (scene !== this.#scene || time !== this.#time) this.#pan = { x: 0, y: 0 };
    [this.#scene, this.#time] = [scene, time];
    this.#draw();
  }

  /** @param {{clientX: number, clientY: number}} event @returns {Point} In the scene's units. */
  pointAt({ clientX, clientY }) {
    const [{ left, top }, corner] = [this.canvas.getBoundingClientRect(), this.#view?.corner ?? { x: 0, y: 0 }];
    return { x: corner.x + (clientX - left) / this.#unit, y: corner.y + (clientY - top) / this.#unit };
  }

  /**
   * In pixels from the canvas's corner. A point that is out of sight gives the nearest that is not.
   * @param {Point} point @returns {(Point & {isInSight: boolean}) | null}
   */
  pixelOf({ x, y }) {
    if (!this.#view) return null;
    const { corner, unit, width, height } = this.#view;
    const pixel = { x: (x - corner.x) * unit, y: (y - corner.y) * unit };
    const seen = { x: clamp(pixel.x, 0, width), y: clamp(pixel.y, 0, height) };
    return { ...seen, isInSight: seen.x === pixel.x && seen.y === pixel.y };
  }

  #needsTools() {
    return !this.#isGame || this.#fittingUnit({ top: 0, right: 0 }) < (this.#scene?.readableUnit ?? 0);
  }

  #toolRoom() {
    if (!this.#needsTools()) return { top: 0, right: 0 };
    const isWide = hasToolsBeside(this.canvas.clientWidth, this.canvas.clientHeight);
    return isWide ? { top: 0, right: TOOL_ROOM } : { top: TOOL_ROOM, right: 0 };
  }

  #fittingUnit({ top, right } = this.#toolRoom()) {
    if (!this.#scene) return UNITS.followed;
    const { low, high } = this.#scene.bounds;
    const room = RULER_ROOM + (this.#isGame ? 0 : RING_ROOM);
    const [width, height] = [this.canvas.clientWidth - room - right, this.canvas.clientHeight - room - top];
    return Math.min(Math.max(1, width) / (high.x - low.x), Math.max(1, height) / (high.y - low.y), UNITS.most);
  }

  #draw() {
    const [{ clientWidth: width, clientHeight: height }, scene, pen] = [
      this.canvas,
      this.#scene,
      this.canvas.getContext("2d"),
    ];
    [this.canvas.width, this.canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    this.#view = null;
    if (!scene || !pen || width === 0) return this.onDraw();
    this.element.classList.toggle("bare", !this.#needsTools());
    if (!this.#needsTools()) this.#zoom = null;
    const [fitting, { top, right }] = [this.#fittingUnit(), this.#toolRoom()];
    this.element.classList.toggle("wide", right > 0);
    // However far the user zooms in, the die must fit.
    const most = Math.max(UNITS.least, Math.min(UNITS.most, width / 3, height / 3));
    const zoom = this.#zoom ?? (fitting >= scene.readableUnit ? "fit" : UNITS.followed);
    const unit = zoom === "fit" ? fitting : clamp(zoom, Math.min(UNITS.least, fitting), Math.max(most, fitting));
    this.#unit = unit;

    const step = Math.floor(this.#time);
    const share = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : this.#time - step;
    const [focus, { low, high }, rulers] = [scene.focus(step, share), scene.bounds, RULER_ROOM / unit];
    /** @type {(point: Point) => Point} */
    const aimAt = ({ x, y }) => ({
      x: aim(x, low.x - rulers, high.x + right / unit, width / unit / 2),
      y: aim(y, low.y - top / unit, high.y + rulers, height / unit / 2),
    });
    const resting = aimAt(focus);
    const centre = aimAt({ x: resting.x + this.#pan.x, y: resting.y + this.#pan.y });
    this.#pan = { x: centre.x - resting.x, y: centre.y - resting.y };

    const style = getComputedStyle(document.documentElement);
    /** @type {Record<string, string>} */
    const colours = {};
    /** @type {View} */
    const view = {
      pen,
      width,
      height,
      unit,
      corner: { x: centre.x - width / unit / 2, y: centre.y - height / unit / 2 },
      colour: (name) => (colours[name] ??= style.getPropertyValue(`--${name}`)),
    };
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round", lineCap: "round" });
    pen.scale(devicePixelRatio, devicePixelRatio);
    scene.draw(view, step, share);
    if (this.#needsTools()) drawCompass(view, scene.north);
    this.#view = view;
    this.onDraw();
  }
}

/**
 * `widths` keeps room for so many characters of each.
 * @type {(list: HTMLElement, readings: Record<string, string | number | bigint>, widths?: Record<string, number>) => void}
 */
export function showReadings(list, readings, widths = {}) {
  const entries = Object.entries(readings).map(([name, value]) => {
    const reading = make("dd", { id: `reading-${name}` }, String(value));
    reading.style.minWidth = `min(${widths[name] ?? 0}ch, 80vw)`;
    return make("div", {}, make("dt", {}, name), reading);
  });
  list.replaceChildren(...entries);
}

/**
 * What the marks mean.
 * @type {(scene: Scene) => HTMLElement}
 */
export function keyOf({ key }) {
  const entries = key.map(({ colour, shape, text }) => {
    const swatch = make("span", { className: `swatch ${shape ?? ""}` });
    swatch.style.color = colour;
    return make("li", {}, swatch, text);
  });
  return make("ul", { className: "key", ariaLabel: "Key" }, ...entries);
}
