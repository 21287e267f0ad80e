// Changing the size of the grid. Rows come and go at the bottom, and columns on the right.
import { type Spot, isAt } from "../cell-grid.js";
import { counted } from "../wording.js";
import { endsOf } from "./brushes.js";
import { type Draft, keepingPlaces, nameOf, placesOf, squareOf, symbolFor } from "./draft.js";

const spotsIn = (lines: number, cols: number): Spot[] =>
  Array.from({ length: lines * cols }, (_, index) => ({ line: Math.floor(index / cols), col: index % cols }));

const isPlain = (draft: Draft, symbol: string): boolean => symbol === symbolFor(draft, ".");

/** For each end that would be cut off, the nearest cell that is free: of plain floor, if there is any. */
function refuges(draft: Draft, ends: Spot[], left: Spot[]): { from: Spot; to: Spot }[] {
  let free = left.filter((spot) => !ends.some(isAt(spot)));
  const cut = ends.filter((end, index) => !left.some(isAt(end)) && ends.findIndex(isAt(end)) === index);
  return cut.map((from) => {
    const distance = ({ line, col }: Spot): number => Math.abs(line - from.line) + Math.abs(col - from.col);
    const nearest = free.toSorted((one, other) => distance(one) - distance(other));
    const to = nearest.find(({ line, col }) => isPlain(draft, draft.grid[line]?.[col] ?? symbolFor(draft, ".")));
    const refuge = to ?? nearest[0];
    if (!refuge) throw new Error("that leaves no room for the start and every goal; choose a larger size");
    free = free.filter((spot) => spot !== refuge);
    return { from, to: refuge };
  });
}

const marksIn = (draft: Draft): number => placesOf(draft, "stop").length + placesOf(draft, "wall").length;

/** Gives a sentence for each thing that had to move or go. */
export function resize(draft: Draft, lines: number, cols: number): string[] {
  const [old, marks, starts] = [draft.grid, marksIn(draft), endsOf(draft, "from")];
  const moves = refuges(draft, [...starts, ...endsOf(draft, "to")], spotsIn(lines, cols));
  const symbolAt = ({ line, col }: Spot): string => old[line]?.[col] ?? symbolFor(draft, ".");
  const change = (): void => {
    draft.grid = Array.from({ length: lines }, (_, line) =>
      Array.from({ length: cols }, (__, col) => symbolAt({ line, col })),
    );
    for (const { from, to } of moves) draft.grid[to.line][to.col] = symbolAt(from);
  };
  keepingPlaces(draft, change, (spot) => moves.find(({ from }) => isAt(from)(spot))?.to ?? spot);
  const isLost = (spot: Spot): boolean =>
    (spot.line >= lines || spot.col >= cols || moves.some(({ to }) => isAt(to)(spot))) &&
    !isPlain(draft, symbolAt(spot)) &&
    !["S", "G"].includes(squareOf(draft, symbolAt(spot)));
  const lost = spotsIn(old.length, old[0].length).filter(isLost).length + marks - marksIn(draft);
  return [
    ...moves.map(({ from, to }) => `The ${starts.some(isAt(from)) ? "start" : "goal"} moved to ${nameOf(draft, to)}.`),
    ...(lost > 0 ? [`That cut off ${counted(lost, "thing")} that you had placed. Undo brings it all back.`] : []),
  ];
}
