// The scene of a die rolling over its board.
import { drawInset, insetPlace } from "./die-inset.js";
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
import { LEAST_CELL_UNIT, drawRouteLine, writeRuler, writeUpright } from "./stage.js";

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

/** Below this many pixels for a cell, it has no room for both a note and a face. */
const LEAST_SHARED_UNIT = 34;
/** In pixels for a cell: below these, the die's labels are too small to read. */
const READABLE_UNITS = { pips: 21, numerals: 34 };
/** Below this, even the squares of the floor are left out. */
const LEAST_SQUARE_UNIT = 5;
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
    {
      shown: weights.some((weight) => weight > 1 || weight === 0),
      colour: "var(--heavy)",
      text: "×3 multiplies what the cell adds",
    },
    { shown: marks.some((mark) => mark.painted), colour: "var(--paint)", text: "paint" },
    { shown: marks.some((mark) => mark.stops), colour: "var(--stop)", shape: "round", text: "@1 stop" },
  ];
  return entries.filter((entry) => entry.shown);
}

/** @type {(data: DieData, lens?: Lens) => DieScene} */
export function dieScene(data, lens = SLANTED) {
  const [moments, { region }] = [momentsOf(data), data];
  /** @type {Map<string, number[]>} The steps at which the die is on each cell. */
  const visits = new Map();
  moments.forEach(({ at }, step) => visits.get(placeOf(at))?.push(step) ?? visits.set(placeOf(at), [step]));
  const route = moments.map(({ at }) => flat(lens, at));
  const readableUnit = READABLE_UNITS[hasPips(data.labels) ? "pips" : "numerals"] / lens.dieSide;
  const tiles = data.tiles && new TileFloor(data.tiles, data.standing !== null);
  /** @type {(step: number, share: number) => Vector} The floor under the middle of the die. */
  function underDie(step, share) {
    const { at, heading, tipped } = attitudeOf(data, moments[step], step, share);
    return add(at, heading, tipped);
  }

  /** @type {(painter: DiePainter, cell: Vector, step: number, share: number) => void} */
  function drawFloor(painter, cell, step, share) {
    const [{ colour, pen }, place, weight] = [painter.view, placeOf(cell), weightAt(data, cell) ?? 1];
    const [steps, mark] = [visits.get(place), data.marks[place] ?? {}];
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
  }

  /** @type {(painter: DiePainter, cell: Vector, step: number) => void} */
  function writeOnFloor(painter, cell, step) {
    const [place, demand] = [placeOf(cell), valueAt(data, data.demands, cell) ?? -1];
    const [steps, hasNote] = [visits.get(place), weightAt(data, cell) !== 1 || Boolean(data.marks[place]?.stops)];
    const seen = steps?.findLast((visit) => visit <= step);
    if (tiles?.has(place)) return tiles.write(painter, place, step, demand, hasNote);
    // A note takes the back of the cell, so the rest moves forward, or gives way in a small one.
    if (hasNote && demand < 0 && painter.view.unit < LEAST_SHARED_UNIT) return;
    const [size, y] = hasNote ? [44, 20] : [56, 3];
    if (demand >= 0) painter.inscribe(demand, size, y);
    else if (seen !== undefined && !data.demands)
      painter.inscribe(data.labels[faceAt(moments[seen].axes, "top")], size, y);
    else if (steps && seen === undefined) painter.inscribe("•", size, y, "accent");
  }

  /** Weights and stops stand upright, so that they stay readable. @type {(painter: DiePainter, cell: Vector) => void} */
  function drawNote(painter, cell) {
    const [{ view }, weight, place] = [painter, weightAt(data, cell) ?? 1, placeOf(cell)];
    const isMade = data.standing?.stops.every((stop) => stop.place !== place || stop.isMade);
    const stops = data.marks[place]?.stops ? data.marks[place].stops + (isMade ? "✓" : "") : "";
    const text = `${weight === 1 ? "" : `×${weight > 9999 ? weight.toExponential(0).replace("+", "") : weight}`}${stops}`;
    if (!text) return;
    const { x, y } = painter.onScreen(add(cell, SIDES.north, 0.3));
    const [fill, halo] = [view.colour(stops ? "stop" : "ink"), view.colour("floor")];
    writeUpright(view, text, x, y, { size: Math.max(11, view.unit * 0.24), fill, halo });
  }

  /** The ground as one sheet, where there are too many cells to draw each. @type {(painter: DiePainter) => void} */
  function drawSheet(painter) {
    const { pen, colour } = painter.view;
    painter.onPlane([-0.5, -0.5, 0], SIDES.east, SIDES.north, () => {
      pen.scale(100, 100);
      pen.fillStyle = colour("floor");
      pen.fillRect(region.west, region.south, region.east - region.west + 1, region.north - region.south + 1);
      pen.fillStyle = colour("line");
      for (const [name, weights] of Object.entries(data.chunks ?? {})) {
        const [south, west] = name.split(",").map((chunk) => Number(chunk) * data.chunkSide);
        weights.forEach((weight, index) => {
          const [east, north] = [west + (index % data.chunkSide), south + Math.floor(index / data.chunkSide)];
          if (weight < 0 && east <= region.east && north <= region.north) pen.fillRect(east, north, 1, 1);
        });
      }
    });
  }

  /** Numbers are written after the walls, so that no wall hides one. @type {(painter: DiePainter, step: number, share: number) => void} */
  function drawCells(painter, step, share) {
    const { rows, colsIn } = visibleCells(painter, data);
    const cells = rows.flatMap((north) => colsIn(north).map((east) => /** @type {Vector} */ ([east, north, 0])));
    const floors = cells.filter((cell) => (weightAt(data, cell) ?? -1) >= 0);
    for (const cell of floors)
      painter.onPlane(cell, SIDES.east, SIDES.south, () => drawFloor(painter, cell, step, share));
    cells.filter((cell) => weightAt(data, cell) === -1).forEach((cell) => painter.block(cell));
    for (const cell of cells) {
      const { wallNorth, wallEast } = data.marks[placeOf(cell)] ?? {};
      if (wallNorth) painter.fence({ middle: add(cell, SIDES.north, 0.5), along: SIDES.east });
      if (wallEast) painter.fence({ middle: add(cell, SIDES.east, 0.5), along: SIDES.north });
    }
    if (painter.view.unit < LEAST_CELL_UNIT) return;
    for (const cell of floors) {
      painter.onPlane(cell, SIDES.east, SIDES.south, () => writeOnFloor(painter, cell, step));
      drawNote(painter, cell);
    }
  }

  /** @type {Scene["draw"]} */
  function draw(view, step, share) {
    const [painter, attitude] = [new DiePainter(view, lens), attitudeOf(data, moments[step], step, share)];
    const [{ painted }, die] = [moments[step], flat(lens, underDie(step, share))];
    if (view.unit < LEAST_SQUARE_UNIT) drawSheet(painter);
    else drawCells(painter, step, share);
    if (view.unit < LEAST_CELL_UNIT) drawRouteLine(view, route, step, die);
    drawRulers(painter, data);
    painter.die(attitude, painted, data.labels);
    if (view.unit < readableUnit) drawInset(view, insetPlace(view, die, route), attitude, painted, data);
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
