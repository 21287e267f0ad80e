// The choices for generating a level, which Play and Design share.
import { button, make } from "../../../src/picture/page/dom.js";
import type { Design, Rules } from "../package/types.js";
import { Engine } from "./engine.js";
import { type FieldSpec, Form, namesOf, withoutBlanks } from "./form.js";
import { errorLine, help, row } from "./layout.js";
import type { Context } from "./view.js";
import { worded } from "./wording.js";

const STYLES: Record<string, { rules: Rules; design: Design }> = {
  "": { rules: { preset: "abbott" }, design: {} },
  classic: { rules: { preset: "classic" }, design: {} },
  sums: { rules: {}, design: { "max-weight": 3 } },
};

const FIELDS: FieldSpec[] = [
  {
    name: "style",
    label: "Kind",
    kind: { "": "Match the numbers", classic: "Never show a 6", sums: "Smallest sum" },
    isWide: true,
  },
  { name: "size", label: "Rows x columns" },
  { name: "min-rolls", label: "Fewest rolls" },
  {
    name: "effort",
    label: "Effort",
    hint: "e.g. 20..40",
    help: "How far a player who rolls at random strays. 5 is easy, and 100 is hard.",
    isWide: true,
  },
];
/** What the fields hold at first. */
const EXAMPLE = { size: "5x5", "min-rolls": "12" };

/** `model` gives the level that "More like this" imitates. */
export function generator(context: Context, model: () => string, onLevel: (level: string) => void): HTMLElement {
  const [{ link }, engine, failure] = [context, new Engine(context), errorLine("error-generator")];
  const form = new Form((name, value) => link.set({ [name]: value }));

  async function generate(design: Design, rules: Rules, fields: string[]): Promise<void> {
    form.clearErrors();
    failure.textContent = "";
    try {
      onLevel(await engine.run("generate", { ...design, ...withoutBlanks(form.values(fields)), unique: true }, rules));
    } catch (error) {
      if (!form.blame(error)) failure.textContent = worded(error);
    }
  }

  function generateAfresh(): void {
    const { rules, design } = STYLES[Object.hasOwn(STYLES, form.get("style")) ? form.get("style") : ""];
    void generate(design, rules, ["size", "min-rolls", "effort"]);
  }

  const element = make(
    "div",
    { className: "stack" },
    form.group(FIELDS),
    row(
      button("Generate", generateAfresh),
      button("More like this", () => generate({ like: model() }, {}, ["effort"])),
    ),
    engine.element,
    failure,
    help(
      "Each new level has one best route. More like this keeps the size, rules and tiles of the level on the board.",
    ),
  );
  form.set({ ...EXAMPLE, ...withoutBlanks(link.values(namesOf(FIELDS))) });
  return element;
}
