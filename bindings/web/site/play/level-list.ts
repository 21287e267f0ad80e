// The buttons that choose a level of the campaign or a sample, each marked with how it has gone.
import { button, make } from "../../../../src/picture/page/dom.js";
import { readLevel } from "../../package/api.js";
import { help, panel, row } from "../layout.js";
import type { LevelFile } from "../shelf.js";
import { onStoring } from "../stored.js";
import { scores } from "./progress.js";
import { CAMPAIGN, SAMPLES, knownAs } from "./samples.js";

function unfinished(): LevelFile[] {
  const known = scores();
  return CAMPAIGN.filter(({ name }) => !known[name]);
}

export const isCampaignFinished = (): boolean => unfinished().length === 0;

/** After the campaign's last level comes the first that was skipped. */
export function levelAfter({ text }: LevelFile): LevelFile | undefined {
  const known = knownAs(text);
  const place = CAMPAIGN.findIndex((level) => level === known);
  return place < 0 ? undefined : (CAMPAIGN[place + 1] ?? unfinished().find((level) => level !== known));
}

export class LevelList {
  readonly campaign: HTMLElement;
  readonly samples: HTMLElement;
  readonly #tally = make("p", { id: "tally" });
  readonly #buttons: { level: LevelFile; label: string; element: HTMLButtonElement }[] = [];

  constructor(signal: AbortSignal, onPick: (level: LevelFile) => void) {
    onStoring(() => this.#mark(), signal);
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

  show({ text }: LevelFile): void {
    const current = knownAs(text);
    for (const { level, element } of this.#buttons) element.ariaPressed = String(level === current);
    this.#mark();
  }

  #mark(): void {
    const [known, done] = [scores(), CAMPAIGN.length - unfinished().length];
    for (const { level, label, element } of this.#buttons) {
      const score = known[level.name];
      element.dataset.mark = !score ? "" : score.sum === score.optimum ? "★" : "✓";
      element.title = score ? `${label}. You scored ${score.sum}, and the best is ${score.optimum}.` : label;
    }
    const isFinished = done === CAMPAIGN.length;
    this.#tally.textContent = `${done} of ${CAMPAIGN.length} finished${isFinished ? ". ★ You have finished the campaign!" : ""}`;
    this.#tally.className = isFinished ? "won" : "";
  }
}
