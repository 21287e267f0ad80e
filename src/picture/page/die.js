// The scene of a die rolling over its board.
import { DiePainter, SLANTED, flat, hasPips } from "./die-painter.js";
import {
  SIDES,
  SIDE_NAMES,
  add,
  attitudeOf,
  cellName,
  faceAt,
  momentsOf,
  placeOf,
  valueAt,
  weightAt,
} from "./rolling.js";
import { TileFloor } from "./tile-floor.js";
import { writeRuler, writeUpright } from "./stage.js";

/**
 * @typedef {import("./rolling.js").Vector} Vector
 * @typedef {import("./rolling.js").DieData} DieData
 * @typedef {import("./stage.js").View} View
 * @typedef {import("./stage.js").Scene} Scene
 * @typedef {import("./stage.js").Point} Point
 * @typedef {import("./die-painter.js").Lens} Lens
 * @typedef {import("./rolling.js").Side} Side
 *
 * @typedef {object} DieSceneParts What the playground asks of a die's scene.
 * @property {(point: Point) => Vector} cellAt The cell whose floor is at a point.
 * @property {(cell: Vector) => Point} pointOf
 * @property {(step: number) => Vector} restingCell
 * @property {(step: number) => {side: Side, label: number, isPainted: boolean}[]} faces
 * @typedef {Scene & DieSceneParts} DieScene
 */

/** Below this many pixels for a cell, nothing is written on it. */
const LEAST_WRITTEN_UNIT = 15;
const LEAST_SHARED_UNIT = 34;
/** In pixels for a cell: below these, the die's labels are too small to read. */
const READABLE_UNITS = { pips: 21, numerals: 34 };
/** In pixels: the side of the die's enlarged copy. */
const INSET_UNIT = 48;
/** How far a tipping die reaches past its cell, and above the floor. */
const DIE_REACH = { side: 0.75, up: 1.5 };

/** @type {(painter: DiePainter, data: DieData) => {rows: number[], colsIn: (row: number) => number[]}} From back to front. */
function visibleCells({ view: { corner, width, height, unit }, lens: { skew, depth } }, { region }) {
  /** @type {(low: number, high: number) => number[]} */
  const range = (low, high) => Array.from({ length: Math.max(0, high - low + 1) }, (_, index) => low + index);
  const [north, south] = [-corner.y / depth + 1, -(corner.y + height / unit) / depth - 1];
  return {
    rows: range(Math.max(region.south, Math.floor(south)), Math.min(region.north, Math.ceil(north))).toReversed(),
    colsIn(row) {
      const west = corner.x - skew * row;
      return range(
        Math.max(region.west, Math.floor(west - 1)),
        Math.min(region.east, Math.ceil(west + width / unit + 1)),
      );
    },
  };
}

/** @type {(painter: DiePainter, data: DieData) => void} */
function drawRulers(painter, data) {
  const [
    {
      view,
      lens: { depth },
    },
    { region },
  ] = [painter, data];
  const { rows, colsIn } = visibleCells(painter, data);
  const [everyRow, everyCol] = [Math.ceil(15 / (view.unit * depth)), Math.ceil(30 / view.unit)];
  for (const north of rows.filter((row) => row % everyRow === 0)) {
    const { x, y } = painter.onScreen([region.west - 0.5, north, 0]);
    if (y < view.height - 20) writeRuler(view, cellName(data, [0, north, 0]).row, x - 16, y);
  }
  const front = Math.max(region.south - 0.5, -(view.corner.y + (view.height - 19) / view.unit) / depth);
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
    {
      shown: hasBlocks || marks.some((mark) => mark.wallNorth || mark.wallEast),
      colour: "var(--wall)",
      text: "blocked cell or wall",
    },
    { shown: weights.some((weight) => weight > 1 || weight === 0), colour: "var(--heavy)", text: "×3 weight" },
    { shown: marks.some((mark) => mark.painted), colour: "var(--paint)", text: "paint" },
    { shown: marks.some((mark) => mark.stops), colour: "var(--stop)", shape: "round", text: "@1 stop" },
  ];
  return entries.filter((entry) => entry.shown);
}

/**
 * While the board is too small for the die to be read, a copy of it turns in a corner.
 * @type {(view: View, attitude: import("./rolling.js").Attitude, painted: string[], data: DieData) => void}
 */
function drawInset(view, attitude, painted, data) {
  const [{ pen, width, height }, half] = [view, INSET_UNIT * 1.1];
  Object.assign(pen, { fillStyle: view.colour("floor"), strokeStyle: view.colour("line"), lineWidth: 1 });
  pen.beginPath();
  pen.roundRect(width - 2 * half - 2, height - 2 * half - 2, 2 * half, 2 * half, 10);
  pen.fill();
  pen.stroke();
  const middle = flat(SLANTED, add([0, 0, 0.5], attitude.heading, attitude.tipped));
  const corner = { x: middle.x - (width - half - 2) / INSET_UNIT, y: middle.y - (height - half - 2) / INSET_UNIT };
  new DiePainter({ ...view, unit: INSET_UNIT, corner }, SLANTED).die(
    { ...attitude, at: [0, 0, 0] },
    painted,
    data.labels,
  );
}

