// The choices for generating a level, which Play and Design share.
import { button, make } from "../../../src/picture/page/dom.js";
import { DiepathError } from "../package/errors.js";
import { callForJson } from "../package/native.js";
import type { Design, Rules } from "../package/types.js";
import { MAX_SIDE } from "./design/draft.js";
import { Engine } from "./engine.js";
import { type FieldSpec, Form, fieldError, namesOf, withoutBlanks } from "./form.js";
import { complain, errorLine, help, row } from "./layout.js";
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
  { name: "min-rolls", label: "Fewest rolls", keyboard: "numeric" },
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

/** A level that the editor would refuse is not worth waiting for. */
function checkSize(text: string): void {
  let size: { rows: number; cols: number };
  try {
    size = callForJson((native) => native.size(text));
  } catch (error) {
    throw fieldError("size", worded(error));
  }
  if (size.rows > MAX_SIDE || size.cols > MAX_SIDE)
    throw fieldError("size", `choose up to ${MAX_SIDE} x ${MAX_SIDE}; the command generates larger levels`);
}

/** `model` gives the level that "More like this" imitates. */
export function generator(context: Context, model: () => string, onLevel: (level: string) => void): HTMLElement {
  const [{ link }, engine, failure] = [context, new Engine(context), errorLine("error-generator")];
  const form = new Form((name, value) => link.set({ [name]: value }));

  async function generate(design: Design, rules: Rules, fields: string[]): Promise<void> {
    form.clearErrors();
    failure.textContent = "";
    try {
      const stated = withoutBlanks(form.values(fields));
      if (stated.size) checkSize(stated.size);
      onLevel(await engine.run("generate", { ...design, ...stated, unique: true }, rules));
    } catch (error) {
      const hasGivenUp = error instanceof DiepathError && "reason" in error.details;
      if (!form.blame(error)) complain(failure, worded(error) + (hasGivenUp ? " Try again, or ask for less." : ""));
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
      engine.element,
    ),
    failure,
    help(
      "Each new level has one best route. More like this keeps the size, rules and tiles of the level on the board.",
    ),
  );
  form.set({ ...EXAMPLE, ...withoutBlanks(link.values(namesOf(FIELDS))) });
  return element;
}
