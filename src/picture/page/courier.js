// The scene of a courier driving through a city, seen from above.
import { clamp } from "./dom.js";
import { LEAST_CELL_UNIT, drawRouteLine, writeRuler } from "./stage.js";

/**
 * @typedef {import("./stage.js").Point} Point
 * @typedef {import("./stage.js").View} View
 * @typedef {{id: string, colour: string | null, cost: string | null, shop: boolean, orders: number}} TileKind
 *
 * @typedef {object} CourierData What the library writes for a replay.
 * @property {string} actions Each one's first letter.
 * @property {string[]} costs
 * @property {TileKind[]} kinds
 * @property {number[]} tiles
 * @property {number} cols
 * @property {Point} start
 * @property {number} capacity
 * @property {number | null} delay
 * @property {string[]} rules
 */

/** @type {Record<string, {name: string, x: number, y: number, load: number}>} */
const ACTIONS = {
  W: { name: "West", x: -1, y: 0, load: 0 },
  N: { name: "North", x: 0, y: -1, load: 0 },
  E: { name: "East", x: 1, y: 0, load: 0 },
  S: { name: "South", x: 0, y: 1, load: 0 },
  L: { name: "Load", x: 0, y: 0, load: 1 },
  U: { name: "Unload", x: 0, y: 0, load: -1 },
};
const SHOP = "#b91c1c";
const VAN = "#facc15";
const VAN_INK = "#1f2933";
const MOST_LISTED_GROUNDS = 12;
const LEAST_PRICED_UNIT = 22;
/** One for each kind of ground, in turn. They differ in lightness as well as in hue. */
const GROUNDS = ["#4d9f3a", "#b9772e", "#38b6d8", "#d9c521", "#c05fd0", "#e0605a", "#2f7f78", "#8a8fe8"];

/** @type {(data: CourierData) => Map<number, string>} The colour of each kind of open ground that is not plain street. */
function groundColours({ kinds, tiles }) {
  const grounds = [...new Set(tiles)].filter((kind) => kinds[kind].colour && kinds[kind].cost !== null);
  return new Map(
    grounds.toSorted((one, other) => one - other).map((kind, turn) => [kind, GROUNDS[turn % GROUNDS.length]]),
  );
}

/** @type {(tile: Point) => Point} */
const middleOf = ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 });

/** Draws around a tile's centre, in hundredths of a tile. @type {(view: View, tile: Point, paint: () => void) => void} */
function onTile({ pen, unit, corner }, { x, y }, paint) {
  pen.save();
  pen.transform(unit / 100, 0, 0, unit / 100, (x + 0.5 - corner.x) * unit, (y + 0.5 - corner.y) * unit);
  paint();
  pen.restore();
}

/** @type {(view: View, fill: string, half: number, radius: number, stroke?: string) => void} */
function shape({ pen }, fill, half, radius, stroke = "transparent") {
  Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: 2 });
  pen.beginPath();
  pen.roundRect(-half, -half, 2 * half, 2 * half, radius);
  pen.fill();
  pen.stroke();
}

/** @type {(view: View, text: string | number, fill: string, ink: string, radius: number) => void} */
function badge(view, text, fill, ink, radius) {
  shape(view, fill, 32, radius, view.colour("floor"));
  Object.assign(view.pen, { font: "600 42px system-ui, sans-serif", fillStyle: ink });
  view.pen.fillText(String(text), 0, 2, 52);
}

/** @type {(view: View, load: number) => void} */
function drawVan({ pen }, load) {
  const body = new Path2D("M-40 -26H14V-14H28L40 2V20H-40Z");
  Object.assign(pen, { fillStyle: VAN, strokeStyle: VAN_INK, lineWidth: 4 });
  pen.fill(body);
  pen.stroke(body);
  Object.assign(pen, { fillStyle: VAN_INK, strokeStyle: VAN, font: "700 36px system-ui, sans-serif" });
  pen.fill(new Path2D("M-32 22a9 9 0 1 0 0 -.1ZM14 22a9 9 0 1 0 0 -.1Z"));
  pen.fillText(String(load), -12, -4, 46);
}

/** @type {(data: CourierData) => import("./stage.js").KeyEntry[]} */
function courierKey(data) {
  const [used, colours] = [new Set(data.tiles), groundColours(data)];
  const grounds = data.kinds
    .flatMap((kind, index) => (kind.colour && used.has(index) ? [{ ...kind, colour: colours.get(index) }] : []))
    .slice(0, MOST_LISTED_GROUNDS);
  return [
    { colour: VAN, text: "courier, with its load" },
    { colour: "var(--start)", shape: "round", text: "start" },
    { colour: SHOP, text: "shop" },
    { colour: "var(--ink)", shape: "round", text: "customer, with orders due" },
    { colour: "var(--trail)", text: "visited" },
    ...grounds.map(({ id, colour, cost }) =>
      cost ? { colour: colour ?? "", text: `${id}, cost ${cost}` } : { colour: "var(--wall)", text: `${id}, blocked` },
    ),
  ];
}

