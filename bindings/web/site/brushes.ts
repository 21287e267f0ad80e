// What each tool of the editor does to a cell, and how a cell looks.
import { make } from "../../../src/picture/page/dom.js";
import type { Spot } from "./cell-grid.js";
import { type Draft, isAt, nameOf } from "./draft.js";

/** What the tools that need a value are set to. */
export interface BrushValues {
  number: () => string;
  stopLabels: () => string;
}

type Brush = (draft: Draft, spot: Spot, values: BrushValues) => void;

const eastOf = ({ line, col }: Spot): Spot => ({ line, col: col + 1 });
const northOf = ({ line, col }: Spot): Spot => ({ line: line - 1, col });
const joins =
  (one: Spot, other: Spot) =>
  (pair: Spot[]): boolean =>
    pair.some(isAt(one)) && pair.some(isAt(other));

function toggled<T>(items: T[], matches: (item: T) => boolean, item: T): T[] {
  return items.some(matches) ? items.filter((each) => !matches(each)) : [...items, item];
}

function toggleSquare({ squares }: Draft, { line, col }: Spot, square: string): void {
  squares[line][col] = squares[line][col] === square ? "." : square;
}

const wall =
  (beside: (spot: Spot) => Spot): Brush =>
  (draft, spot) => {
    const other = beside(spot);
    if (draft.squares[other.line]?.[other.col]) draft.walls = toggled(draft.walls, joins(spot, other), [spot, other]);
  };

export const BRUSHES: Record<string, Brush> = {
  Block: (draft, spot) => toggleSquare(draft, spot, "#"),
  Start: (draft, spot) => (draft.start = spot),
  Goal: (draft, spot) => (draft.goals = toggled(draft.goals, isAt(spot), spot)),
  Number: (draft, spot, values) => toggleSquare(draft, spot, values.number()),
  "Wall above": wall(northOf),
  "Wall right": wall(eastOf),
  Stop(draft, spot, values) {
    draft.stops = toggled(draft.stops, (stop) => isAt(spot)(stop.spot), { spot, labels: values.stopLabels() });
  },
  Paint(draft, spot) {
    toggleSquare(draft, spot, "o");
    if (draft.squares.flat().includes("o")) draft.rules.paint = "true";
    else delete draft.rules.paint;
  },
  Erase(draft, spot) {
    draft.squares[spot.line][spot.col] = ".";
    draft.goals = draft.goals.filter((goal) => !isAt(spot)(goal));
    draft.stops = draft.stops.filter((stop) => !isAt(spot)(stop.spot));
    draft.walls = draft.walls.filter((pair) => !pair.some(isAt(spot)));
  },
};

export function dress(draft: Draft, cell: HTMLButtonElement, spot: Spot, step: number | undefined): void {
  const square = draft.squares[spot.line][spot.col];
  const number = /^\d/.test(square) ? square : "";
  const stops = draft.stops.flatMap((stop, index) =>
    isAt(spot)(stop.spot) ? [`@${index + 1} ${stop.labels}`.trim()] : [],
  );
  const traits = {
    blocked: square === "#",
    painted: square === "o",
    start: isAt(draft.start)(spot),
    goal: draft.goals.some(isAt(spot)),
    "wall-above": draft.walls.some(joins(spot, northOf(spot))),
    "wall-right": draft.walls.some(joins(spot, eastOf(spot))),
    "on-route": step !== undefined,
  };
  const held = Object.entries(traits).flatMap(([name, holds]) => (holds ? [name] : []));
  cell.className = held.join(" ");
  cell.title = cell.ariaLabel = [nameOf(draft, spot), number, ...held, ...stops].filter(Boolean).join(", ");
  const letter = number || (traits.start ? "S" : traits.goal ? "G" : "");
  cell.replaceChildren(
    letter,
    make("small", { className: "stop" }, stops.join(" ")),
    make("small", { className: "step" }, step ? String(step) : ""),
  );
}
