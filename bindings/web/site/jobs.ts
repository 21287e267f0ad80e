// The work that may take long. It runs in a worker.
import type { CourierData } from "../../../src/picture/page/courier.js";
import type { DieData } from "../../../src/picture/page/rolling.js";
import { count, explain, formula, generate, limitShape, solve } from "../package/api.js";
import { planWithScene } from "../package/deliveries.js";
import { call, optionsJson } from "../package/native.js";
import type { DeliveryOptions, Rules } from "../package/types.js";

/** A longer route is shown only this far. */
export const MOST_SHOWN_ROLLS = 2000;

export const jobs = {
  count,
  generate,
  solve,
  explore(from: string, to: string, rules: Rules) {
    const answer = explain(from, to, rules);
    const scene: DieData = JSON.parse(
      call((native) => native.route_scene(from, answer.route, optionsJson(rules), MOST_SHOWN_ROLLS)),
    );
    return { answer, scene };
  },
  closedForm: (rules: Rules) => ({ text: formula(rules).text, shape: limitShape(rules) }),
  deliver: (map: string, options: DeliveryOptions) => planWithScene<CourierData>(map, options, true),
};

export type Jobs = typeof jobs;