/** @type {(data: CourierData) => import("./stage.js").Scene} */
export function courierScene(data) {
  const [rows, colours] = [data.tiles.length / data.cols, groundColours(data)];
  /** @type {(place: Point) => number} */
  const tileOf = ({ x, y }) => y * data.cols + x;
  let last = { ...data.start, load: 0, pending: data.tiles.reduce((sum, kind) => sum + data.kinds[kind].orders, 0) };
  const moments = [last];
  /** The step at which each tile is first driven on. */
  const firstVisit = new Map([[tileOf(data.start), 0]]);
  /** @type {Map<number, number[]>} The steps at which each customer gets an order. */
  const deliveries = new Map();
  for (const letter of data.actions) {
    const action = ACTIONS[letter];
    last = {
      x: last.x + action.x,
      y: last.y + action.y,
      load: last.load + action.load,
      pending: last.pending - Number(letter === "U"),
    };
    const tile = tileOf(last);
    if (!firstVisit.has(tile)) firstVisit.set(tile, moments.length);
    if (letter === "U")
      deliveries
        .set(tile, deliveries.get(tile) ?? [])
        .get(tile)
        ?.push(moments.length);
    moments.push(last);
  }

  /** @type {(step: number, share: number) => Point} */
  function courierAt(step, share) {
    const [now, next] = [moments[step], moments[step + 1] ?? moments[step]];
    return { x: now.x + (next.x - now.x) * share, y: now.y + (next.y - now.y) * share };
  }

  /** @type {(view: View, tile: number, step: number) => void} */
  function drawGround(view, tile, step) {
    const [kind, isVisited] = [data.kinds[data.tiles[tile]], (firstVisit.get(tile) ?? Infinity) <= step];
    shape(view, view.colour(kind.cost === null ? "wall" : isVisited ? "trail" : "floor"), 50, 0, view.colour("line"));
    const colour = colours.get(data.tiles[tile]);
    if (colour) shape(view, `${colour}aa`, 44, 10);
    if (colour && view.unit >= LEAST_PRICED_UNIT) {
      Object.assign(view.pen, { font: "600 32px system-ui, sans-serif", fillStyle: view.colour("ink") });
      view.pen.fillText(kind.cost ?? "", 0, -22, 80);
    }
    if (isVisited) shape(view, view.colour("accent"), 6, 6);
  }

  /** @type {(view: View, tile: number, step: number) => void} */
  function drawStop(view, tile, step) {
    const kind = data.kinds[data.tiles[tile]];
    if (tile === tileOf(data.start)) badge(view, "⌂", view.colour("start"), "#fff", 32);
    if (kind.shop) badge(view, "S", SHOP, "#fff", 10);
    if (kind.orders === 0) return;
    const waiting = kind.orders - (deliveries.get(tile) ?? []).filter((when) => when <= step).length;
    badge(view, waiting || "✓", view.colour(waiting ? "ink" : "faint"), view.colour("floor"), 32);
  }

  /** @type {(tile: number) => boolean} */
  const isStop = (tile) =>
    tile === tileOf(data.start) || data.kinds[data.tiles[tile]].shop || data.kinds[data.tiles[tile]].orders > 0;
  const route = moments.map(middleOf);

  /** Plain ground, with the route as a line. @type {(view: View, tiles: Point[], step: number, courier: Point) => void} */
  function drawMap(view, tiles, step, courier) {
    const { pen, corner, unit } = view;
    for (const { x, y } of tiles) {
      const kind = data.tiles[tileOf({ x, y })];
      pen.fillStyle = colours.get(kind) ?? view.colour(data.kinds[kind].cost === null ? "wall" : "floor");
      pen.fillRect((x - corner.x) * unit, (y - corner.y) * unit, unit + 0.5, unit + 0.5);
    }
    drawRouteLine(view, route, step, middleOf(courier));
  }

  /** @type {import("./stage.js").Scene["draw"]} */
  function draw(view, step, share) {
    const { corner, unit } = view;
    /** @type {(low: number, pixels: number, count: number) => number[]} */
    const visible = (low, pixels, count) =>
      [...Array(count).keys()].filter((index) => index + 1 > low && index < low + pixels / unit);
    const [xs, ys, courier] = [
      visible(corner.x, view.width, data.cols),
      visible(corner.y, view.height, rows),
      courierAt(step, share),
    ];
    const tiles = ys.flatMap((y) => xs.map((x) => ({ x, y })));
    if (unit < LEAST_CELL_UNIT) drawMap(view, tiles, step, courier);
    else tiles.forEach((at) => onTile(view, at, () => drawGround(view, tileOf(at), step)));
    for (const at of tiles.filter((each) => isStop(tileOf(each)))) {
      // A stop steps aside for the courier, so that both counts stay in sight.
      const aside = 0.3 * Math.max(0, 1 - Math.hypot(at.x - courier.x, at.y - courier.y));
      onTile(view, { x: at.x - aside, y: at.y - aside }, () => drawStop(view, tileOf(at), step));
    }
    onTile(view, { x: courier.x + 0.1, y: courier.y + 0.22 }, () => drawVan(view, moments[step].load));
    const every = Math.ceil(26 / unit);
    ys.filter((y) => y % every === 0).forEach((y) =>
      writeRuler(view, y, -corner.x * unit - 14, (y + 0.5 - corner.y) * unit),
    );
    xs.filter((x) => x % every === 0).forEach((x) =>
      writeRuler(view, x, (x + 0.5 - corner.x) * unit, (rows - corner.y) * unit + 12),
    );
  }

  return {
    steps: data.actions.length,
    secondsEachStep: clamp(data.delay ?? 0.25, 0.01, 10),
    readableUnit: 16,
    bounds: { low: { x: 0, y: -0.15 }, high: { x: data.cols + 0.1, y: rows + 0.1 } },
    north: { x: 0, y: -1 },
    focus: (step, share) => middleOf(courierAt(step, share)),
    draw,
    readings(step) {
      const { x, y, load, pending } = moments[step];
      const [action, tile] = [
        ACTIONS[data.actions[step - 1]]?.name ?? "–",
        data.kinds[data.tiles[tileOf({ x, y })]].id,
      ];
      return { cost: data.costs[step], load: `${load} / ${data.capacity}`, pending, x, y, action, tile };
    },
    key: courierKey(data),
    rules: data.rules,
  };
}
