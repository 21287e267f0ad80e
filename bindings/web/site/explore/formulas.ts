// The formulas for the sum under some rules, which do not depend on the target.
import { make } from "../../../../src/picture/page/dom.js";
import { Engine } from "../engine.js";
import type { Values } from "../form.js";
import { copyButton, folded, help, panel, row } from "../layout.js";
import type { Context } from "../view.js";
import { worded } from "../wording.js";

export class Formulas {
  readonly complete: HTMLElement;
  readonly bySector: HTMLElement;
  readonly #engine: Engine;
  readonly #source = make("pre", { id: "complete", className: "scrolls", tabIndex: 0 });
  readonly #sectors = make("pre", { id: "formula", className: "scrolls", tabIndex: 0 });
  readonly #shape = make("img", { id: "shape", alt: "The limit shape" });
  readonly #copy = copyButton("Copy the formula", () => this.#source.textContent ?? "");

  constructor(context: Context) {
    this.#engine = new Engine(context);
    this.complete = panel(
      "One formula for every target",
      help(
        "This Python function gives the sum to the cell that is r rows and c columns from the start. It has been proved for every r and c.",
      ),
      this.#source,
      row(this.#copy, this.#engine.element),
    );
    this.bySector = folded(
      "The sum far from the start",
      help(
        "Far away, the plane splits into wedges called sectors, each with a simple formula. The picture shows the shape of all the cells that one large sum can reach.",
      ),
      make("div", { className: "pair" }, this.#sectors, this.#shape),
    );
  }

  async show(rules: Values): Promise<void> {
    [this.#source.textContent, this.#sectors.textContent, this.#shape.hidden, this.#copy.hidden] = ["", "", true, true];
    try {
      const { text, shape } = await this.#engine.run("closedForm", rules);
      [this.#sectors.textContent, this.#shape.hidden] = [text, false];
      this.#shape.src = `data:image/svg+xml,${encodeURIComponent(shape)}`;
      [this.#source.textContent, this.#copy.hidden] = [(await this.#engine.run("completeFormula", rules)).text, false];
    } catch (error) {
      this.#source.textContent = worded(error);
      this.#sectors.textContent ||= worded(error);
    }
  }
}
