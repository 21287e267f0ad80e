// What each tool of the editor does to a cell.
import { type Spot, isAt } from "../cell-grid.js";
import { type Draft, type Place, type PlaceRule, placesOf, setPlaces, squareOf, symbolFor } from "./draft.js";

/** A stroke adds if its first cell lacks what the brush paints, and otherwise takes away. */
export interface Brush {
  has(draft: Draft, spot: Spot): boolean;
  add(draft: Draft, spot: Spot): void;
  remove(draft: Draft, spot: Spot): void;
}

const squareAt = (draft: Draft, { line, col }: Spot): string => squareOf(draft, draft.grid[line][col]);

function put(draft: Draft, { line, col }: Spot, square: string): void {
  draft.grid[line][col] = symbolFor(draft, square);
}

const spotsOf = (draft: Draft, square: string): Spot[] =>
  draft.grid.flatMap((symbols, line) =>
    symbols.flatMap((symbol, col) => (squareOf(draft, symbol) === square ? [{ line, col }] : [])),
  );

/** A rule that names the start or the goals beats the marks in the grid. */
export function endsOf(draft: Draft, rule: "from" | "to"): Spot[] {
  const named = placesOf(draft, rule).flatMap(({ spots }) => spots);
  return named.length > 0 ? named : spotsOf(draft, rule === "from" ? "S" : "G");
}

/** The ends go in the grid where their cells are plain, unless the file names them already. */
function setEnds(draft: Draft, rule: "from" | "to", spots: Spot[]): void {
  const mark = rule === "from" ? "S" : "G";
  const isPlain = ({ line, col }: Spot): boolean =>
    squareAt(draft, { line, col }) === mark || draft.grid[line][col] === symbolFor(draft, ".");
  const isInGrid = placesOf(draft, rule).length === 0 && spots.every(isPlain);
  spotsOf(draft, mark)
    .filter((old) => !isInGrid || !spots.some(isAt(old)))
    .forEach((old) => put(draft, old, "."));
  if (isInGrid) spots.filter((spot) => squareAt(draft, spot) !== mark).forEach((spot) => put(draft, spot, mark));
  else
    setPlaces(
      draft,
      rule,
      spots.map((spot) => ({ spots: [spot], labels: "" })),
    );
}

/** Writes a symbol on a cell. A start or a goal that was marked there stays, by name, unless the cell is blocked. */
export function write(draft: Draft, spot: Spot, symbol: string): void {
  const rule = ({ S: "from", G: "to" } as const)[squareAt(draft, spot)];
  const ends = rule && endsOf(draft, rule);
  draft.grid[spot.line][spot.col] = symbol;
  if (rule && ends && squareOf(draft, symbol) !== "#") setEnds(draft, rule, ends);
}

/** `symbol` is asked for when the brush is used, since it depends on the draft's legend and on the tools' fields. */
export function symbolBrush(symbol: (draft: Draft) => string): Brush {
  return {
    has: (draft, { line, col }) => draft.grid[line][col] === symbol(draft),
    add: (draft, spot) => write(draft, spot, symbol(draft)),
    remove: (draft, spot) => put(draft, spot, "."),
  };
}

function placeBrush(rule: PlaceRule, spotsFor: (spot: Spot) => Spot[], labels = (): string => ""): Brush {
  const isIt =
    (spot: Spot) =>
    (place: Place): boolean =>
      spotsFor(spot).every((wanted) => place.spots.some(isAt(wanted)));
  return {
    has: (draft, spot) => placesOf(draft, rule).some(isIt(spot)),
    add(draft, spot) {
      const spots = spotsFor(spot);
      if (spots.every(({ line, col }) => draft.grid[line]?.[col]))
        setPlaces(draft, rule, [...placesOf(draft, rule), { spots, labels: labels() }]);
    },
    remove: (draft, spot) =>
      setPlaces(
        draft,
        rule,
        placesOf(draft, rule).filter((place) => !isIt(spot)(place)),
      ),
  };
}

export const WALL_ABOVE = placeBrush("wall", (spot) => [spot, { ...spot, line: spot.line - 1 }]);
export const WALL_RIGHT = placeBrush("wall", (spot) => [spot, { ...spot, col: spot.col + 1 }]);

const GOAL: Brush = {
  has: (draft, spot) => endsOf(draft, "to").some(isAt(spot)),
  add: (draft, spot) => setEnds(draft, "to", [...endsOf(draft, "to"), spot]),
  remove: (draft, spot) =>
    setEnds(
      draft,
      "to",
      endsOf(draft, "to").filter((goal) => !isAt(spot)(goal)),
    ),
};

const paint = symbolBrush((draft) => symbolFor(draft, "o"));
const PAINT: Brush = {
  has: paint.has,
  add(draft, spot) {
    paint.add(draft, spot);
    draft.paint = true;
  },
  remove(draft, spot) {
    paint.remove(draft, spot);
    if (spotsOf(draft, "o").length === 0) delete draft.paint;
  },
};

/** A brush that has nothing to take away. */
const always = (add: Brush["add"]): Brush => ({ has: () => false, add, remove: () => {} });

export const ERASER = always((draft, spot) => {
  for (const brush of [GOAL, PAINT, placeBrush("stop", (own) => [own]), placeBrush("wall", (own) => [own])]) {
    if (brush.has(draft, spot)) brush.remove(draft, spot);
  }
  write(draft, spot, symbolFor(draft, "."));
});

/** By their names. `value` gives what one of the tools' fields holds. */
export function usualBrushes(value: (field: "number" | "needs") => string): Record<string, Brush> {
  return {
    Block: symbolBrush((draft) => symbolFor(draft, "#")),
    Start: always((draft, spot) => setEnds(draft, "from", [spot])),
    Goal: GOAL,
    Number: symbolBrush((draft) => symbolFor(draft, value("number"))),
    "Wall above": WALL_ABOVE,
    "Wall right": WALL_RIGHT,
    Stop: placeBrush(
      "stop",
      (spot) => [spot],
      () => value("needs"),
    ),
    Paint: PAINT,
    Erase: ERASER,
  };
}
