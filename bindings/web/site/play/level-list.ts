// The buttons that choose a level of the campaign or a sample, each marked with how it has gone.
import { button, make } from "../../../../src/picture/page/dom.js";
import { readLevel } from "../../package/api.js";
import { help, panel, row } from "../layout.js";
import type { LevelFile } from "../shelf.js";
import { scoreIn } from "./progress.js";
import { CAMPAIGN, SAMPLES } from "./samples.js";

export class LevelList {
  readonly campaign: HTMLElement;
  readonly samples: HTMLElement;
  readonly #tally = make("p", { id: "tally" });
  readonly #buttons: { level: LevelFile; label: string; element: HTMLButtonElement }[] = [];

  constructor(onPick: (level: LevelFile) => void) {
    const entry = (text: string, label: string, level: LevelFile): HTMLButtonElement => {
      const element = button(text, () => onPick(level), { ariaLabel: label });
      this.#buttons.push({ level, label, element });
      return element;
    };
    const numbered = CAMPAIGN.map((level, index) =>
      entry(String(index + 1), `Level ${index + 1}: ${readLevel(level.text).level.title}`, level),
    );
    this.campaign = panel(
      "The campaign",
      help("It teaches one rule at a time, and then mixes them. ✓ is finished, and ★ is as good as can be."),
      make("div", { className: "levels campaign" }, ...numbered),
      this.#tally,
    );
    const named = Object.entries(SAMPLES).map(([title, level]) => entry(title, title, level));
    this.samples = panel("More levels", make("div", { className: "levels" }, row(...named)));
  }

  show(current: string): void {
    for (const { level, label, element } of this.#buttons) {
      const score = scoreIn(level.name);
      element.ariaPressed = String(level.text === current);
      element.dataset.mark = !score ? "" : score.sum === score.optimum ? "★" : "✓";
      element.title = score ? `${label}. You scored ${score.sum}, and the best is ${score.optimum}.` : label;
    }
    this.#tally.textContent = `${CAMPAIGN.filter(({ name }) => scoreIn(name)).length} of ${CAMPAIGN.length} finished`;
  }
}
