// The scene of a die rolling over its board.
import { DEPTH, DiePainter, SKEW, flat } from "./die-painter.js";
import {
  HEADINGS,
  SIDES,
  SIDE_NAMES,
  add,
  cellName,
  faceAt,
  momentsOf,
  placeOf,
  valueAt,
  weightAt,
} from "./rolling.js";
import { writeRuler, writeUpright } from "./stage.js";

/**
 * @typedef {import("./rolling.js").Vector} Vector
 * @typedef {import("./rolling.js").DieData} DieData
 * @typedef {import("./stage.js").View} View
 * @typedef {import("./stage.js").Scene} Scene
 */

/** Below this many pixels for a cell, nothing is written on it. */
const LEAST_WRITTEN_UNIT = 15;
const LEAST_SHARED_UNIT = 34;
/** How far a tipping die reaches past its cell, and above the floor. */
const DIE_REACH = { side: 0.75, up: 1.5 };

/** @type {(view: View, data: DieData) => {rows: number[], colsIn: (row: number) => number[]}} From back to front. */
function visibleCells({ corner, width, height, unit }, { region }) {
  /** @type {(low: number, high: number) => number[]} */
  const range = (low, high) => Array.from({ length: Math.max(0, high - low + 1) }, (_, index) => low + index);
  const [north, south] = [-corner.y / DEPTH + 1, -(corner.y + height / unit) / DEPTH - 1];
  return {
    rows: range(Math.max(region.south, Math.floor(south)), Math.min(region.north, Math.ceil(north))).toReversed(),
    colsIn(row) {
      const west = corner.x - SKEW * row;
      return range(
        Math.max(region.west, Math.floor(west - 1)),
        Math.min(region.east, Math.ceil(west + width / unit + 1)),
      );
    },
  };
}

/** @type {(painter: DiePainter, data: DieData) => void} */
function drawRulers(painter, data) {
  const [{ view }, { region }] = [painter, data];
  const { rows, colsIn } = visibleCells(view, data);
  const [everyRow, everyCol] = [Math.ceil(15 / (view.unit * DEPTH)), Math.ceil(30 / view.unit)];
  for (const north of rows.filter((row) => row % everyRow === 0)) {
    const { x, y } = painter.onScreen([region.west - 0.5, north, 0]);
    if (y < view.height - 20) writeRuler(view, cellName(data, [0, north, 0]).row, x - 16, y);
  }
  const front = Math.max(region.south - 0.5, -(view.corner.y + (view.height - 19) / view.unit) / DEPTH);
  for (const east of colsIn(front).filter((col) => col % everyCol === 0)) {
    const { x, y } = painter.onScreen([east, front, 0]);
    if (x > 24) writeRuler(view, cellName(data, [east, 0, 0]).col, x - 3, y + 11);
  }
}

/** @type {(data: DieData) => import("./stage.js").KeyEntry[]} */
function dieKey(data) {
  const [marks, weights] = [Object.values(data.marks), Object.values(data.chunks ?? {}).flat()];
  const { south, west, north, east } = data.region;
  const hasBlocks =
    data.chunks && weights.filter((weight) => weight >= 0).length < (north - south + 1) * (east - west + 1);
  const entries = [
    { shown: true, colour: "var(--start)", shape: "frame", text: "start" },
    { shown: marks.some((mark) => mark.goal), colour: "var(--goal)", shape: "dashed", text: "goal" },
    { shown: !data.chunks, colour: "var(--goal)", shape: "frame", text: "end" },
    { shown: true, colour: "var(--trail)", text: data.demands ? "visited" : "visited, with the top face there" },
    { shown: hasBlocks || marks.some((mark) => mark.wallNorth || mark.wallEast), colour: "var(--wall)", text: "wall" },
    { shown: weights.some((weight) => weight > 1 || weight === 0), colour: "var(--heavy)", text: "×3 weight" },
    { shown: marks.some((mark) => mark.painted), colour: "var(--paint)", text: "paint" },
    { shown: marks.some((mark) => mark.stops), colour: "var(--stop)", shape: "round", text: "@1 stop" },
  ];
  return entries.filter((entry) => entry.shown);
}

