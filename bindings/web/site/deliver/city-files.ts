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

/** `shown` is the city on the page. Its config is kept only if that is still waiting for its map. */
export async function cityIn(given: GivenFile[], shown: CityTexts): Promise<CityTexts> {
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
  const isWaiting = !shown.map.trim() && !asksForRandomMap(shown.config);
  return { config: config || (isWaiting ? shown.config : ""), map };
}
