// A die's poses along a route. Vectors are [east, north, up].

/**
 * @typedef {[number, number, number]} Vector
 * @typedef {"top" | "bottom" | "north" | "south" | "east" | "west"} Side
 * @typedef {Record<string, number[]>} Chunks Squares of cells, by their north and east.
 * @typedef {{goal?: boolean, painted?: boolean, stops?: string, wallNorth?: boolean, wallEast?: boolean}} Mark
 *
 * @typedef {{symbol: string, name: string, glyph: string, colour: string, crumbles: boolean}} TileKind
 * @typedef {{kind: "slide" | "jump" | "left" | "right", east: number, north: number}} Motion What a tile adds to a roll.
 * @typedef {{motions: Motion[], usedUp: string[], flags: string[], shut: number[]}} TileStep
 * @typedef {{kinds: Record<number, TileKind>, cells: Record<string, number>, hasFlags: boolean, steps: TileStep[]}} Tiles
 * @typedef {{needs: string, place: string, isMade: boolean}} StopStanding
 * @typedef {{aim: string, rules: string[], stops: StopStanding[]}} Standing
 *
 * @typedef {object} DieData What the library writes for a replay.
 * @property {string} moves
 * @property {Record<Side, number>} labels
 * @property {Record<Side, number>} fees
 * @property {boolean} paysStart
 * @property {{north: number, east: number}} start
 * @property {{row: string, col: string}} origin
 * @property {boolean} rowsDown
 * @property {{south: number, west: number, north: number, east: number}} region
 * @property {number} chunkSide
 * @property {Chunks | null} chunks Weights, with -1 for a blocked cell.
 * @property {Chunks | null} demands Labels, with -1 for none.
 * @property {Record<string, Mark>} marks
 * @property {Tiles | null} tiles
 * @property {Standing | null} standing For the playground: how the game stands after its last roll.
 * @property {string[]} rules
 *
 * @typedef {object} Moment The die at rest.
 * @property {Vector} at
 * @property {Vector[]} axes Where the die's own east, north and up point.
 * @property {bigint} sum
 * @property {string[]} painted Places and faces.
 *
 * @typedef {object} Attitude The die on its way from one moment to the next.
 * @property {Vector} at
 * @property {Vector[]} axes
 * @property {Vector} heading
 * @property {number} tipped The share of a roll toward the heading.
 * @property {number} spun Quarter turns to the left.
 */

