// Explore: any die and any target, with the sum, the route and the reasons.
import { dieScene } from "../../../../src/picture/page/die.js";
import { make } from "../../../../src/picture/page/dom.js";
import { Player } from "../../../../src/picture/page/player.js";
import { callForJson } from "../../package/native.js";
import type { Cell } from "../../package/types.js";
import { Engine } from "../engine.js";
import { type FieldSpec, Form, type Values, fieldError, namesOf, withoutBlanks } from "../form.js";
import { MOST_SHOWN_ROLLS } from "../jobs.js";
import { folded, help, panel } from "../layout.js";
import { COMMON_RULES, RARE_RULES } from "../rule-fields.js";
import type { Context, Shown, View } from "../view.js";
import { counted, worded } from "../wording.js";
import { CLAIM_KEYS, Claims } from "./claims.js";
import { DieFields } from "./die-fields.js";
import { Formulas } from "./formulas.js";
import { aimOf, inFull, questionOf } from "./rules.js";
import { TargetFlag } from "./target-flag.js";
import { targetPicker } from "./target-picker.js";

/** What a link means when it leaves the ends out. */
const USUAL_ENDS = { from: "1,1", to: "6,9" };
const END_FIELDS: FieldSpec[] = [
  { name: "from", label: "From row, column", hint: USUAL_ENDS.from },
  { name: "to", label: "To row, column", hint: USUAL_ENDS.to },
];
const RULE_NAMES = ["die", ...namesOf([...COMMON_RULES, ...RARE_RULES])];

function cellIn(name: string, text: string): Cell {
  try {
    return callForJson((native) => native.cell(text));
  } catch (error) {
    throw fieldError(name, worded(error));
  }
}

function build(context: Context): Shown {
  const { link, signal } = context;
  const [engine, player] = [new Engine(context), new Player(signal)];
  const [sum, remark] = [make("output", { id: "sum" }), make("p", { id: "remark", role: "status" })];
  const [route, working] = [
    make("code", { id: "route" }),
    make("pre", { id: "working", className: "scrolls", tabIndex: 0 }),
  ];
  const question = make("h2", { id: "question" }, questionOf({}));
  // On a phone the headline is far above the fields, so each panel of them repeats the sum.
  const echoes: HTMLElement[] = [];
  const echo = (): HTMLElement => echoes[echoes.push(make("p", { className: "echo" })) - 1];
  const showSum = (text: string): void => {
    sum.textContent = text;
    echoes.forEach((each) => (each.textContent = `The best sum: ${text}`));
  };
  const rules = (): Values => withoutBlanks(link.values(RULE_NAMES));
  const ends = (): Values => ({ ...USUAL_ENDS, ...withoutBlanks(link.values(["from", "to"])) });

  function change(values: Values): void {
    link.set(values);
    void update();
  }

  function aimAt(to: string): void {
    form.set({ to });
    change({ to });
  }

  const form = new Form((name, value) => change({ [name]: value }));
  const [picker, flag] = [targetPicker(aimAt), new TargetFlag(player.stage, aimAt)];
  const [die, formulas] = [new DieFields((labels) => change({ die: labels }), echo()), new Formulas(context)];
  const claims = new Claims(context);

  let shownRules = "";
  function showWhatTheRulesGive(): void {
    if (shownRules === JSON.stringify(rules())) return;
    shownRules = JSON.stringify(rules());
    die.show(rules());
    void formulas.show(rules());
    void claims.show(rules());
  }

  async function answerQuery(): Promise<void> {
    const { from, to } = ends();
    picker.show(cellIn("from", from), cellIn("to", to), link.get("rows-down") === "true");
    const asked = inFull(rules());
    question.textContent = questionOf(asked);
    const { answer, scene: data } = await engine.run("explore", from, to, rules());
    const [scene, isWhole] = [dieScene(data), answer.rolls <= MOST_SHOWN_ROLLS];
    showSum(String(answer.sum));
    [route.textContent, working.textContent] = [answer.route, answer.text];
    player.load(scene);
    flag.show(isWhole ? { data, scene } : null);
    const next = !isWhole
      ? `The first ${MOST_SHOWN_ROLLS} are shown.`
      : flag.isInSight
        ? "Drag the flag to move the target."
        : "Fit shows the whole route.";
    remark.textContent = `is the ${aimOf(asked)} sum from ${from} to ${to}, in ${counted(answer.rolls, "roll")}. ${next}`;
    player.start();
  }

  async function update(): Promise<void> {
    form.clearErrors();
    die.error.textContent = "";
    engine.cancel();
    sum.classList.add("stale");
    const answered = answerQuery();
    showWhatTheRulesGive();
    try {
      await answered;
    } catch (error) {
      if ((error as { setting?: string }).setting === "die") die.blame(error);
      else form.blame(error);
      showSum("–");
      [remark.textContent, route.textContent, working.textContent] = [die.error.textContent || worded(error), "", ""];
      player.load(null);
      flag.show(null);
    }
    sum.classList.remove("stale");
  }

  const ruleGroups = [
    { fields: COMMON_RULES, element: folded("Rules", form.group(COMMON_RULES), echo()) },
    { fields: RARE_RULES, element: folded("Rarer rules", form.group(RARE_RULES), echo()) },
  ];
  ruleGroups.forEach(({ fields, element }) => (element.open = fields.some(({ name }) => name in rules())));
  const target = panel(
    "The target",
    help("Pick a cell here, or type one. It may be as far away as 1e18,1e18."),
    picker.element,
    form.group(END_FIELDS),
    echo(),
  );
  const reasons = folded(
    "The route, and how its sum is worked out",
    help("U, D, L and R are rolls north, south, west and east. (RRRR)^9 means RRRR nine times over."),
    route,
    working,
  );
  form.set({ ...link.values(RULE_NAMES), ...ends() });
  void update();
  const headline = make("div", { className: "headline" }, sum, remark, engine.element);
  return {
    elements: [
      make("section", { className: "panel board" }, question, headline, player.element),
      make("div", { className: "side" }, target, die.element, ...ruleGroups.map(({ element }) => element)),
      make("div", { className: "below" }, claims.element, formulas.complete, reasons, formulas.bySector),
    ],
    shared: () => link.values(["from", "to", ...RULE_NAMES, ...CLAIM_KEYS]),
  };
}

export const exploreView: View = { title: "Explore", build };
