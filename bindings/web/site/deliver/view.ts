// Deliver: a course's config and map, any algorithm, and the plan with its counters.
import config from "../../../../samples/town/config.py";
import map from "../../../../samples/town/map.txt";
import { courierScene } from "../../../../src/picture/page/courier.js";
import { button, make } from "../../../../src/picture/page/dom.js";
import { Player } from "../../../../src/picture/page/player.js";
import { showReadings } from "../../../../src/picture/page/stage.js";
import { DiepathError } from "../../package/errors.js";
import type { DeliveryOptions, Stats } from "../../package/types.js";
import { Engine } from "../engine.js";
import { onDrop, openButton } from "../files.js";
import type { GivenFile } from "../given-files.js";
import { type FieldSpec, Form, type Values, fieldError, namesOf, withoutBlanks } from "../form.js";
import { complain, errorLine, help, panel, row } from "../layout.js";
import type { Context, Shown, View } from "../view.js";
import { isNoRoute, sentence, worded, wordedWithPlace } from "../wording.js";
import { type CityTexts, asksForRandomMap, merged, textsIn } from "./city-files.js";

const QUESTION = "A courier loads at the shops, serves every customer, and goes home. Which round costs least?";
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
/** What a link means when it leaves these out. It must show the same city each time that it is opened. */
const USUAL_IN_LINKS = { depth: "100", seed: "1" };
const SEARCH_FIELDS: FieldSpec[] = [
  { name: "algorithm", label: "Algorithm", kind: ALGORITHMS },
  { name: "heuristic", label: "Heuristic", kind: { "": "trips", manhattan: "manhattan", zero: "zero" } },
  { name: "depth", label: "Depth limit", hint: USUAL_IN_LINKS.depth, keyboard: "numeric" },
  { name: "seed", label: "Seed of a random map", hint: USUAL_IN_LINKS.seed, keyboard: "numeric" },
  { name: "capacity", label: "Bag", hint: "the config's", help: "How many orders it holds.", keyboard: "numeric" },
  {
    name: "load-factor",
    label: "Load factor",
    hint: "e.g. 0.5",
    keyboard: "decimal",
    help: "How much each order in the bag adds to a step.",
  },
  { name: "unit-costs", label: "Every action costs 1", kind: "switch", isWide: true },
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
const NAMES = namesOf([...SEARCH_FIELDS, ...FILE_FIELDS]);

function countersOf({ visited, generated, max_fringe }: Stats): Record<string, number> {
  return { visited, generated, "largest-fringe": max_fringe };
}

function build(context: Context): Shown {
  const { link, signal } = context;
  const [engine, player] = [new Engine(context), new Player(signal)];
  const [cost, remark] = [make("output", { id: "cost" }), make("p", { id: "remark", role: "status" })];
  const counters = make("dl", { id: "counters", className: "readings" });
  const [kept, unopened] = [make("p", { id: "kept", className: "help", role: "status" }), errorLine("error-file")];
  const form: Form = new Form(() => {
    link.set(form.values(NAMES));
    void update();
  });

  /** The Back button brings back the city that this one replaces. */
  function replace(city: CityTexts): void {
    form.set({ ...city });
    link.visit(form.values(NAMES));
    void update();
    scrollTo(0, 0);
  }

  /** Enables the fields that apply, and gives the map and the options that they come to. */
  function query(): [string, DeliveryOptions] {
    const [algorithm, isRandom] = [form.get("algorithm"), asksForRandomMap(form.get("config"))];
    const applies: Record<string, boolean> = {
      heuristic: ["astar", "greedy"].includes(algorithm),
      depth: algorithm === "dls",
      seed: isRandom,
      map: !isRandom,
    };
    NAMES.forEach((name) => form.enable(name, applies[name] ?? true));
    const stated: Values = { ...USUAL_IN_LINKS, ...withoutBlanks(form.values(NAMES)) };
    const { map: text = "", ...options } = Object.fromEntries(
      Object.entries(stated).filter(([name]) => applies[name] ?? true),
    );
    if (!text && !isRandom) throw fieldError("map", "there is no map yet: drop its file on this page, or type it in");
    return [text, options];
  }

  function showFailure(error: unknown): void {
    const file = error instanceof DiepathError ? /^(map|config)\.(txt|py)/.exec(error.message) : null;
    form.blame(error, file?.[1] ?? (error as DiepathError).setting, wordedWithPlace(error));
    const opening = isNoRoute(error) ? "There is no plan. " : file ? `${file[0]} has a mistake. ` : "";
    [cost.textContent, remark.textContent, remark.className] = ["–", opening + wordedWithPlace(error), "refused"];
  }

  async function update(): Promise<void> {
    form.clearErrors();
    [kept.textContent, unopened.textContent] = ["", ""];
    engine.cancel();
    showReadings(counters, {});
    [cost.textContent, remark.textContent, remark.className] = ["…", "", ""];
    let isDrawn = false;
    try {
      const [text, options] = query();
      player.load(await engine.run("city", text, options).then(courierScene, () => null));
      isDrawn = true;
      const { plan, scene } = await engine.run("deliver", text, options);
      const verdict = plan.optimal
        ? "is the least that any plan costs."
        : `is not proved optimal: no plan costs less than ${plan.lower_bound_text}.`;
      const remarks = [verdict, scene ? "" : "It is too large to draw.", ...plan.warnings.map(sentence)];
      [cost.textContent, remark.textContent] = [plan.cost_text, remarks.join(" ")];
      showReadings(counters, { actions: plan.length, ...countersOf(plan.stats), method: plan.method });
      if (scene) player.load(courierScene(scene));
    } catch (error) {
      showFailure(error);
      const stats = error instanceof DiepathError && (error.details.stats as Stats | undefined);
      if (stats) showReadings(counters, countersOf(stats));
      if (!isDrawn) player.load(null);
    }
  }

  async function open(files: Promise<GivenFile[]>): Promise<void> {
    try {
      const opened = await textsIn(await files);
      const outcome = merged(opened, { config: form.get("config"), map: form.get("map") }, { config, map });
      replace(outcome.city);
      kept.textContent = outcome.remark;
    } catch (error) {
      complain(unopened, `Those files were not opened. ${worded(error)}`);
    }
  }

  onDrop(signal, open);
  const side = [
    panel(
      "Search",
      help(
        "The planner is the quickest way to a good plan. The others are the classic searches, for comparing their counters.",
      ),
      form.group(SEARCH_FIELDS),
    ),
    panel(
      "City",
      help(
        "Drop a config.py with its map, a folder, or a bare map on this page, or edit them here. A config that asks for a random map does not use the map box.",
      ),
      row(
        openButton("Open files", open),
        openButton("Open a folder", open, "folder"),
        button("The sample town", () => replace({ map, config })),
      ),
      unopened,
      form.group(FILE_FIELDS),
    ),
  ];
  form.set({ ...link.values(NAMES), ...(link.has("map") || link.has("config") ? {} : { map, config }) });
  void update();
  const headline = make("div", { className: "headline" }, cost, remark, engine.element, kept);
  return {
    elements: [
      make(
        "section",
        { className: "panel board" },
        make("h2", { id: "question" }, QUESTION),
        headline,
        player.element,
        counters,
      ),
      make("div", { className: "side" }, ...side),
    ],
    shared: () => link.values(NAMES),
  };
}

export const deliverView: View = { title: "Deliver", build };
