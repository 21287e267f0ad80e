// A die rolling in three dimensions. Vectors are [east, north, up]. The view is a parallel projection, so every face
// is a flat drawing under one canvas transform.

/** @typedef {[number, number, number]} Vector */

const SIDES = { top: [0, 0, 1], bottom: [0, 0, -1], north: [0, 1, 0], south: [0, -1, 0], east: [1, 0, 0], west: [-1, 0, 0] };
const HEADINGS = { U: SIDES.north, D: SIDES.south, L: SIDES.west, R: SIDES.east };
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const SKEW = 0.3;
const DEPTH = 0.72;
const RISE = 0.7;
/** The direction toward the viewer: the one that the projection flattens to a point. */
const EYE = [(SKEW * RISE) / DEPTH, -RISE / DEPTH, 1];
const WALL_HEIGHT = 0.22;
const PAINT = "#8193f7";

/** @type {(a: Vector, b: Vector) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(a: Vector, b: Vector, times?: number) => Vector} */
const add = (a, b, times = 1) => a.map((part, axis) => part + b[axis] * times);
/** @type {(a: Vector, b: Vector) => Vector} */
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/**
 * Tips a vector over toward `heading`, by a share of a quarter turn.
 * @type {(vector: Vector, heading: Vector, share: number) => Vector}
 */
function tip(vector, heading, share) {
  const [cos, sin] = [Math.cos((share * Math.PI) / 2), Math.sin((share * Math.PI) / 2)];
  const [ahead, up] = [dot(vector, heading), vector[2]];
  return add(add(vector, heading, ahead * (cos - 1) + up * sin), SIDES.top, up * (cos - 1) - ahead * sin);
}

/** @type {(chunks: ?Object<string, number[]>, east: number, north: number) => number | undefined} */
function valueAt(chunks, east, north) {
  const side = data.chunkSide;
  return chunks?.[`${Math.floor(north / side)},${Math.floor(east / side)}`]?.[(north % side) * side + (east % side)];
}

/**
 * A cell's weight, or -1 if it is blocked.
 * @type {(east: number, north: number) => number}
 */
const weightAt = (east, north) => valueAt(data.chunks, east, north) ?? 1;
/** @type {(cell: Vector) => string} */
const placeOf = (cell) => `${cell[0]},${cell[1]}`;

/**
 * The painted places and faces once `face` has swapped paint with `place`.
 * @type {(painted: string[], face: string, place: string) => string[]}
 */
function swapPaint(painted, face, place) {
  return painted.map((holder) => ({ [face]: place, [place]: face })[holder] ?? holder);
}

/**
 * Where a vector fixed in the die points, given where the die's own axes point.
 * @type {(axes: Vector[], vector: Vector) => Vector}
 */
const turned = (axes, vector) => axes.reduce((sum, axis, index) => add(sum, axis, vector[index]), [0, 0, 0]);
/** @type {(axes: Vector[], side: string) => string} */
const faceAt = (axes, side) => Object.keys(SIDES).find((face) => dot(turned(axes, SIDES[face]), SIDES[side]) > 0.5);
/** @type {(at: Vector, axes: Vector[]) => bigint} */
const fee = (at, axes) => BigInt(data.fees[faceAt(axes, "top")]) * BigInt(weightAt(at[0], at[1]));

/** @type {{at: Vector, axes: Vector[], sum: bigint, painted: string[]}[]} */
const states = [{ at: [data.start.east, data.start.north, 0], axes: [SIDES.east, SIDES.north, SIDES.top], sum: 0n }];
states[0].painted = Object.keys(data.marks).filter((place) => data.marks[place].painted);
if (data.paysStart) states[0].sum = fee(states[0].at, states[0].axes);
for (const letter of data.moves) {
  const last = states.at(-1);
  const at = add(last.at, HEADINGS[letter]);
  const axes = last.axes.map((axis) => tip(axis, HEADINGS[letter], 1).map(Math.round));
  states.push({ at, axes, sum: last.sum + fee(at, axes), painted: swapPaint(last.painted, faceAt(axes, "bottom"), placeOf(at)) });
}

/** @type {Map<string, number[]>} The steps at which the die is on each cell. */
const visits = new Map();
states.forEach(({ at }, step) => visits.get(String(at))?.push(step) ?? visits.set(String(at), [step]));