/** @type {(data: DieData) => Scene} */
export function dieScene(data) {
  const [moments, { region }] = [momentsOf(data), data];
  /** @type {Map<string, number[]>} The steps at which the die is on each cell. */
  const visits = new Map();
  moments.forEach(({ at }, step) => visits.get(placeOf(at))?.push(step) ?? visits.set(placeOf(at), [step]));
  /** @type {(step: number) => Vector} */
  const headingAt = (step) => HEADINGS[data.moves[step]] ?? SIDES.east;

  /** @type {(painter: DiePainter, cell: Vector, step: number) => void} */
  function drawFloor(painter, cell, step) {
    const [{ colour, pen, unit }, place, weight] = [painter.view, placeOf(cell), weightAt(data, cell) ?? 1];
    const [steps, mark, demand] = [visits.get(place), data.marks[place] ?? {}, valueAt(data, data.demands, cell) ?? -1];
    const seen = steps?.findLast((visit) => visit <= step);
    painter.square(colour(seen === undefined ? "floor" : "trail"), colour("line"));
    if (moments[step].painted.includes(place)) painter.square(colour("paint"), "transparent", 2, 46);
    if (weight > 1) painter.square(`rgb(217 150 60 / ${Math.min(0.5, 0.12 + Math.log10(weight) / 4)})`, "transparent");
    if (steps?.[0] === 0) painter.square("transparent", colour("start"), 7, 44);
    if (!data.chunks && steps?.at(-1) === data.moves.length) painter.square("transparent", colour("goal"), 7, 44);
    if (mark.goal) {
      pen.setLineDash([12, 12]);
      painter.square("transparent", colour("goal"), 7, 38);
      pen.setLineDash([]);
    }
    if (unit < LEAST_WRITTEN_UNIT) return;
    // A note takes the back of the cell, so the rest moves forward, or gives way in a small one.
    const hasNote = weight !== 1 || mark.stops;
    if (hasNote && demand < 0 && unit < LEAST_SHARED_UNIT) return;
    const [size, y] = hasNote ? [44, 27] : [56, 3];
    if (demand >= 0) painter.write(demand, size, colour("ink"), y);
    else if (seen !== undefined && !data.demands)
      painter.write(data.labels[faceAt(moments[seen].axes, "top")], size, colour("ink"), y);
    else if (steps && seen === undefined) painter.write("•", size, colour("accent"), y);
  }

  /** Weights and stops stand upright, so that they stay readable. @type {(painter: DiePainter, cell: Vector) => void} */
  function drawNote(painter, cell) {
    const [{ view }, weight, stops] = [painter, weightAt(data, cell) ?? 1, data.marks[placeOf(cell)]?.stops ?? ""];
    const text = `${weight === 1 ? "" : `×${weight > 9999 ? weight.toExponential(0).replace("+", "") : weight}`}${stops}`;
    if (!text || view.unit < LEAST_WRITTEN_UNIT) return;
    const { x, y } = painter.onScreen(add(cell, SIDES.north, 0.22));
    writeUpright(view, text, x, y, { size: Math.max(11, view.unit * 0.26), fill: view.colour(stops ? "stop" : "ink") });
  }

  /** From the back to the front, so that near things hide far ones. @type {Scene["draw"]} */
  function draw(view, step, share) {
    const [painter, { rows, colsIn }] = [new DiePainter(view), visibleCells(view, data)];
    const cells = rows.flatMap((north) => colsIn(north).map((east) => /** @type {Vector} */ ([east, north, 0])));
    const [floors, blocks] = [
      cells.filter((cell) => (weightAt(data, cell) ?? -1) >= 0),
      cells.filter((cell) => weightAt(data, cell) === -1),
    ];
    const fences = cells.flatMap((cell) => {
      const { wallNorth, wallEast } = data.marks[placeOf(cell)] ?? {};
      const north = wallNorth ? [{ middle: add(cell, SIDES.north, 0.5), along: SIDES.east }] : [];
      return wallEast ? [...north, { middle: add(cell, SIDES.east, 0.5), along: SIDES.north }] : north;
    });
    const [east, north] = add(moments[step].at, headingAt(step), share);
    /** @type {(place: Vector, reach: number) => boolean} */
    const isInFront = ([x, y], reach) => y < north - reach || (y < north + reach && x > east);
    floors.forEach((cell) => painter.onPlane(cell, SIDES.east, SIDES.south, () => drawFloor(painter, cell, step)));
    floors.forEach((cell) => drawNote(painter, cell));
    blocks.filter((cell) => !isInFront(cell, 0.99)).forEach((cell) => painter.block(cell));
    fences.filter(({ middle }) => !isInFront(middle, 0.49)).forEach((fence) => painter.fence(fence));
    drawRulers(painter, data);
    painter.die(moments[step], headingAt(step), share, data.labels);
    fences.filter(({ middle }) => isInFront(middle, 0.49)).forEach((fence) => painter.fence(fence));
    blocks.filter((cell) => isInFront(cell, 0.99)).forEach((cell) => painter.block(cell));
  }

  const { side, up } = DIE_REACH;
  const [southWest, northEast] = [
    flat([region.west - 0.55, region.south - 0.55, 0]),
    flat([region.east + side, region.north + 0.5, up]),
  ];
  return {
    steps: data.moves.length,
    secondsEachStep: 0.45,
    bounds: { low: { x: southWest.x, y: northEast.y }, high: { x: northEast.x, y: southWest.y } },
    north: { x: SKEW / Math.hypot(SKEW, DEPTH), y: -DEPTH / Math.hypot(SKEW, DEPTH) },
    focus: (step, share) => flat(add(add(moments[step].at, headingAt(step), share), SIDES.top, 0.5)),
    draw,
    readings(step) {
      const [{ axes, sum }, { row, col }] = [moments[step], cellName(data, moments[step].at)];
      return {
        sum,
        cell: `${row},${col}`,
        ...Object.fromEntries(SIDE_NAMES.map((name) => [name, data.labels[faceAt(axes, name)]])),
      };
    },
    key: dieKey(data),
    rules: data.rules,
  };
}
