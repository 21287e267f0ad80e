// The draft as a grid of cells, with its rows and columns numbered.
import { make } from "../../../../src/picture/page/dom.js";
import { CellGrid, type GridActions, type Spot, isAt } from "../cell-grid.js";
import { endsOf } from "./brushes.js";
import { type Draft, type TileLook, nameOf, placesOf, rowNumber, squareOf } from "./draft.js";

const numbers = (all: number[]): HTMLElement[] => all.map((number) => make("span", {}, String(number)));

export class EditorGrid {
  readonly element: HTMLElement;
  readonly #grid: CellGrid;
  readonly #rows = make("div", { className: "row-numbers", ariaHidden: "true" });
  readonly #cols = make("div", { className: "col-numbers", ariaHidden: "true" });
  readonly #sheet: HTMLElement;

  constructor(actions: GridActions) {
    this.#grid = new CellGrid("The level. Space paints, and a digit writes itself", actions);
    this.#sheet = make("div", { className: "sheet" }, this.#rows, this.#grid.element, this.#cols);
    this.element = make("div", { className: "canvas scrolls" }, this.#sheet);
  }

  focus(): void {
    this.#grid.focus();
  }

  /** `route` has the cell that the die rests on at each step of a solution. */
  show(draft: Draft, looks: Map<string, TileLook>, route: Spot[]): void {
    const [starts, goals, stops] = [endsOf(draft, "from"), endsOf(draft, "to"), placesOf(draft, "stop")];
    const walls = placesOf(draft, "wall");
    const hasWall = (one: Spot, other: Spot): boolean =>
      walls.some(({ spots }) => spots.some(isAt(one)) && spots.some(isAt(other)));
    this.#sheet.style.setProperty("--cols", String(draft.grid[0].length));
    this.#sheet.style.setProperty("--lines", String(draft.grid.length));
    this.#rows.replaceChildren(...numbers(draft.grid.map((_, line) => rowNumber(draft, line))));
    this.#cols.replaceChildren(...numbers(draft.grid[0].map((_, col) => col + 1)));
    this.#grid.show(draft.grid.length, draft.grid[0].length, (cell, spot) => {
      const symbol = draft.grid[spot.line][spot.col];
      const [square, look, step] = [squareOf(draft, symbol), looks.get(symbol), route.findIndex(isAt(spot))];
      const number = /^\d/.test(square) ? square : "";
      const made = stops.flatMap(({ spots, labels }, index) =>
        spots.some(isAt(spot)) ? [`@${index + 1} ${labels}`.trim()] : [],
      );
      const traits = {
        blocked: square === "#",
        painted: square === "o",
        start: starts.some(isAt(spot)),
        goal: goals.some(isAt(spot)),
        "wall-above": hasWall(spot, { ...spot, line: spot.line - 1 }),
        "wall-right": hasWall(spot, { ...spot, col: spot.col + 1 }),
        "on-route": step >= 0,
      };
      const held = Object.entries(traits).flatMap(([name, holds]) => (holds ? [name] : []));
      cell.className = held.join(" ");
      cell.style.backgroundImage = look ? `linear-gradient(${look.colour}66 0 0)` : "";
      cell.title = cell.ariaLabel = [nameOf(draft, spot), number, look?.name, look?.sentence, ...held, ...made]
        .filter(Boolean)
        .join(", ");
      cell.replaceChildren(
        number || (traits.start ? "S" : traits.goal ? "G" : (look?.glyph ?? "")),
        make("small", { className: "stop" }, made.join(" ")),
        make("small", { className: "symbol" }, look ? symbol : ""),
        make("small", { className: "step" }, step > 0 ? String(step) : ""),
      );
    });
  }
}