const hasPips = Object.values(data.labels).every((label) => label >= 1 && label <= 6);

/** @type {(view: View, step: number, share: number) => void} */
function draw({ pen, width, height, colour }, step, share) {
  const { region } = data;
  const { at, axes, painted } = states[step];
  const heading = HEADINGS[data.moves[step]] ?? SIDES.east;
  const [cols, rows] = [region.east - region.west + 1, region.north - region.south + 1];
  const fitting = Math.min(width / (cols + SKEW * rows + 0.4), height / (DEPTH * rows + 1.6));
  const unit = clamp(fitting, Math.max(38, width / 22, height / 16), 120);
  const focus = add(at, heading, share);
  const north = fitting >= unit ? (region.south + region.north) / 2 : aim(focus[1], region.south - 1, region.north + 1, height / unit / DEPTH / 2 - 0.5);
  const east = fitting >= unit ? (region.west + region.east) / 2 : aim(focus[0] + SKEW * (focus[1] - north), region.west - 2, region.east + 2, width / unit / 2);
  /** @type {(vector: Vector) => number[]} */
  const flat = ([x, y, z]) => [(x + SKEW * y) * unit, -(DEPTH * y + RISE * z) * unit];

  /** Draws on the plane through `centre`, in units of a hundredth of `right` and of `down`. */
  const onPlane = (centre, right, down, paint) => {
    const [x, y] = flat(add(centre, [east, north, 0.4], -1));
    pen.save();
    pen.transform(...[...flat(right), ...flat(down)].map((part) => part / 100), width / 2 + x, height / 2 + y);
    paint();
    pen.restore();
  };
  const square = (fill, stroke, lineWidth = 2, half = 50) => {
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth });
    pen.fillRect(-half, -half, 2 * half, 2 * half);
    pen.strokeRect(-half, -half, 2 * half, 2 * half);
  };
  const write = (text, size, fill, x = 0, y = 0) => {
    Object.assign(pen, { font: `600 ${size}px system-ui, sans-serif`, fillStyle: fill });
    pen.fillText(text, x, y, 84);
  };

  function drawFloor(cell) {
    const [weight, steps] = [weightAt(cell[0], cell[1]), visits.get(String(cell))];
    const seen = steps?.findLast((visit) => visit <= step);
    square(colour(seen === undefined ? "floor" : "trail"), colour("line"));
    const [mark, demand] = [data.marks[placeOf(cell)] ?? {}, valueAt(data.demands, cell[0], cell[1]) ?? -1];
    if (painted.includes(placeOf(cell))) square(PAINT, "transparent", 2, 46);
    if (weight > 1) square(`rgb(217 150 60 / ${Math.min(0.6, 0.15 + Math.log10(weight) / 3)})`, "transparent");
    if (steps?.[0] === 0) square("transparent", colour("start"), 7, 44);
    if (data.moves && steps?.at(-1) === data.moves.length) square("transparent", colour("goal"), 7, 44);
    if (mark.goal) {
      pen.setLineDash([10, 7]);
      square("transparent", colour("goal"), 5, 37);
      pen.setLineDash([]);
    }
    if (mark.stops) write(mark.stops, 26, colour("accent"), 0, 34);
    if (weight !== 1) write(`×${weight}`, 24, colour("faint"), 0, -34);
    if (demand >= 0) write(demand, 56, colour("ink"));
    else if (seen !== undefined && !data.demands) write(data.labels[faceAt(states[seen].axes, "top")], 50, colour("ink"), 0, 0);
    else if (steps) write("•", 50, colour("accent"));
  }

  function drawWall(cell) {
    const [low, top] = [add(cell, SIDES.top, WALL_HEIGHT / 2), add(cell, SIDES.top, WALL_HEIGHT)];
    for (const [side, along] of [[SIDES.south, SIDES.east], [SIDES.east, SIDES.north]]) {
      onPlane(add(low, side, 0.5), along, [0, 0, -WALL_HEIGHT], () => square(colour("wall-side"), colour("wall-side")));
    }
    onPlane(top, SIDES.east, SIDES.south, () => square(colour("wall"), colour("wall-side")));
  }

  /** A wall between two cells. */
  function drawFence({ middle, along }) {
    onPlane(add(middle, SIDES.top, WALL_HEIGHT / 2), along, [0, 0, -WALL_HEIGHT], () => square(colour("wall"), colour("wall-side"), 4));
  }

  function drawDie() {
    const edge = add(at, heading, 0.5);
    const centre = add(edge, tip(add([0, 0, 0.5], heading, -0.5), heading, share));
    const tipped = axes.map((axis) => tip(axis, heading, share));
    for (const [face, own] of Object.entries(SIDES)) {
      const normal = turned(tipped, own);
      if (dot(normal, EYE) <= 0) continue;
      // Numerals are set upright for the pose that the die is nearest to.
      const resting = tip(turned(axes, own), heading, Math.round(share)).map(Math.round);
      const right = tip(resting[2] === 0 ? cross(SIDES.top, resting) : SIDES.east, heading, share - Math.round(share));
      onPlane(add(centre, normal, 0.5), right, cross(right, normal), () => {
        const tint = painted.includes(face) ? "230 90%" : "42 55%";
        square(`hsl(${tint} ${(painted.includes(face) ? 66 : 78) + 19 * normal[2] - 6 * normal[1]}%)`, "#3b3225", 3);
        if (!hasPips) return write(data.labels[face], 52, "#1f2933");
        pen.fillStyle = data.labels[face] === 1 ? "#c81e1e" : "#1f2933";
        for (const pip of PIPS[data.labels[face]]) {
          pen.beginPath();
          pen.arc(((pip % 3) - 1) * 26, (Math.floor(pip / 3) - 1) * 26, 9.5, 0, 2 * Math.PI);
          pen.fill();
        }
      });
    }
  }

  // From the back to the front, so that near things hide far ones.
  const cells = [];
  const reach = { rows: height / unit / DEPTH / 2 + 2, cols: width / unit / 2 + 2 };
  for (let y = Math.min(region.north, Math.ceil(north + reach.rows)); y >= Math.max(region.south, north - reach.rows); y--) {
    const middle = east - SKEW * (y - north);
    for (let x = Math.max(region.west, Math.floor(middle - reach.cols)); x <= Math.min(region.east, middle + reach.cols); x++) cells.push([x, y, 0]);
  }
  const walls = cells.filter((cell) => weightAt(cell[0], cell[1]) < 0);
  const inFront = ([x, y]) => y < focus[1] - 0.99 || (y < focus[1] + 0.99 && x > focus[0]);
  cells.filter((cell) => weightAt(cell[0], cell[1]) >= 0).forEach((cell) => onPlane(cell, SIDES.east, SIDES.south, () => drawFloor(cell)));
  const fences = cells.flatMap((cell) => {
    const mark = data.marks[placeOf(cell)] ?? {};
    const sides = [[mark.wallNorth, SIDES.north, SIDES.east], [mark.wallEast, SIDES.east, SIDES.north]];
    return sides.filter(([stands]) => stands).map(([, side, along]) => ({ middle: add(cell, side, 0.5), along }));
  });
  const isNear = ({ middle: [x, y] }) => y < focus[1] - 0.49 || (y < focus[1] + 0.49 && x > focus[0]);
  walls.filter((cell) => !inFront(cell)).forEach(drawWall);
  fences.filter((fence) => !isNear(fence)).forEach(drawFence);
  drawDie();
  fences.filter(isNear).forEach(drawFence);
  walls.filter(inFront).forEach(drawWall);
}

/** @type {(step: number) => Object<string, string|number|bigint>} */
function readings(step) {
  const { at, axes, sum } = states[step];
  const cell = `${BigInt(data.origin.row) + BigInt(data.rowsDown ? -at[1] : at[1])},${BigInt(data.origin.col) + BigInt(at[0])}`;
  return { sum, cell, ...Object.fromEntries(Object.keys(SIDES).map((side) => [side, data.labels[faceAt(axes, side)]])) };
}

if (data.legend.length > 0) {
  document.querySelector("header div").append(Object.assign(document.createElement("p"), { id: "legend", textContent: data.legend.join(" ") }));
}

play({ steps: data.moves.length, secondsEachStep: 0.45, draw, readings });
