// The work that may take long. It runs in a worker.
import type { CourierData } from "../../../src/picture/page/courier.js";
import { type DieData, momentsOf } from "../../../src/picture/page/rolling.js";
import { completeFormula, count, explain, formula, generate, limitShape, rate, solve, verify } from "../package/api.js";
import { planWithScene } from "../package/deliveries.js";
import { call, jsonOf, optionsJson } from "../package/native.js";
import type { DeliveryOptions, Design, Progress, Rules } from "../package/types.js";

/** A longer route is shown only this far. */
export const MOST_SHOWN_ROLLS = 2000;

/** Nobody has asked for this search, so it may not run on for long. */
const SECONDS_TO_LOOK_OUT = 10;

const onProgress = (progress: Progress): void => postMessage({ progress });

export const levelScene = (level: string, moves: string): DieData =>
  JSON.parse(call((native) => native.level_scene(level, moves)));

export const jobs = {
  completeFormula,
  count,
  solve,
  verify,
  generate: (design: Design, rules: Rules) => generate({ ...design, onProgress }, rules),
  rate: (level: string) => rate(level, { onProgress }),
  winnableRolls: (level: string, moves: string): number =>
    Number(call((native) => native.winnable_rolls(level, moves, SECONDS_TO_LOOK_OUT))),
  /** A level's answer, with the cell that the die rests on after each roll. */
  trace(level: string) {
    const answer = solve(level);
    const cells = answer.rolls > MOST_SHOWN_ROLLS ? [] : momentsOf(levelScene(level, answer.route)).map(({ at }) => at);
    return { answer, cells };
  },
  explore(from: string, to: string, rules: Rules) {
    const answer = explain(from, to, rules);
    const scene: DieData = JSON.parse(
      call((native) => native.route_scene(jsonOf(from), answer.route, optionsJson(rules), MOST_SHOWN_ROLLS)),
    );
    return { answer, scene };
  },
  closedForm: (rules: Rules) => ({ text: formula(rules).text, shape: limitShape(rules) }),
  deliver: (map: string, options: DeliveryOptions) => planWithScene<CourierData>(map, options, true),
  city: (map: string, { config = "", ...options }: DeliveryOptions): CourierData =>
    JSON.parse(call((native) => native.city_scene(map, config, optionsJson(options)))),
};

export type Jobs = typeof jobs;
