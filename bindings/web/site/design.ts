// Design: paint a level, and see at once whether it is a good puzzle.
import { button, make } from "../../../src/picture/page/dom.js";
import { type Answer, DiepathError, moves } from "../package/api.js";
import { BRUSHES, dress } from "./brushes.js";
import { CellGrid, type Spot } from "./cell-grid.js";
import { type Draft, MAX_SIDE, draftOf, resized, textOf } from "./draft.js";
import { Engine } from "./engine.js";
import { openButton, save, textOfFile } from "./files.js";
import { type FieldSpec, Form, folded, panel, row, sentence, wholeIn } from "./form.js";
import { generator } from "./generator.js";
import { RULE_FIELDS, namesOf, valuesOf } from "./rule-fields.js";
import { SAMPLES } from "./samples.js";
import type { Context, View } from "./view.js";

const SHAPE_FIELDS: FieldSpec[] = [
  { name: "title", label: "Title", isWide: true },
  { name: "height", label: "Rows" },
  { name: "width", label: "Columns" },
];
const BRUSH_FIELDS: FieldSpec[] = [
  { name: "number", label: "Number to paint", hint: "3" },
  { name: "stop", label: "A stop needs", hint: "e.g. top=6" },
];
const LEVEL_FIELDS: FieldSpec[] = [
  { name: "die", label: "Die: west, east, top, bottom, south, north", hint: "4,3,1,6,2,5", isWide: true },
  {
    name: "match",
    label: "Numbers are",
    kind: { "": "the usual", "top-before": "the top, before", top: "the top, after", bottom: "the bottom" },
  },
  { name: "stop-order", label: "Stops", kind: { "": "as listed", any: "in any order", strict: "strictly" } },
  ...RULE_FIELDS,
  { name: "must-move", label: "Must roll", kind: "switch" },
  { name: "tour", label: "Visit every cell", kind: "switch" },
  { name: "paint", label: "Pick up paint", kind: "switch" },
];
const RULE_NAMES = ["title", ...namesOf(LEVEL_FIELDS)];
const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/** The roll that first reaches each place of a solution. */
function firstVisits(start: Spot | null, answer: Answer | null): Map<string, number> {
  if (!start || !answer) return new Map();
  let [{ line, col }, step] = [start, 0];
  const visits = new Map([[`${line},${col}`, 0]]);
  for (const move of moves(answer.route)) {
    [line, col, step] = [line + STEPS[move][0], col + STEPS[move][1], step + 1];
    if (!visits.has(`${line},${col}`)) visits.set(`${line},${col}`, step);
  }
  return visits;
}

