// Floors, walls and the die in a parallel projection, where every face is a flat drawing under one canvas transform.
import { SIDES, SIDE_NAMES, add, cross, dot, rounded, tip, turned } from "./rolling.js";

/**
 * @typedef {import("./rolling.js").Vector} Vector
 * @typedef {import("./stage.js").Point} Point
 */

export const SKEW = 0.3;
export const DEPTH = 0.72;
const RISE = 0.7;
/** @type {Vector} The direction toward the viewer: the one that the projection flattens to a point. */
const EYE = [(SKEW * RISE) / DEPTH, -RISE / DEPTH, 1];
const WALL_HEIGHT = 0.22;
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const DIE_EDGE = "#3b3225";
const DIE_INK = "#1f2933";

/** @type {(vector: Vector) => Point} */
export const flat = ([x, y, z]) => ({ x: x + SKEW * y, y: -(DEPTH * y + RISE * z) });

export class DiePainter {
  /** @param {import("./stage.js").View} view */
  constructor(view) {
    this.view = view;
  }

  /** @param {Vector} place @returns {Point} In pixels. */
  onScreen(place) {
    const [{ x, y }, { corner, unit }] = [flat(place), this.view];
    return { x: (x - corner.x) * unit, y: (y - corner.y) * unit };
  }

  /**
   * Draws on the plane through `centre`, in hundredths of `right` and of `down`.
   * @param {Vector} centre @param {Vector} right @param {Vector} down @param {() => void} paint
   */
  onPlane(centre, right, down, paint) {
    const [{ pen, unit }, at, across, along] = [this.view, this.onScreen(centre), flat(right), flat(down)];
    const scale = unit / 100;
    pen.save();
    pen.transform(across.x * scale, across.y * scale, along.x * scale, along.y * scale, at.x, at.y);
    paint();
    pen.restore();
  }

  /** @param {string} fill @param {string} stroke */
  square(fill, stroke, lineWidth = 2, half = 50) {
    Object.assign(this.view.pen, { fillStyle: fill, strokeStyle: stroke, lineWidth });
    this.view.pen.fillRect(-half, -half, 2 * half, 2 * half);
    this.view.pen.strokeRect(-half, -half, 2 * half, 2 * half);
  }

  /** @param {string | number} text @param {number} size @param {string} fill */
  write(text, size, fill, y = 0) {
    Object.assign(this.view.pen, { font: `600 ${size}px system-ui, sans-serif`, fillStyle: fill });
    this.view.pen.fillText(String(text), 0, y, 84);
  }

  /** @param {Vector} cell */
  block(cell) {
    const [low, side] = [add(cell, SIDES.top, WALL_HEIGHT / 2), this.view.colour("wall-side")];
    for (const [facing, along] of [
      [SIDES.south, SIDES.east],
      [SIDES.east, SIDES.north],
    ]) {
      this.onPlane(add(low, facing, 0.5), along, [0, 0, -WALL_HEIGHT], () => this.square(side, side));
    }
    this.onPlane(add(cell, SIDES.top, WALL_HEIGHT), SIDES.east, SIDES.south, () =>
      this.square(this.view.colour("wall"), side),
    );
  }

  /** A wall between two cells. @param {{middle: Vector, along: Vector}} fence */
  fence({ middle, along }) {
    const paint = () => this.square(this.view.colour("wall"), this.view.colour("wall-side"), 6);
    this.onPlane(add(middle, SIDES.top, WALL_HEIGHT / 2), along, [0, 0, -WALL_HEIGHT], paint);
  }

  /**
   * @param {import("./rolling.js").Moment} moment @param {Vector} heading @param {number} share
   * @param {Record<string, number>} labels
   */
  die({ at, axes, painted }, heading, share, labels) {
    const centre = add(add(at, heading, 0.5), tip(add([0, 0, 0.5], heading, -0.5), heading, share));
    const tipped = axes.map((axis) => tip(axis, heading, share));
    const hasPips = Object.values(labels).every((label) => label >= 1 && label <= 6);
    for (const face of SIDE_NAMES) {
      const normal = turned(tipped, SIDES[face]);
      if (dot(normal, EYE) <= 0) continue;
      // Numerals are set upright for the pose that the die is nearest to.
      const resting = rounded(tip(turned(axes, SIDES[face]), heading, Math.round(share)));
      const right = tip(resting[2] === 0 ? cross(SIDES.top, resting) : SIDES.east, heading, share - Math.round(share));
      const [tint, light] = painted.includes(face) ? ["230 90%", 66] : ["42 55%", 78];
      this.onPlane(add(centre, normal, 0.5), right, cross(right, normal), () => {
        this.square(`hsl(${tint} ${light + 19 * normal[2] - 6 * normal[1]}%)`, DIE_EDGE, 3);
        if (hasPips) this.#pips(labels[face]);
        else this.write(labels[face], 52, DIE_INK);
      });
    }
  }

  /** @param {number} label */
  #pips(label) {
    const { pen } = this.view;
    pen.fillStyle = label === 1 ? "#c81e1e" : DIE_INK;
    for (const pip of PIPS[label]) {
      pen.beginPath();
      pen.arc(((pip % 3) - 1) * 26, (Math.floor(pip / 3) - 1) * 26, 9.5, 0, 2 * Math.PI);
      pen.fill();
    }
  }
}
