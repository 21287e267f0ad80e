// A level as the editor holds it: the keys of its file, with the grid as rows of symbols.
import { type Cell, type LevelKeys, type Tile, readLevel } from "../../package/api.js";
import { call, callForJson, jsonOf } from "../../package/native.js";
import type { Spot } from "../cell-grid.js";

export const MAX_SIDE = 40;

export type Draft = LevelKeys;
/** The rules that name cells. `from` names one, and the others are lists. */
export type PlaceRule = "from" | "to" | "stop" | "wall";
const PLACE_RULES: PlaceRule[] = ["from", "to", "stop", "wall"];

/** An item of such a rule: its cells, and for a stop the labels that it needs. */
export interface Place {
  spots: Spot[];
  labels: string;
}

export function draftOf(text: string): Draft {
  const draft = readLevel(text).level;
  if (Math.max(draft.grid.length, draft.grid[0].length) > MAX_SIDE)
    throw new Error(`the editor takes levels of up to ${MAX_SIDE} x ${MAX_SIDE}; edit a larger one as text`);
  return draft;
}

export const isLevelText = (text: string): boolean => callForJson((native) => native.is_level_text(text));

/** The draft's file, made by changing `text` as little as possible. A grid that had gained rules, and has none again, is as its `original` was. */
export function writtenOver(draft: Draft, text: string, original: string): string {
  const over = (old: string): string => call((native) => native.written_over(jsonOf(draft), old));
  const asGrid = isLevelText(text) && !isLevelText(original) ? over(original) : null;
  return asGrid === null || isLevelText(asGrid) ? over(text) : asGrid;
}

export interface TileLook {
  name: string;
  glyph: string;
  colour: string;
  sentence: string;
  /** The flags that it changes, and those that it looks at. */
  changes: string[];
  tests: string[];
}

/** By symbol, for each tile of a level that does something. */
export const tileLooks = (level: string): Map<string, TileLook> =>
  new Map(Object.entries(JSON.parse(call((native) => native.tile_looks(level)))));

export const isOn = (value: unknown): boolean => value === true;

export const rowNumber = (draft: Draft, line: number): number =>
  isOn(draft["rows-down"]) ? line + 1 : draft.grid.length - line;

export const nameOf = (draft: Draft, { line, col }: Spot): string => `${rowNumber(draft, line)},${col + 1}`;

function spotOf(draft: Draft, name: string): Spot {
  const { row, col } = callForJson<Cell>((native) => native.cell(name));
  return { line: isOn(draft["rows-down"]) ? Number(row) - 1 : draft.grid.length - Number(row), col: Number(col) - 1 };
}

export function placesOf(draft: Draft, rule: PlaceRule): Place[] {
  const items = [draft[rule] ?? []].flat() as string[];
  return items.filter(Boolean).map((item) => {
    const [cells, labels = ""] = item.split(":");
    return { spots: cells.split("/").map((name) => spotOf(draft, name)), labels };
  });
}

export function setPlaces(draft: Draft, rule: PlaceRule, places: Place[]): void {
  const items = places.map(
    ({ spots, labels }) => spots.map((spot) => nameOf(draft, spot)).join("/") + (labels && `:${labels}`),
  );
  draft[rule] = items.length === 0 ? undefined : rule === "from" ? items[0] : items;
}

/**
 * Makes a change that renumbers the cells. The marks stay where they are on the screen, if that is still in the grid.
 * The start and the goals go where `moved` says.
 */
export function keepingPlaces(draft: Draft, change: () => void, moved = (spot: Spot): Spot => spot): void {
  const before = PLACE_RULES.map((rule) =>
    placesOf(draft, rule).map((place) =>
      rule === "from" || rule === "to" ? { ...place, spots: place.spots.map(moved) } : place,
    ),
  );
  change();
  const fits = ({ line, col }: Spot): boolean => draft.grid[line]?.[col] !== undefined;
  PLACE_RULES.forEach((rule, index) =>
    setPlaces(
      draft,
      rule,
      before[index].filter(({ spots }) => spots.every(fits)),
    ),
  );
}

/** Whether a symbol of the legend is only another name for a usual square. */
export const isAlias = (tile: Tile): boolean => Object.keys(tile).every((key) => key === "is");

/** The usual square that a symbol is, or lies on. */
export function squareOf({ tiles = {} }: Draft, symbol: string): string {
  return Object.hasOwn(tiles, symbol) ? (tiles[symbol].is ?? ".") : symbol;
}

/** How this draft's grid writes a usual square. */
export function symbolFor({ tiles = {} }: Draft, square: string): string {
  const alias = Object.keys(tiles).find((symbol) => isAlias(tiles[symbol]) && (tiles[symbol].is ?? ".") === square);
  if (!alias && Object.hasOwn(tiles, square))
    throw new Error(`this level uses ${square} for a tile, so it has no plain ${square}`);
  return alias ?? square;
}