function build(context: Context): HTMLElement[] {
  const { link, signal, go } = context;
  const [engine, verdict, route] = [
    new Engine(context),
    make("p", { id: "verdict", role: "status" }),
    make("code", { id: "route" }),
  ];
  const notice = make("p", { id: "notice", className: "error", role: "alert" });
  let [text, brush] = [SAMPLES.Errands, "Block"];
  let draft = draftOf(text);
  const earlier: string[] = [];

  function draw(answer: Answer | null): void {
    const visits = firstVisits(draft.start, answer);
    grid.show(draft.squares.length, draft.squares[0].length, (cell, spot) =>
      dress(draft, cell, spot, visits.get(`${spot.line},${spot.col}`)),
    );
    route.textContent = answer?.route ?? "";
  }

  async function judge(): Promise<void> {
    draw(null);
    [verdict.textContent, verdict.className] = ["Solving…", ""];
    let solved = "";
    try {
      const answer = await engine.run("solve", text, {});
      solved = `Solvable in ${answer.rolls} rolls, with a sum of ${answer.sum}. `;
      verdict.textContent = solved;
      draw(answer);
      const count = await engine.run("count", text, {});
      const uniqueness =
        count === 1n
          ? "The solution is unique."
          : `It is not unique: ${count === "infinite" ? "endless" : count} routes are as good.`;
      [verdict.textContent, verdict.className] = [solved + uniqueness, count === 1n ? "won" : ""];
    } catch (error) {
      const isUnsolvable = error instanceof DiepathError && error.kind === "no-route";
      // The place is in a file that the user is not looking at.
      const cause = sentence((error instanceof DiepathError && error.details.error) || error);
      if (RULE_NAMES.includes((error as DiepathError).setting ?? ""))
        form.blame(cause, (error as DiepathError).setting);
      [verdict.textContent, verdict.className] = [
        solved + (isUnsolvable ? `Not solvable. ${cause}` : cause),
        "refused",
      ];
    }
  }

  /** A change that no level file could hold is explained, and not made. */
  function edit(change: (copy: Draft) => Draft | void): void {
    form.clearErrors();
    notice.textContent = "";
    try {
      const copy = structuredClone(draft);
      const changed = change(copy) ?? copy;
      const written = textOf(changed);
      earlier.push(text);
      [draft, text] = [changed, written];
      link.set({ draft: text });
      void judge();
    } catch (error) {
      if (!form.blame(error)) notice.textContent = sentence(error);
    }
  }

  function load(source: string, isUndoable = true): void {
    form.clearErrors();
    notice.textContent = "";
    try {
      draft = draftOf(source);
      if (isUndoable) earlier.push(text);
      text = source;
      link.set({ draft: text });
    } catch (error) {
      notice.textContent = sentence(error);
    }
    const size = { height: String(draft.squares.length), width: String(draft.squares[0].length) };
    form.set({ ...valuesOf(RULE_NAMES, (name) => draft.rules[name] ?? ""), ...size });
    void judge();
  }

  /** A file may turn a preset's rule off, which looks like an empty field. So only changed fields count. */
  function restate({ rules }: Draft): void {
    for (const name of RULE_NAMES) {
      const value = form.get(name);
      if (value.trim()) rules[name] = value;
      else if (rules[name] && rules[name] !== "false") delete rules[name];
    }
  }

  const form: Form = new Form((name) => {
    if (RULE_NAMES.includes(name)) return edit(restate);
    if (name === "number" || name === "stop") return pick(name === "stop" ? "Stop" : "Number");
  });
  const grid = new CellGrid("The level", (spot) => {
    const values = {
      number: () => String(wholeIn(form, "number", 0, 1e9) ?? 3),
      stopLabels: () => form.get("stop").trim(),
    };
    edit((copy) => void BRUSHES[brush](copy, spot, values));
    form.set({ paint: draft.rules.paint ?? "" });
  });
  const brushes = Object.keys(BRUSHES).map((name) => button(name, () => pick(name), { name }));
  function pick(name: string): void {
    brush = name;
    brushes.forEach((each) => (each.ariaPressed = String(each.name === name)));
  }

  const shapeFields = form.group(SHAPE_FIELDS);
  // On the way to 12 a field says 1, so the grid is cut only when the user has finished.
  shapeFields.addEventListener("change", (event) => {
    if ((event.target as HTMLElement).id === "field-title") return;
    const side = (name: string, now: number): number => wholeIn(form, name, 1, MAX_SIDE) ?? now;
    edit((copy) => resized(copy, side("height", copy.squares.length), side("width", copy.squares[0].length)));
  });
  const open = openButton(
    "Open",
    signal,
    ([file]) => void textOfFile(file).then(load, (error) => (notice.textContent = sentence(error))),
  );
  const actions = row(
    button("Play it", () => go("play", { level: text, moves: "" }), { className: "primary" }),
    button("Undo", () => load(earlier.pop() ?? text, false)),
    button("Clear", () => load(". . . G\n. . . .\n. . . .\nS . . .")),
    open,
    button("Save", () => save(`${draft.rules.title?.replace(/[^\p{L}\p{N}]+/gu, "-") || "level"}.toml`, textOf(draft))),
  );
  const rules = folded("Rules", form.group(LEVEL_FIELDS));
  const side = [panel("Level", shapeFields, actions), rules, folded("Generate", generator(context, load))];
  const tools = make("div", { className: "tools" }, row(...brushes), form.group(BRUSH_FIELDS));
  rules.open = true;
  pick(brush);
  load(link.get("draft") || text, false);
  return [
    make(
      "section",
      { className: "panel editor" },
      make("div", { className: "headline" }, verdict, engine.element),
      notice,
      make("div", { className: "canvas" }, grid.element),
      route,
      tools,
    ),
    make("div", { className: "side" }, ...side),
  ];
}

export const designView: View = { title: "Design", keys: ["draft"], build };
