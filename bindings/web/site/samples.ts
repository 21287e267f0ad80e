// The levels to play, easiest first.
import errands from "../../../samples/levels/errands.toml";
import courtyard from "../../../samples/levels/courtyard.toml";
import firstRolls from "../../../samples/levels/first-rolls.toml";
import outAndBack from "../../../samples/levels/out-and-back.toml";
import wetPaint from "../../../samples/levels/wet-paint.toml";
import garden from "../../../samples/garden.txt";

export const SAMPLES: Record<string, string> = {
  "First rolls": firstRolls,
  "Out and back": outAndBack,
  Errands: errands,
  "Wet paint": wetPaint,
  Garden: garden,
  Courtyard: courtyard,
};
