// From the files or the folder that the user gave to the texts of a config and a map.
import { callForJson } from "../../package/native.js";
import { textOfFile } from "../files.js";
import type { GivenFile } from "../given-files.js";

export interface CityTexts {
  config: string;
  map: string;
}

export const asksForRandomMap = (config: string): boolean =>
  callForJson((native) => native.asks_for_random_map(config));

/** Whichever of the two the files have. */
export async function textsIn(given: GivenFile[]): Promise<CityTexts> {
  const read = async ({ path, file }: GivenFile): Promise<string[][]> => {
    try {
      return [[path, await textOfFile(file)]];
    } catch (error) {
      // A folder also holds pictures and the like.
      if (path.includes("/")) return [];
      throw error;
    }
  };
  const files = (await Promise.all(given.map(read))).flat();
  const places = callForJson<(number | null)[]>((native) => native.pick_city(JSON.stringify(files)));
  const [config, map] = places.map((place) => (place === null ? "" : files[place][1]));
  return { config, map };
}

/**
 * What is opened replaces only its own half of the user's city, so the two may come in either order. The sample's
 * halves go together, and a config that asks for a random map would ignore a new one.
 */
export function merged(opened: CityTexts, shown: CityTexts, sample: CityTexts): { city: CityTexts; remark: string } {
  const own = (half: keyof CityTexts): string => (opened[half] || shown[half] === sample[half] ? "" : shown[half]);
  if (own("config") && asksForRandomMap(shown.config))
    return { city: opened, remark: "Your config asked for a random map, so it is put aside. Back brings it back." };
  const city = { config: opened.config || own("config"), map: opened.map || own("map") };
  if (own("config").trim()) return { city, remark: "Your config stays. Empty its box for the built-in legend." };
  return { city, remark: own("map").trim() ? "Your map stays." : "" };
}
