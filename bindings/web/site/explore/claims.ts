// A rule or a heuristic of the user's, which is proved, or refuted with a counterexample on a board.
import { button, make } from "../../../../src/picture/page/dom.js";
import type { Finding, Pose } from "../../package/types.js";
import { Engine } from "../engine.js";
import { type FieldSpec, Form, type Values, namesOf } from "../form.js";
import { help, panel, row } from "../layout.js";
import type { Context } from "../view.js";
import { placed, sentence, worded } from "../wording.js";
import { CounterexampleBoard } from "./counterexample.js";

const FIELDS: FieldSpec[] = [
  {
    name: "claim",
    label: "Your claim",
    hint: "e.g. sum(r, c) == sum(c, r)",
    help: "Write it as in Python. sum(r, c) is the best sum to the cell r rows and c columns from the start.",
    isWide: true,
  },
  {
    name: "is-heuristic",
    label: "It is an A* estimate of what is still to pay, such as abs(r) + abs(c)",
    kind: "switch",
    isWide: true,
  },
  { name: "every-pose", label: "It holds however the die starts", kind: "switch", isWide: true },
  { name: "every-die", label: "It holds for every die, whatever its six numbers are", kind: "switch", isWide: true },
];
export const CLAIM_KEYS = namesOf(FIELDS);
const VERDICTS: Values = { proved: "Proved", false: "False", untested: "Untested", undecided: "Undecided" };

const facesText = (pose: Pose): string =>
  Object.entries(pose)
    .map(([face, label]) => `${face}=${label}`)
    .join();

function findingLine({ name, verdict, detail, die, about, rules, range }: Finding, isHeuristic: boolean): HTMLElement {
  const heading = make("strong", { className: verdict === "proved" ? "won" : "refused" });
  heading.textContent = `${isHeuristic ? sentence(name).replace(".", ": ") : ""}${VERDICTS[verdict] ?? verdict}. `;
  const others = Object.entries(rules ?? {}).filter(([rule]) => rule !== "die");
  const stated = others.map(([rule, value]) => (value === true ? rule : `${rule} ${value}`)).join("; ");
  const scope = `This is about ${die ? `the die ${facesText(die)}` : about}, with ${stated || "the default rules"}, for ${range}.`;
  return make("p", {}, heading, sentence(detail), " ", make("small", {}, scope));
}

export class Claims {
  readonly element: HTMLElement;
  readonly #context: Context;
  readonly #form: Form;
  readonly #engine: Engine;
  readonly #examplesEngine: Engine;
  readonly #counterexample: CounterexampleBoard;
  readonly #verdicts = make("div", { id: "verdicts", className: "stack", role: "status" });
  readonly #examples = make("div", { id: "examples", className: "examples" });
  #rules: Values = {};

  constructor(context: Context) {
    [this.#context, this.#engine, this.#examplesEngine] = [context, new Engine(context), new Engine(context)];
    this.#counterexample = new CounterexampleBoard(context);
    this.#form = new Form((name, value) => {
      context.link.set({ [name]: value });
      this.#clear();
    });
    const fields = this.#form.group(FIELDS);
    fields.addEventListener("keydown", ({ key }) => key === "Enter" && this.#judge());
    this.element = panel(
      "Prove a rule, or see it fail",
      help("A claim is judged at every distance under these rules, and not by trying some cases."),
      fields,
      row(
        button("Prove it", () => this.#judge(), { className: "primary" }),
        this.#engine.element,
      ),
      this.#verdicts,
      this.#counterexample.element,
      help("Or begin from one of these, and edit it:"),
      this.#examples,
    );
    this.#form.set(context.link.values(CLAIM_KEYS));
  }

  async show(rules: Values): Promise<void> {
    this.#rules = rules;
    this.#examples.replaceChildren(this.#examplesEngine.element);
    void this.#judge();
    try {
      const builtIn = (await this.#examplesEngine.run("verify", rules)).rules.filter(({ meaning }) => meaning);
      this.#examples.replaceChildren(...builtIn.map((rule) => button(rule.meaning ?? "", () => this.#use(rule))));
    } catch {
      this.#examples.replaceChildren(help("There are no examples for these rules."));
    }
  }

  #use({ claim, every_pose }: Finding): void {
    const values = { claim, "is-heuristic": "", "every-pose": every_pose ? "true" : "" };
    this.#form.set(values);
    this.#context.link.set(values);
    void this.#judge();
    this.element.scrollIntoView({ block: "start" });
  }

  #clear(): void {
    this.#engine.cancel();
    this.#form.clearErrors();
    this.#verdicts.replaceChildren();
    this.#counterexample.hide();
  }

  async #judge(): Promise<void> {
    this.#clear();
    const [text, isHeuristic] = [this.#form.get("claim").trim(), this.#form.get("is-heuristic") === "true"];
    if (!text) return;
    const asked = isHeuristic
      ? { heuristic: text }
      : { claim: text, "every-pose": this.#form.get("every-pose") === "true" };
    const dice = this.#form.get("every-die") === "true" ? { die: undefined, "every-die": true } : {};
    try {
      const { rules: findings } = await this.#engine.run("verify", { ...this.#rules, ...dice, ...asked });
      this.#verdicts.replaceChildren(...findings.map((finding) => findingLine(finding, isHeuristic)));
      const refuted = findings.find(({ counterexample }) => counterexample);
      if (refuted) await this.#counterexample.show(refuted, this.#rules);
    } catch (error) {
      this.#form.blame(error, "claim", placed(error, ["column"]) + worded(error));
    }
  }
}
