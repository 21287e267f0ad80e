// A level as the editor holds it. Marks are kept by their place on the screen, so they stay put when the rows are
// numbered the other way.
import { type Cell, level, readLevel } from "../package/api.js";
import { callForJson } from "../package/native.js";
import type { Spot } from "./cell-grid.js";
import type { Values } from "./form.js";

export const MAX_SIDE = 40;
const SWITCHES = ["free-start", "monotone", "maximize", "rows-down", "must-move", "tour", "paint"];

export interface Draft {
  /** The title, and every rule that names no cell. */
  rules: Values;
  /** As a maze spells them, but with no S or G. */
  squares: string[][];
  start: Spot | null;
  goals: Spot[];
  walls: [Spot, Spot][];
  stops: { spot: Spot; labels: string }[];
}

export const isAt =
  (one: Spot | null) =>
  (other: Spot): boolean =>
    one?.line === other.line && one.col === other.col;

function rowOf({ rules, squares }: Draft, line: number): number {
  return rules["rows-down"] === "true" ? line + 1 : squares.length - line;
}

export const nameOf = (draft: Draft, { line, col }: Spot): string => `${rowOf(draft, line)},${col + 1}`;

export function draftOf(text: string): Draft {
  const { grid, from, to = [], wall = [], stop = [], ...others } = readLevel(text).level;
  if (Math.max(grid.length, grid[0].length) > MAX_SIDE)
    throw new Error(`the editor takes levels of up to ${MAX_SIDE} x ${MAX_SIDE}`);
  const rules = Object.fromEntries(Object.entries(others).map(([name, value]) => [name, String(value)]));
  // A file may write a switch in other ways than a field does.
  for (const name of SWITCHES.filter((each) => each in rules))
    rules[name] = String(/^(true|yes|1)$/i.test(rules[name]));
  const marked = (mark: string): Spot[] =>
    grid.flatMap((squares, line) => squares.flatMap((square, col) => (square === mark ? [{ line, col }] : [])));
  const spotOf = (name: string): Spot => {
    const cell = callForJson<Cell>((native) => native.cell(name));
    return {
      line: rules["rows-down"] === "true" ? Number(cell.row) - 1 : grid.length - Number(cell.row),
      col: Number(cell.col) - 1,
    };
  };
  const goals = (to as string[]).map(spotOf);
  return {
    rules,
    squares: grid.map((squares) => squares.map((square) => square.replace(/[SG]/, "."))),
    start: typeof from === "string" ? spotOf(from) : (marked("S")[0] ?? null),
    goals: goals.length > 0 ? goals : marked("G"),
    walls: (wall as string[]).map((pair) => pair.split("/").map(spotOf) as [Spot, Spot]),
    stops: (stop as string[]).map((item) => ({ spot: spotOf(item.split(":")[0]), labels: item.split(":")[1] ?? "" })),
  };
}

/** The level's file. The start and the goals go in the grid where their squares are plain. */
export function textOf(draft: Draft): string {
  const { start, goals, walls, stops } = draft;
  const [squares, name] = [structuredClone(draft.squares), (spot: Spot): string => nameOf(draft, spot)];
  const mark = (spots: Spot[], letter: string): string[] => {
    if (spots.some(({ line, col }) => squares[line]?.[col] !== ".")) return spots.map(name);
    spots.forEach(({ line, col }) => (squares[line][col] = letter));
    return [];
  };
  const [[from], to] = [mark(start ? [start] : [], "S"), mark(goals, "G")];
  const stop = stops.map(({ spot, labels }) => (labels ? `${name(spot)}:${labels}` : name(spot)));
  return level(squares, {
    ...draft.rules,
    from,
    to,
    wall: walls.map((pair) => pair.map(name).join("/")),
    stop,
  });
}

/** Rows come and go at the bottom, and columns on the right. */
export function resized(draft: Draft, lines: number, cols: number): Draft {
  const fits = ({ line, col }: Spot): boolean => line < lines && col < cols;
  return {
    rules: draft.rules,
    squares: Array.from({ length: lines }, (_, line) =>
      Array.from({ length: cols }, (__, col) => draft.squares[line]?.[col] ?? "."),
    ),
    start: draft.start && fits(draft.start) ? draft.start : null,
    goals: draft.goals.filter(fits),
    walls: draft.walls.filter((pair) => pair.every(fits)),
    stops: draft.stops.filter(({ spot }) => fits(spot)),
  };
}
