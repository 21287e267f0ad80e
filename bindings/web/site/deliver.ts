// Deliver: a course's config and map, any algorithm, and the plan with its counters.
import config from "../../../samples/town/config.py";
import map from "../../../samples/town/map.txt";
import { courierScene } from "../../../src/picture/page/courier.js";
import { button, make } from "../../../src/picture/page/dom.js";
import { Player } from "../../../src/picture/page/player.js";
import { showReadings } from "../../../src/picture/page/stage.js";
import type { DeliveryOptions, Plan } from "../package/types.js";
import { Engine } from "./engine.js";
import { openButton, textOfFile } from "./files.js";
import { type FieldSpec, Form, type Values, fieldError, panel, row, sentence, wholeIn } from "./form.js";
import { namesOf, valuesOf } from "./rule-fields.js";
import type { Context, View } from "./view.js";

const ALGORITHMS = {
  "": "The planner",
  astar: "A*",
  greedy: "Greedy",
  ucs: "Uniform cost",
  bfs: "Breadth first",
  dfs: "Depth first",
  dls: "Depth limited",
  ids: "Iterative deepening",
};
const SEARCH_FIELDS: FieldSpec[] = [
  { name: "algorithm", label: "Algorithm", kind: ALGORITHMS },
  { name: "heuristic", label: "Heuristic", kind: { "": "trips", manhattan: "manhattan", zero: "zero" } },
  { name: "depth", label: "Depth limit", hint: "100" },
  { name: "capacity", label: "Bag", hint: "the config's" },
  { name: "load-factor", label: "Load factor", hint: "0" },
  { name: "seed", label: "Seed of a random map", hint: "1" },
  { name: "unit-costs", label: "Unit costs", kind: "switch" },
];
const FILE_FIELDS: FieldSpec[] = [
  { name: "map", label: "map.txt", kind: "lines", isWide: true },
  {
    name: "config",
    label: "config.py",
    kind: "lines",
    hint: "With none: T street, Z shop, W base, X building, 1 to 9 customers",
    isWide: true,
  },
];
const MAX_SEED = 1e9;

const NAMES = namesOf([...SEARCH_FIELDS, ...FILE_FIELDS]);

function optionsIn(form: Form): DeliveryOptions {
  const [algorithm, factor] = [form.get("algorithm"), form.get("load-factor").trim()];
  if (!/^\d*\.?\d*$/.test(factor)) throw fieldError("load-factor", "write a number such as 0.5");
  return {
    config: form.get("config"),
    algorithm: (algorithm || undefined) as DeliveryOptions["algorithm"],
    heuristic: ((algorithm && form.get("heuristic")) || undefined) as DeliveryOptions["heuristic"],
    depth: algorithm === "dls" ? (wholeIn(form, "depth", 0, 1e9) ?? 100) : undefined,
    capacity: wholeIn(form, "capacity", 1, 1e9),
    "load-factor": factor || undefined,
    // A link must show the same city each time that it is opened.
    seed: wholeIn(form, "seed", 0, MAX_SEED) ?? 1,
    "unit-costs": form.get("unit-costs") === "true",
  };
}

function countersOf({ length, stats, method }: Plan): Record<string, string | number> {
  return {
    actions: length,
    visited: stats.visited,
    generated: stats.generated,
    "largest-fringe": stats.max_fringe,
    method,
  };
}

function build(context: Context): HTMLElement[] {
  const { link, signal } = context;
  const [engine, player, counters] = [
    new Engine(context),
    new Player(signal),
    make("dl", { id: "counters", className: "readings" }),
  ];
  const [cost, remark] = [make("output", { id: "cost" }), make("p", { id: "remark", className: "faint" })];
  const form: Form = new Form(() => change({}));

  function change(values: Values): void {
    form.set(values);
    link.set(valuesOf(NAMES, (name) => form.get(name)));
    void update();
  }

  async function update(): Promise<void> {
    form.clearErrors();
    form.enable("heuristic", ["astar", "greedy"].includes(form.get("algorithm")));
    form.enable("depth", form.get("algorithm") === "dls");
    engine.cancel();
    cost.classList.add("stale");
    try {
      const { plan, scene } = await engine.run("deliver", form.get("map"), optionsIn(form));
      const verdict = plan.optimal
        ? "The optimal cost."
        : `Not proved optimal: no plan costs less than ${plan.lower_bound_text}.`;
      const remarks = [
        verdict,
        scene ? "" : "It is too large to draw.",
        ...plan.warnings.map((warning) => `${sentence(warning)}.`),
      ];
      [cost.textContent, remark.textContent] = [plan.cost_text, remarks.join(" ")];
      showReadings(counters, countersOf(plan));
      player.load(scene && courierScene(scene));
    } catch (error) {
      const file = /^(map|config)\.(txt|py)/.exec((error as Error).message)?.[1];
      [cost.textContent, remark.textContent] = [
        "–",
        form.blame(error, file) ? "Mend the marked field." : sentence(error),
      ];
      showReadings(counters, {});
      player.load(null);
    }
    cost.classList.remove("stale");
  }

  async function open(files: File[]): Promise<void> {
    try {
      const texts = await Promise.all(files.map(textOfFile));
      const isConfig = (text: string, index: number): boolean =>
        /\.py$/i.test(files[index].name) || text.includes("configuration");
      const opened = Object.fromEntries(texts.map((text, index) => [isConfig(text, index) ? "config" : "map", text]));
      change({ ...opened, seed: String(Math.floor(Math.random() * MAX_SEED)) });
    } catch (error) {
      form.blame(error, "map");
    }
  }

  const sample = button("The sample town", () => change({ map, config }));
  const side = [
    panel("Search", form.group(SEARCH_FIELDS), counters),
    panel(
      "City",
      make("p", { className: "faint" }, "Drop a config.py and a map.txt on this page, or edit them here."),
      row(openButton("Open files", signal, open), sample),
      form.group(FILE_FIELDS),
    ),
  ];
  form.set({
    ...valuesOf(NAMES, (name) => link.get(name)),
    ...(link.has("map") || link.has("config") ? {} : { map, config }),
  });
  void update();
  return [
    make(
      "section",
      { className: "panel board" },
      make("div", { className: "headline" }, cost, remark, engine.element),
      player.element,
    ),
    make("div", { className: "side" }, ...side),
  ];
}

export const deliverView: View = { title: "Deliver", keys: NAMES, build };
