// The cells around the start, any of which can be picked as the target.
import { button, make } from "../../../../src/picture/page/dom.js";
import type { Cell } from "../../package/types.js";
import { CellGrid, type Spot } from "../cell-grid.js";
import { row } from "../layout.js";

const [LINES, COLS] = [8, 12];
const START: Spot = { line: 6, col: 1 };
const FAR: Record<string, string> = { "10³": "1000,1000", "10⁹": "1e9,3e8", "10¹⁸": "1e18,1e18" };

export interface TargetPicker {
  element: HTMLElement;
  show(from: Cell, to: Cell, rowsGrowDown: boolean): void;
}

export function targetPicker(onPick: (target: string) => void): TargetPicker {
  let nameOf: (spot: Spot) => string = () => "";
  const pick = (spot: Spot): void => onPick(nameOf(spot));
  const grid = new CellGrid("Pick a target", { press: pick, drag: pick });
  const far = Object.entries(FAR).map(([text, target]) => button(text, () => onPick(target)));
  return {
    element: make("div", { className: "picker" }, grid.element, row("Far away:", ...far)),
    show(from, to, rowsGrowDown) {
      nameOf = ({ line, col }) =>
        `${from.row + BigInt(rowsGrowDown ? line - START.line : START.line - line)},${from.col + BigInt(col - START.col)}`;
      grid.show(LINES, COLS, (cell, spot) => {
        const [name, isStart] = [nameOf(spot), spot.line === START.line && spot.col === START.col];
        const isTarget = name === `${to.row},${to.col}`;
        Object.assign(cell, {
          textContent: isTarget ? "⚑" : isStart ? "⚀" : "",
          title: name,
          ariaLabel: name,
          ariaPressed: String(isTarget),
          className: isTarget ? "target" : isStart ? "origin" : "",
        });
      });
    },
  };
}
