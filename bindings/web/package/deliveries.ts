import { LIMIT_NAMES, byFlag, callForJson, optionsJson } from "./native.js";
import type { DeliveryOptions, Plan } from "./types.js";

const OPTION_NAMES = [
  ...LIMIT_NAMES,
  "algorithm",
  "heuristic",
  "depth",
  "capacity",
  "load-factor",
  "unit-costs",
  "scene",
];

/** A plan, and for the playground its scene. */
export function planWithScene<Scene>(
  map: string,
  { config = "", ...options }: DeliveryOptions,
  scene: boolean,
): { plan: Plan; scene: Scene | null } {
  const stated = Object.fromEntries(byFlag(options));
  const request = optionsJson({ ...stated, "load-factor": String(stated["load-factor"] ?? 0), scene }, OPTION_NAMES);
  const reply = callForJson<{ plan: Plan; warnings: string[]; scene: Scene | null }>((native) =>
    native.deliver(String(map), String(config), request),
  );
  return { plan: { ...reply.plan, warnings: reply.warnings }, scene: reply.scene };
}

/** Plans a courier's round on the text of a map. */
export function deliver(map: string, options: DeliveryOptions = {}): Plan {
  return planWithScene(map, options, false).plan;
}
