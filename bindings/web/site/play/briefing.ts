// What a level asks of the player: its title, its aim, its author's note, and its stops.
import { make } from "../../../../src/picture/page/dom.js";
import type { Standing } from "../../../../src/picture/page/rolling.js";
import { readLevel } from "../../package/api.js";
import type { LevelFile } from "../shelf.js";
import { inPlainWords } from "../wording.js";
import { CAMPAIGN, SAMPLES } from "./samples.js";

/** The comment that a level's file opens with. A maze's row of walls has no words in it. */
const noteIn = (text: string): string =>
  (/^(?:# .*[a-z]{2}.*\r?\n)+/.exec(text)?.[0] ?? "").replace(/^# /gm, "").trim();

export class Briefing {
  readonly title = make("h2", { id: "title" });
  readonly #aim = make("strong", { id: "aim" });
  readonly #note = make("span", { id: "note" });
  readonly #stops = make("ul", { id: "stops", ariaLabel: "Stops" });
  readonly element = make("div", { className: "briefing" }, make("p", {}, this.#aim, " ", this.#note), this.#stops);

  showLevel({ name, text }: LevelFile): void {
    const number = CAMPAIGN.findIndex((level) => level.text === text) + 1;
    const title = readLevel(text).level.title ?? Object.keys(SAMPLES).find((each) => SAMPLES[each].text === text);
    this.title.textContent = (number ? `${number}. ` : "") + (title || name || "Your level");
    this.#note.textContent = noteIn(text);
  }

  showStanding({ aim, stops }: Standing): void {
    this.#aim.textContent = inPlainWords(aim);
    const entries = stops.map(({ text, isMade }, index) =>
      make(
        "li",
        { className: isMade ? "made" : "" },
        `@${index + 1} ${isMade ? "✓ done" : "to do"}: ${inPlainWords(text)}`,
      ),
    );
    this.#stops.replaceChildren(...entries);
  }
}