/** @type {Record<Side, Vector>} */
export const SIDES = {
  top: [0, 0, 1],
  bottom: [0, 0, -1],
  north: [0, 1, 0],
  south: [0, -1, 0],
  east: [1, 0, 0],
  west: [-1, 0, 0],
};
export const SIDE_NAMES = /** @type {Side[]} */ (Object.keys(SIDES));
/** @type {Record<string, Vector>} */
export const HEADINGS = { U: SIDES.north, D: SIDES.south, L: SIDES.west, R: SIDES.east };

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(a: Vector, b: Vector, times?: number) => Vector} */
export const add = (a, b, times = 1) => [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
/** @type {(a: Vector) => Vector} */
export const rounded = (a) => [Math.round(a[0]), Math.round(a[1]), Math.round(a[2])];
/** @type {(cell: Vector) => string} */
export const placeOf = (cell) => `${cell[0]},${cell[1]}`;

/**
 * Tips a vector over toward `heading`, by a share of a quarter turn.
 * @type {(vector: Vector, heading: Vector, share: number) => Vector}
 */
export function tip(vector, heading, share) {
  const [cos, sin] = [Math.cos((share * Math.PI) / 2), Math.sin((share * Math.PI) / 2)];
  const [ahead, up] = [dot(vector, heading), vector[2]];
  return add(add(vector, heading, ahead * (cos - 1) + up * sin), SIDES.top, up * (cos - 1) - ahead * sin);
}

/**
 * Turns a vector to the left, as seen from above.
 * @type {(vector: Vector, quarters: number) => Vector}
 */
export function spin([east, north, up], quarters) {
  const [cos, sin] = [Math.cos((quarters * Math.PI) / 2), Math.sin((quarters * Math.PI) / 2)];
  return [east * cos - north * sin, east * sin + north * cos, up];
}

/**
 * Where a vector that is fixed in the die points.
 * @type {(axes: Vector[], vector: Vector) => Vector}
 */
export const turned = (axes, vector) => axes.reduce((sum, axis, index) => add(sum, axis, vector[index]), [0, 0, 0]);
/** @type {(axes: Vector[], side: Side) => Side} */
export const faceAt = (axes, side) =>
  SIDE_NAMES.find((face) => dot(turned(axes, SIDES[face]), SIDES[side]) > 0.5) ?? side;

/**
 * It is undefined where a large maze was left out of the page.
 * @type {(data: DieData, chunks: Chunks | null, cell: Vector) => number | undefined}
 */
export function valueAt({ chunkSide: side }, chunks, [east, north]) {
  return chunks?.[`${Math.floor(north / side)},${Math.floor(east / side)}`]?.[(north % side) * side + (east % side)];
}

/** @type {(data: DieData, cell: Vector) => number | undefined} */
export const weightAt = (data, cell) => (data.chunks ? valueAt(data, data.chunks, cell) : 1);

/** @type {(data: DieData, cell: Vector) => {row: bigint, col: bigint}} */
export const cellName = ({ origin, rowsDown }, [east, north]) => ({
  row: BigInt(origin.row) + BigInt(rowsDown ? -north : north),
  col: BigInt(origin.col) + BigInt(east),
});

const QUARTERS = { slide: 0, jump: 0, left: 1, right: -1 };

/**
 * The die when some share of the move after `step` is done. Its roll and each motion take equal parts of that.
 * @type {(data: DieData, moment: Moment, step: number, share: number) => Attitude}
 */
export function attitudeOf(data, moment, step, share) {
  const [heading, motions] = [HEADINGS[data.moves[step]] ?? SIDES.east, data.tiles?.steps[step + 1]?.motions ?? []];
  let left = share * (1 + motions.length) - 1;
  if (left < 0) return { at: moment.at, axes: moment.axes, heading, tipped: left + 1, spun: 0 };
  let [at, axes] = [add(moment.at, heading), moment.axes.map((axis) => rounded(tip(axis, heading, 1)))];
  for (const { kind, east, north } of motions) {
    const travel = add([east, north, 0], at, -1);
    if (left < 1) {
      const leap = kind === "jump" ? Math.sin(left * Math.PI) / 2 : 0;
      return { at: add(add(at, travel, left), SIDES.top, leap), axes, heading, tipped: 0, spun: left * QUARTERS[kind] };
    }
    [at, axes, left] = [add(at, travel), axes.map((axis) => rounded(spin(axis, QUARTERS[kind]))), left - 1];
  }
  return { at, axes, heading, tipped: 0, spun: 0 };
}

/** @type {(data: DieData) => Moment[]} */
export function momentsOf(data) {
  /** @type {(at: Vector, axes: Vector[]) => bigint} */
  const fee = (at, axes) => BigInt(data.fees[faceAt(axes, "top")]) * BigInt(weightAt(data, at) ?? 1);
  /** @type {Moment} */
  let last = {
    at: [data.start.east, data.start.north, 0],
    axes: [SIDES.east, SIDES.north, SIDES.top],
    sum: 0n,
    painted: Object.keys(data.marks).filter((place) => data.marks[place].painted),
  };
  if (data.paysStart) last.sum = fee(last.at, last.axes);
  const moments = [last];
  for (let step = 0; step < data.moves.length; step++) {
    const { at, axes } = attitudeOf(data, last, step, 1);
    const [face, place] = [faceAt(axes, "bottom"), placeOf(at)];
    const painted = last.painted.map((holder) => ({ [face]: place, [place]: face })[holder] ?? holder);
    last = { at, axes, sum: last.sum + fee(at, axes), painted };
    moments.push(last);
  }
  return moments;
}
