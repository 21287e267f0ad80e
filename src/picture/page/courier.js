// A courier driving through a city, seen from above.

const ACTIONS = {
  W: { name: "West", x: -1, y: 0, load: 0 },
  N: { name: "North", x: 0, y: -1, load: 0 },
  E: { name: "East", x: 1, y: 0, load: 0 },
  S: { name: "South", x: 0, y: 1, load: 0 },
  L: { name: "Load", x: 0, y: 0, load: 1 },
  U: { name: "Unload", x: 0, y: 0, load: -1 },
};
const rows = data.tiles.length / data.cols;
/** @type {(place: {x: number, y: number}) => number} */
const tileOf = ({ x, y }) => y * data.cols + x;

/** @type {{x: number, y: number, load: number, pending: number}[]} */
const states = [{ ...data.start, load: 0, pending: data.tiles.reduce((sum, kind) => sum + data.kinds[kind].orders, 0) }];
/** @type {Map<number, number>} The step at which each tile is first driven on. */
const firstVisit = new Map([[tileOf(data.start), 0]]);
/** @type {Map<number, number[]>} The steps at which each customer gets an order. */
const deliveries = new Map();
for (const letter of data.actions) {
  const [last, action] = [states.at(-1), ACTIONS[letter]];
  const next = { x: last.x + action.x, y: last.y + action.y, load: last.load + action.load, pending: last.pending - (letter === "U") };
  const tile = tileOf(next);
  if (!firstVisit.has(tile)) firstVisit.set(tile, states.length);
  if (letter === "U") {
    if (!deliveries.has(tile)) deliveries.set(tile, []);
    deliveries.get(tile).push(states.length);
  }
  states.push(next);
}

/** @type {(view: View, step: number, share: number) => void} */
function draw({ pen, width, height, colour }, step, share) {
  const [now, next] = [states[step], states[step + 1] ?? states[step]];
  const courier = { x: now.x + (next.x - now.x) * share, y: now.y + (next.y - now.y) * share };
  const unit = Math.floor(clamp(Math.min(width / data.cols, height / rows), 22, 96));
  const left = aim(courier.x + 0.5, 0, data.cols, width / unit / 2) - width / unit / 2;
  const top = aim(courier.y + 0.5, 0, rows, height / unit / 2) - height / unit / 2;

  /** Draws around a tile's centre, in hundredths of a tile. */
  const onTile = ({ x, y }, paint) => {
    pen.save();
    pen.transform(unit / 100, 0, 0, unit / 100, (x + 0.5 - left) * unit, (y + 0.5 - top) * unit);
    paint();
    pen.restore();
  };
  const shape = (fill, half, radius, stroke = "transparent", lineWidth = 2) => {
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth });
    pen.beginPath();
    pen.roundRect(-half, -half, 2 * half, 2 * half, radius);
    pen.fill();
    pen.stroke();
  };
  const badge = (text, fill, ink, radius, half = 32) => {
    shape(fill, half, radius, colour("floor"), 4);
    Object.assign(pen, { font: `600 ${half * 1.25}px system-ui, sans-serif`, fillStyle: ink });
    pen.fillText(text, 0, 2, half * 1.6);
  };

  function drawTile(tile) {
    const kind = data.kinds[data.tiles[tile]];
    shape(colour(kind.blocked ? "wall" : firstVisit.get(tile) <= step ? "trail" : "floor"), 50, 0, colour("line"));
    if (kind.colour && !kind.blocked) shape(`${kind.colour}99`, 42, 10);
    if (firstVisit.get(tile) <= step) shape(colour("accent"), 6, 6);
    if (tile === tileOf(data.start)) badge("⌂", colour("start"), "#fff", 38, 38);
    if (kind.shop) badge("S", "#b91c1c", "#fff", 10);
    if (kind.orders > 0) {
      const waiting = kind.orders - (deliveries.get(tile) ?? []).filter((when) => when <= step).length;
      badge(waiting || "✓", colour(waiting ? "ink" : "faint"), colour("floor"), 32);
    }
  }

  for (let y = Math.max(0, Math.floor(top)); y < Math.min(rows, top + height / unit); y++) {
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(data.cols, left + width / unit); x++) {
      onTile({ x, y }, () => drawTile(tileOf({ x, y })));
    }
  }
  // The courier keeps to a corner of its tile, so that a customer's count stays in sight.
  onTile({ x: courier.x + 0.22, y: courier.y + 0.22 }, () => badge(now.load, colour("accent"), colour("on-accent"), 26, 26));
}

/** @type {(step: number) => Object<string, string|number>} */
function readings(step) {
  const { x, y, load, pending } = states[step];
  const [action, tile] = [ACTIONS[data.actions[step - 1]]?.name ?? "–", data.kinds[data.tiles[tileOf({ x, y })]].id];
  return { cost: data.costs[step], load: `${load} / ${data.capacity}`, pending, x, y, action, tile };
}

play({ steps: data.actions.length, secondsEachStep: clamp(data.delay ?? 0.25, 0.01, 10), draw, readings });
