// The choices for generating a level, which Play and Design share.
import { button, make } from "../../../src/picture/page/dom.js";
import type { Design, Rules } from "../package/types.js";
import { Engine } from "./engine.js";
import { type FieldSpec, Form, fieldError, row, sentence, wholeIn } from "./form.js";
import { namesOf, valuesOf } from "./rule-fields.js";
import type { Context } from "./view.js";

const STYLES: Record<string, { rules: Rules; design: Partial<Design> }> = {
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
  { name: "size", label: "Size", hint: "5x5" },
  { name: "min-rolls", label: "At least, in rolls", hint: "12" },
];

export function generator(context: Context, onLevel: (level: string) => void): HTMLElement {
  const [{ link }, engine, failure] = [context, new Engine(context), make("p", { className: "error", role: "alert" })];
  const form = new Form((name, value) => link.set({ [name]: value }));

  async function generate(): Promise<void> {
    form.clearErrors();
    failure.textContent = "";
    try {
      const size = form.get("size").trim() || "5x5";
      if (!/^([1-9]|[12]\d|30) *[x×] *([1-9]|[12]\d|30)$/i.test(size))
        throw fieldError("size", "write rows x columns, each up to 30, as in 6x5");
      const { rules, design } = Object.hasOwn(STYLES, form.get("style")) ? STYLES[form.get("style")] : STYLES[""];
      const [seed, fewest] = [Math.floor(Math.random() * 1e9), wholeIn(form, "min-rolls", 0, 1000) ?? 12];
      onLevel(
        await engine.run(
          "generate",
          { ...design, size: size.replace(/ *[x×] */i, "x"), seed, unique: true, "min-rolls": fewest },
          rules,
        ),
      );
    } catch (error) {
      if (!form.blame(error)) failure.textContent = sentence(error);
    }
  }

  const element = make("div", {}, form.group(FIELDS), row(button("Generate", generate), engine.element), failure);
  form.set(valuesOf(namesOf(FIELDS), (name) => link.get(name)));
  return element;
}
