// Floors, walls and the die in a parallel projection, where every face is a flat drawing under one canvas transform.
import { SIDES, SIDE_NAMES, add, cross, dot, rounded, spin, tip, turned } from "./rolling.js";

/**
 * @typedef {import("./rolling.js").Vector} Vector
 * @typedef {import("./stage.js").Point} Point
 */

/**
 * @typedef {object} Lens A point of view.
 * @property {number} skew How far right a step north leads on the screen.
 * @property {number} depth How far up that step leads.
 * @property {number} rise How far up a step off the floor leads.
 * @property {number} dieSide As a share of a cell's.
 */

/** @type {Lens} It shows three faces of the die. */
export const SLANTED = { skew: 0.3, depth: 0.72, rise: 0.7, dieSide: 1 };
/** @type {Lens} The die hides no cell but its own. */
export const OVERHEAD = { skew: 0, depth: 1, rise: 0.2, dieSide: 0.68 };

const WALL_HEIGHT = 0.22;
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const DIE_EDGE = "#3b3225";
const DIE_INK = "#1f2933";

/** @type {(lens: Lens, vector: Vector) => Point} */
export const flat = ({ skew, depth, rise }, [x, y, z]) => ({ x: x + skew * y, y: -(depth * y + rise * z) });

/** @type {(labels: Record<string, number>) => boolean} */
export const hasPips = (labels) => Object.values(labels).every((label) => label >= 1 && label <= 6);

export class DiePainter {
  /** @param {import("./stage.js").View} view @param {Lens} lens */
  constructor(view, lens) {
    this.view = view;
    this.lens = lens;
  }

  /** @param {Vector} place @returns {Point} In pixels. */
  onScreen(place) {
    const [{ x, y }, { corner, unit }] = [flat(this.lens, place), this.view];
    return { x: (x - corner.x) * unit, y: (y - corner.y) * unit };
  }

  /**
   * Draws on the plane through `centre`, in hundredths of `right` and of `down`.
   * @param {Vector} centre @param {Vector} right @param {Vector} down @param {() => void} paint
   */
  onPlane(centre, right, down, paint) {
    const [{ pen, unit }, at] = [this.view, this.onScreen(centre)];
    const [across, along] = [flat(this.lens, right), flat(this.lens, down)];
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
  write(text, size, fill, y = 0, halo = "transparent") {
    const font = `600 ${size}px system-ui, sans-serif`;
    Object.assign(this.view.pen, { font, fillStyle: fill, strokeStyle: halo, lineWidth: size / 6 });
    this.view.pen.strokeText(String(text), 0, y, 84);
    this.view.pen.fillText(String(text), 0, y, 84);
  }

  /**
   * Writes on the floor. The halo keeps it legible where a wall stands in front.
   * @param {string | number} text @param {number} size @param {number} y
   */
  inscribe(text, size, y, ink = "ink") {
    this.write(text, size, this.view.colour(ink), y, this.view.colour("floor"));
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
    this.onPlane(add(middle, SIDES.top, WALL_HEIGHT), along, add([0, 0, 0], cross(along, SIDES.top), 0.1), paint);
  }

  /**
   * @param {import("./rolling.js").Attitude} attitude @param {string[]} painted
   * @param {Record<string, number>} labels
   */
  die({ at, axes, heading, tipped: share, spun }, painted, labels) {
    const { skew, depth, rise, dieSide } = this.lens;
    /** @type {Vector} Toward the viewer: the direction that the projection flattens to a point. */
    const eye = [(skew * rise) / depth, -rise / depth, 1];
    const [east, north, up] = add(add(at, heading, 0.5), tip(add([0, 0, 0.5], heading, -0.5), heading, share));
    /** @type {(direction: Vector) => Vector} */
    const sized = (direction) => add([0, 0, 0], direction, dieSide);
    const tipped = axes.map((axis) => tip(axis, heading, share));
    for (const face of SIDE_NAMES) {
      const normal = spin(turned(tipped, SIDES[face]), spun);
      if (dot(normal, eye) <= 1e-6) continue;
      // Numerals are set upright for the pose that the die is nearest to.
      const resting = rounded(tip(turned(axes, SIDES[face]), heading, Math.round(share)));
      const upright = resting[2] === 0 ? cross(SIDES.top, resting) : SIDES.east;
      const right = spin(tip(upright, heading, share - Math.round(share)), spun);
      const [tint, light] = painted.includes(face) ? ["230 90%", 66] : ["42 55%", 78];
      const middle = add([east, north, up * dieSide], normal, dieSide / 2);
      this.onPlane(middle, sized(right), sized(cross(right, normal)), () => {
        this.square(`hsl(${tint} ${light + 19 * normal[2] - 6 * normal[1]}%)`, DIE_EDGE, 3);
        if (hasPips(labels)) this.#pips(labels[face]);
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
