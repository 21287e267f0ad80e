// An enlarged copy of the die, for when its board is small.
import { DiePainter, SLANTED, flat } from "./die-painter.js";
import { add } from "./rolling.js";
import { TOOL_ROOM, hasToolsBeside } from "./stage.js";

/**
 * @typedef {import("./rolling.js").DieData} DieData
 * @typedef {import("./stage.js").View} View
 * @typedef {import("./stage.js").Point} Point
 */

/** In pixels: the side of that die, and half the side of its frame. */
const INSET_UNIT = 44;
const INSET_HALF = 48;

/**
 * Of the places in the corners that the zoom buttons leave free, one that has no die in it and the least of the route.
 * @type {(view: View, die: Point, route: Point[]) => Point} In pixels.
 */
export function insetPlace({ width, height, unit, corner }, die, route) {
  const [isWide, half] = [hasToolsBeside(width, height), INSET_HALF];
  const [left, right] = [half + 1, width - half - 1 - (isWide ? TOOL_ROOM : 0)];
  const [top, bottom] = [half + 1 + (isWide ? 0 : TOOL_ROOM), height - half - 1];
  /** @type {(place: Point, reach: number) => (point: Point) => boolean} */
  const covers = (place, reach) => (point) =>
    Math.max(Math.abs((point.x - corner.x) * unit - place.x), Math.abs((point.y - corner.y) * unit - place.y)) < reach;
  /** @type {(place: Point) => number} */
  const harm = (place) => (covers(place, half + unit + 8)(die) ? Infinity : route.filter(covers(place, half)).length);
  const places = [bottom, top].flatMap((y) => [right, left].map((x) => ({ x, y })));
  return places.reduce((best, place) => (harm(place) < harm(best) ? place : best));
}

/**
 * While the board is too small for the die to be read, a copy of it turns in a corner.
 * @type {(view: View, place: Point, attitude: import("./rolling.js").Attitude, painted: string[], data: DieData) => void}
 */
export function drawInset(view, { x, y }, attitude, painted, data) {
  const { pen } = view;
  Object.assign(pen, { fillStyle: view.colour("floor"), strokeStyle: view.colour("line"), lineWidth: 1 });
  pen.beginPath();
  pen.roundRect(x - INSET_HALF, y - INSET_HALF, 2 * INSET_HALF, 2 * INSET_HALF, 10);
  pen.fill();
  pen.stroke();
  const middle = flat(SLANTED, add([0, 0, 0.5], attitude.heading, attitude.tipped));
  const corner = { x: middle.x - x / INSET_UNIT, y: middle.y - y / INSET_UNIT };
  const painter = new DiePainter({ ...view, unit: INSET_UNIT, corner }, SLANTED);
  painter.die({ ...attitude, at: [0, 0, 0] }, painted, data.labels);
}