/** @type {(data: DieData, lens?: Lens) => DieScene} */
export function dieScene(data, lens = SLANTED) {
  const [moments, { region }] = [momentsOf(data), data];
  /** @type {Map<string, number[]>} The steps at which the die is on each cell. */
  const visits = new Map();
  moments.forEach(({ at }, step) => visits.get(placeOf(at))?.push(step) ?? visits.set(placeOf(at), [step]));
  const readableUnit = READABLE_UNITS[hasPips(data.labels) ? "pips" : "numerals"] / lens.dieSide;
  const tiles = data.tiles && new TileFloor(data.tiles);
  /** @type {(step: number, share: number) => Vector} The floor under the middle of the die. */
  function underDie(step, share) {
    const { at, heading, tipped } = attitudeOf(data, moments[step], step, share);
    return add(at, heading, tipped);
  }

  /** @type {(painter: DiePainter, cell: Vector, step: number, share: number) => void} */
  function drawFloor(painter, cell, step, share) {
    const [{ colour, pen, unit }, place, weight] = [painter.view, placeOf(cell), weightAt(data, cell) ?? 1];
    const [steps, mark, demand] = [visits.get(place), data.marks[place] ?? {}, valueAt(data, data.demands, cell) ?? -1];
    const seen = steps?.findLast((visit) => visit <= step);
    painter.square(colour(seen === undefined ? "floor" : "trail"), colour("line"));
    tiles?.tint(painter, place, step, share);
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
    if (tiles?.has(place)) return tiles.write(painter, place, step, demand);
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
    const [{ view }, weight, place] = [painter, weightAt(data, cell) ?? 1, placeOf(cell)];
    const isMade = data.standing?.stops.every((stop) => stop.place !== place || stop.isMade);
    const stops = data.marks[place]?.stops ? data.marks[place].stops + (isMade ? "✓" : "") : "";
    const text = `${weight === 1 ? "" : `×${weight > 9999 ? weight.toExponential(0).replace("+", "") : weight}`}${stops}`;
    if (!text || view.unit < LEAST_WRITTEN_UNIT) return;
    const { x, y } = painter.onScreen(add(cell, SIDES.north, 0.22));
    writeUpright(view, text, x, y, { size: Math.max(11, view.unit * 0.26), fill: view.colour(stops ? "stop" : "ink") });
  }

  /** From the back to the front, so that near things hide far ones. @type {Scene["draw"]} */
  function draw(view, step, share) {
    const [painter, attitude] = [new DiePainter(view, lens), attitudeOf(data, moments[step], step, share)];
    const { rows, colsIn } = visibleCells(painter, data);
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
    const [east, north] = underDie(step, share);
    /** @type {(place: Vector, reach: number) => boolean} */
    const isInFront = ([x, y], reach) => y < north - reach || (y < north + reach && x > east);
    floors.forEach((cell) =>
      painter.onPlane(cell, SIDES.east, SIDES.south, () => drawFloor(painter, cell, step, share)),
    );
    floors.forEach((cell) => drawNote(painter, cell));
    blocks.filter((cell) => !isInFront(cell, 0.99)).forEach((cell) => painter.block(cell));
    fences.filter(({ middle }) => !isInFront(middle, 0.49)).forEach((fence) => painter.fence(fence));
    drawRulers(painter, data);
    painter.die(attitude, moments[step].painted, data.labels);
    fences.filter(({ middle }) => isInFront(middle, 0.49)).forEach((fence) => painter.fence(fence));
    blocks.filter((cell) => isInFront(cell, 0.99)).forEach((cell) => painter.block(cell));
    if (view.unit < readableUnit) drawInset(view, attitude, moments[step].painted, data);
  }

  const { side, up } = DIE_REACH;
  const [southWest, northEast] = [
    flat(lens, [region.west - 0.55, region.south - 0.55, 0]),
    flat(lens, [region.east + Math.max(0.55, side * lens.dieSide), region.north + 0.5, lens === SLANTED ? up : 0.5]),
  ];
  const northward = Math.hypot(lens.skew, lens.depth);
  return {
    steps: data.moves.length,
    secondsEachStep: 0.45,
    readableUnit,
    bounds: { low: { x: southWest.x, y: northEast.y }, high: { x: northEast.x, y: southWest.y } },
    north: { x: lens.skew / northward, y: -lens.depth / northward },
    focus: (step, share) => flat(lens, add(underDie(step, share), SIDES.top, 0.5)),
    cellAt: ({ x, y }) => [Math.round(x + (lens.skew * y) / lens.depth), Math.round(-y / lens.depth), 0],
    pointOf: (cell) => flat(lens, cell),
    restingCell: (step) => moments[step].at,
    faces: (step) =>
      SIDE_NAMES.map((name) => {
        const face = faceAt(moments[step].axes, name);
        return { side: name, label: data.labels[face], isPainted: moments[step].painted.includes(face) };
      }),
    draw,
    readings(step) {
      const [{ axes, sum }, { row, col }] = [moments[step], cellName(data, moments[step].at)];
      return {
        sum,
        cell: `${row},${col}`,
        ...Object.fromEntries(SIDE_NAMES.map((name) => [name, data.labels[faceAt(axes, name)]])),
        ...tiles?.readings(step),
      };
    },
    key: [...dieKey(data), ...(tiles?.key() ?? [])],
    rules: data.rules,
  };
}
