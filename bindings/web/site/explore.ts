// Explore: any die and any target, with the sum, the route and the reasons.
import { dieScene } from "../../../src/picture/page/die.js";
import { button, make } from "../../../src/picture/page/dom.js";
import { Player } from "../../../src/picture/page/player.js";
import { callForJson, optionsJson } from "../package/native.js";
import type { Cell, Face, Pose, Rules } from "../package/types.js";
import { Engine } from "./engine.js";
import { Form, type Values, fieldError, folded, panel, row, sentence } from "./form.js";
import { MOST_SHOWN_ROLLS } from "./jobs.js";
import { RULE_FIELDS, namesOf, valuesOf, withoutBlanks } from "./rule-fields.js";
import { targetPicker } from "./target-picker.js";
import type { Context, View } from "./view.js";

/** In the order that a die is written. */
const FACES: Face[] = ["west", "east", "top", "bottom", "south", "north"];
const USUAL = { from: "1,1", to: "6,9" };
const DICE: Values = { Standard: "4,3,1,6,2,5", Loaded: "4,5,23,2,50,7", Lopsided: "1,648,2,1,263,2" };
const RULE_NAMES = ["die", ...namesOf(RULE_FIELDS)];

function cellIn(name: string, text: string): Cell {
  try {
    return callForJson((native) => native.cell(text));
  } catch (error) {
    throw fieldError(name, (error as Error).message);
  }
}

/** Labels that are being typed may not be a die yet, and must still come back after a reload. */
function faceTexts(rules: Values): Values {
  let labels = (rules.die ?? "").split(",");
  try {
    const pose = callForJson<Pose>((native) =>
      native.die(optionsJson({ die: rules.die, preset: rules.preset as Rules["preset"] })),
    );
    labels = FACES.map((face) => String(pose[face]));
  } catch {
    // The error is shown beside the fields once the query is put.
  }
  return Object.fromEntries(FACES.map((face, index) => [face, labels[index] ?? ""]));
}

function build(context: Context): HTMLElement[] {
  const { link, signal } = context;
  const [engine, formEngine, player] = [new Engine(context), new Engine(context), new Player(signal)];
  const [sum, remark, route] = [
    make("output", { id: "sum" }),
    make("p", { id: "remark", className: "faint" }),
    make("code", { id: "route" }),
  ];
  const [working, formula] = [make("pre", { id: "working", tabIndex: 0 }), make("pre", { id: "formula", tabIndex: 0 })];
  const [shape, dieError] = [
    make("img", { id: "shape", alt: "The limit shape" }),
    make("p", { id: "error-die", className: "error", role: "alert" }),
  ];
  const rules = (): Values => withoutBlanks(valuesOf(RULE_NAMES, (name) => link.get(name)));
  const ends = (): typeof USUAL => ({ from: link.get("from") || USUAL.from, to: link.get("to") || USUAL.to });

  function change(values: Values): void {
    link.set(values);
    if (!("die" in values) && "preset" in values) form.set(faceTexts(rules()));
    void update();
  }

  const form: Form = new Form((name, value) => {
    const labels = FACES.map((face) => form.get(face).replaceAll(",", " ").trim() || "?");
    change(FACES.includes(name as Face) ? { die: labels.join(",") } : { [name]: value });
  });
  const picker = targetPicker((to) => {
    form.set({ to });
    change({ to });
  });

  async function update(): Promise<void> {
    form.clearErrors();
    dieError.textContent = "";
    void showClosedForm();
    try {
      engine.cancel();
      const { from, to } = ends();
      picker.show(cellIn("from", from), cellIn("to", to), link.get("rows-down") === "true");
      sum.classList.add("stale");
      const { answer, scene } = await engine.run("explore", from, to, rules());
      const cutShort = answer.rolls > MOST_SHOWN_ROLLS ? `; the first ${MOST_SHOWN_ROLLS} are shown` : "";
      [sum.textContent, route.textContent, working.textContent] = [String(answer.sum), answer.route, answer.text];
      remark.textContent = `The optimal sum from ${from} to ${to}, in ${answer.rolls} rolls${cutShort}.`;
      player.load(dieScene(scene));
    } catch (error) {
      const isAboutDie = (error as { setting?: string }).setting === "die";
      if (isAboutDie) dieError.textContent = (error as Error).message;
      remark.textContent = isAboutDie || form.blame(error) ? "Mend the marked field." : sentence(error);
      [sum.textContent, route.textContent, working.textContent] = ["–", "", ""];
      player.load(null);
    }
    sum.classList.remove("stale");
  }

  let rulesOfFormula = "";
  async function showClosedForm(): Promise<void> {
    if (rulesOfFormula === JSON.stringify(rules())) return;
    rulesOfFormula = JSON.stringify(rules());
    try {
      const closed = await formEngine.run("closedForm", rules());
      [formula.textContent, shape.src, shape.hidden] = [
        closed.text,
        `data:image/svg+xml,${encodeURIComponent(closed.shape)}`,
        false,
      ];
    } catch (error) {
      [formula.textContent, shape.hidden] = [sentence(error), true];
    }
  }

  const useDie = (die: string) => (): void => {
    form.set(faceTexts({ die }));
    change({ die });
  };
  const ruleFields = folded("Rules", form.group(RULE_FIELDS));
  const side = [
    panel(
      "Target",
      form.group([
        { name: "from", label: "From (row, column)", hint: USUAL.from },
        { name: "to", label: "To, up to 1e18", hint: USUAL.to },
      ]),
      picker.element,
    ),
    panel(
      "Die",
      form.group(
        FACES.map((name) => ({ name, label: name })),
        "net",
      ),
      dieError,
      row(...Object.entries(DICE).map(([name, die]) => button(name, useDie(die)))),
    ),
    ruleFields,
  ];
  form.set({ ...valuesOf(RULE_NAMES, (name) => link.get(name)), ...faceTexts(rules()), ...ends() });
  ruleFields.open = Object.keys(rules()).some((name) => name !== "die");
  void update();
  return [
    make(
      "section",
      { className: "panel board" },
      make("div", { className: "headline" }, sum, remark, engine.element),
      player.element,
    ),
    make("div", { className: "side" }, ...side),
    make(
      "div",
      { className: "below" },
      panel("The working", make("p", {}, "Route: ", route), working),
      make(
        "div",
        { className: "pair" },
        panel("The formula", formEngine.element, formula),
        panel("The limit shape", shape),
      ),
    ),
  ];
}

export const exploreView: View = { title: "Explore", keys: ["from", "to", ...RULE_NAMES], build };
