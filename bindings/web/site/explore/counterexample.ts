// A counterexample on a board, with the route that the claim is about, and a button that explores it.
import { dieScene } from "../../../../src/picture/page/die.js";
import { button, make } from "../../../../src/picture/page/dom.js";
import { Stage } from "../../../../src/picture/page/stage.js";
import type { Finding } from "../../package/types.js";
import { Engine } from "../engine.js";
import type { Values } from "../form.js";
import { MOST_SHOWN_ROLLS } from "../jobs.js";
import { help, notice, row } from "../layout.js";
import { RARE_RULES } from "../rule-fields.js";
import type { Context } from "../view.js";
import { worded } from "../wording.js";
import { labelsOf } from "./die-fields.js";
import { inFull } from "./rules.js";

/** Those of `wanted` that differ from the user's `own` rules. An empty value unstates one. */
function changesFrom(own: Values, wanted: Values): Values {
  const [before, after] = [inFull(own), inFull(wanted)];
  const names = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
  return Object.fromEntries(names.map((name) => [name, after[name] ?? ""]));
}

function inWords(own: Values, changes: Values): string {
  const change = (name: string): string =>
    name === "die"
      ? `changes your die from ${labelsOf(own).join()} to ${labelsOf({ ...own, ...changes }).join()}`
      : `turns on “${RARE_RULES.find((field) => field.name === name)?.label ?? name}”`;
  return Object.keys(changes).map(change).join(", and ");
}

function routeName({ maximize, monotone }: Values): string {
  if (maximize) return "the route with the largest sum";
  return monotone ? "the best route that never turns back" : "the best route";
}

export class CounterexampleBoard {
  readonly element: HTMLElement;
  readonly #context: Context;
  readonly #engine: Engine;
  readonly #stage: Stage;
  readonly #caption = make("p", { id: "counterexample" });
  readonly #warning = help("");
  readonly #explore = button("", () => this.#onExplore());
  #onExplore = (): void => {};

  constructor(context: Context) {
    [this.#context, this.#engine, this.#stage] = [context, new Engine(context), new Stage(context.signal)];
    [this.#stage.canvas, ...this.#stage.element.querySelectorAll("[id]")].forEach((each) => each.removeAttribute("id"));
    const parts = [this.#caption, this.#stage.element, row(this.#explore, this.#warning)];
    this.element = make("div", { className: "stack counterexample" }, ...parts);
  }

  hide(): void {
    this.#engine.cancel();
    this.element.hidden = true;
  }

  /** `own` are the user's rules. */
  async show({ counterexample, route_rules: routeRules }: Finding, own: Values): Promise<void> {
    const { start, target, die } = counterexample ?? {};
    const rules = routeRules ? inFull(routeRules) : { ...own, ...(die ? { die } : {}) };
    const [from, to] = [start, target].map((cell) => (cell ? `${cell.row},${cell.col}` : ""));
    // The die is then judged alone, so the page shows why it fails.
    const query = { ...(from ? { from, to } : {}), ...(die ? { "every-die": "" } : {}) };
    this.#offer(die ? `Load the die ${die}` : "Explore this case", own, rules, query);
    [this.#caption.textContent, this.#stage.element.hidden] = ["", true];
    if (from) await this.#draw(from, to, rules);
    this.element.hidden = !from && !die;
  }

  /** Any rule that exploring changes is told of beforehand and afterwards. */
  #offer(label: string, own: Values, rules: Values, query: Values): void {
    const changes = changesFrom(own, rules);
    const told = inWords(own, changes);
    [this.#explore.textContent, this.#warning.textContent] = [label, told && `That ${told}.`];
    const back = button("Put it back", () => history.back());
    this.#onExplore = () =>
      this.#context.go("explore", { ...changes, ...query }, told ? [notice(`This case ${told}. `, back)] : []);
  }

  async #draw(from: string, to: string, rules: Values): Promise<void> {
    try {
      const { answer, scene } = await this.#engine.run("explore", from, to, rules);
      const unpaid = rules["free-start"] ? ", without its first cell" : "";
      const cutShort = answer.rolls > MOST_SHOWN_ROLLS ? ` Its first ${MOST_SHOWN_ROLLS} rolls are shown.` : "";
      this.#caption.textContent = `The nearest counterexample: ${routeName(rules)} from ${from} to ${to} has a sum of ${answer.sum}${unpaid}.${cutShort}`;
      this.#stage.resetZoom();
      this.#stage.show(dieScene(scene), scene.moves.length);
      this.#stage.element.hidden = false;
    } catch (error) {
      this.#caption.textContent = `The nearest counterexample is from ${from} to ${to}. ${worded(error)}`;
    }
  }
}
