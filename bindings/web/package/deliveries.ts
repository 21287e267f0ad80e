import { call, callForJson, optionsJson } from "./native.js";
import type { Check, CityRecipe, DeliveryOptions, Plan } from "./types.js";

interface Warned<Result, Scene = never> {
  result: Omit<Result, "warnings">;
  warnings: string[];
  scene: Scene | null;
}

/** A cost may have a fraction, which no bigint can hold. So it stays a number, and its twin has every digit. */
function warned<Result, Scene = never>(job: Parameters<typeof call>[0]): Warned<Result, Scene> {
  return JSON.parse(call(job));
}

/** A plan, and for the playground its scene. */
export function planWithScene<Scene>(
  map: string,
  { config = "", ...options }: DeliveryOptions,
  wantsScene: boolean,
): { plan: Plan; scene: Scene | null } {
  const { result, warnings, scene } = warned<Plan, Scene>((native) =>
    native.deliver(String(map), String(config), optionsJson(options), wantsScene),
  );
  return { plan: { ...result, warnings }, scene };
}

/** Plans a courier's round on the text of a map. */
export function deliver(map: string, options: DeliveryOptions = {}): Plan {
  return planWithScene(map, options, false).plan;
}

/** Marks the text of someone's plan, and measures a finished one against the best. */
export function check(map: string, plan: string, { config = "", ...options }: DeliveryOptions = {}): Check {
  const { result, warnings } = warned<Check>((native) =>
    native.check(String(map), String(config), String(plan), optionsJson(options)),
  );
  return { ...result, warnings };
}

/** The texts of a city in which every customer and shop can be reached. */
export function generateCity(recipe: CityRecipe = {}): { map: string; config: string } {
  const [map, config] = callForJson<string[]>((native) => native.generate_city(optionsJson(recipe)));
  return { map, config };
}
