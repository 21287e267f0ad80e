// Whether the draft is a good puzzle: solvable, with one best route, and how hard.
import { make } from "../../../../src/picture/page/dom.js";
import type { Spot } from "../cell-grid.js";
import { Engine } from "../engine.js";
import type { Context } from "../view.js";
import { counted, isNoRoute, worded } from "../wording.js";

export class Verdict {
  readonly element: HTMLElement;
  readonly route = make("code", { id: "route" });
  readonly #engine: Engine;
  readonly #verdict = make("p", { id: "verdict", role: "status" });
  readonly #rating = make("p", { id: "rating", className: "help" });

  constructor(context: Context) {
    this.#engine = new Engine(context);
    this.element = make("div", { className: "verdict" }, this.#verdict, this.#rating, this.#engine.element);
  }

  /** `onRoute` is given the cells of the solution, in a grid of so many `lines`. An error in the level is thrown. */
  async judge(level: string, lines: number, onRoute: (route: Spot[]) => void): Promise<void> {
    this.#say("Solving…");
    [this.#rating.textContent, this.route.textContent] = ["", ""];
    let solved = "";
    try {
      const { answer, cells } = await this.#engine.run("trace", level);
      solved = `Solvable in ${counted(answer.rolls, "roll")}, with a sum of ${answer.sum}. `;
      this.#say(solved);
      this.route.textContent = answer.route;
      onRoute(cells.map(([east, north]) => ({ line: lines - 1 - north, col: east })));
      const count = await this.#engine.run("count", level, {});
      if (count === 1n) this.#say(`${solved}The solution is unique.`, "won");
      else this.#say(`${solved}It is not unique: ${count === "infinite" ? "endless" : count} routes are as good.`);
    } catch (error) {
      this.#say(`${solved}${isNoRoute(error) ? "Not solvable. " : ""}${worded(error)}`, "refused");
      throw error;
    }
    await this.#rate(level);
  }

  async #rate(level: string): Promise<void> {
    try {
      const { effort, reached } = await this.#engine.run("rate", level);
      const reach = reached < 1 ? ` The die can reach only ${Math.floor(100 * reached)}% of the open cells.` : "";
      this.#rating.textContent = `Effort ${effort}: the wrong turns of a player who rolls at random. It is a model, not measured on people.${reach}`;
    } catch (error) {
      this.#rating.textContent = `It has no rating. ${worded(error)}`;
    }
  }

  #say(text: string, tone = ""): void {
    [this.#verdict.textContent, this.#verdict.className] = [text, tone];
  }
}
