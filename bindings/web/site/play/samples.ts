// The levels that come with the page.
import garden from "../../../../samples/garden.txt";
import courtyard from "../../../../samples/levels/courtyard.toml";
import errands from "../../../../samples/levels/errands.toml";
import firstRolls from "../../../../samples/levels/first-rolls.toml";
import frozenGate from "../../../../samples/levels/frozen-gate.toml";
import outAndBack from "../../../../samples/levels/out-and-back.toml";
import wetPaint from "../../../../samples/levels/wet-paint.toml";
import { level } from "../../package/api.js";
import type { LevelFile } from "../shelf.js";
import { rememberingLast } from "./remembering.js";

/** The files of samples/campaign, in order. */
export const CAMPAIGN: LevelFile[] = CAMPAIGN_FILES;

export const SAMPLES: Record<string, LevelFile> = {
  "First rolls": { name: "first-rolls.toml", text: firstRolls },
  "Out and back": { name: "out-and-back.toml", text: outAndBack },
  Errands: { name: "errands.toml", text: errands },
  "Wet paint": { name: "wet-paint.toml", text: wetPaint },
  "The frozen gate": { name: "frozen-gate.toml", text: frozenGate },
  Garden: { name: "garden.txt", text: garden },
  Courtyard: { name: "courtyard.toml", text: courtyard },
};

const ALL = [...CAMPAIGN, ...Object.values(SAMPLES)];

/** The file of a level that comes with the page, if this text is one. */
export const builtIn = (text: string): LevelFile | undefined => ALL.find((file) => file.text === text);

let withoutComments: string[] | undefined;

/** The same, whatever its comments say. So a level is still known once its lesson is worded anew. */
export const knownAs = rememberingLast((text): LevelFile | undefined => {
  try {
    return builtIn(text) ?? ALL[(withoutComments ??= ALL.map((file) => level(file.text))).indexOf(level(text))];
  } catch {
    return undefined;
  }
});
