// What a level asks of the player: its title, its aim, its author's note, its special rules and its stops.
import { make } from "../../../../src/picture/page/dom.js";
import type { Standing, StopStanding } from "../../../../src/picture/page/rolling.js";
import { readLevel } from "../../package/api.js";
import type { LevelFile } from "../shelf.js";
import { CAMPAIGN, SAMPLES, knownAs } from "./samples.js";

/** Past this, stops that need the same share a line. */
const MOST_LISTED_STOPS = 4;

/** The comment that a level's file opens with. A maze's row of walls has no words in it. */
const noteIn = (text: string): string =>
  (/^(?:# .*[a-z]{2}.*\r?\n)+/.exec(text)?.[0] ?? "").replace(/^# /gm, "").replaceAll(/\s+/g, " ").trim();

function stopLines(stops: StopStanding[]): HTMLElement[] {
  const numbered = stops.map((stop, index) => ({ ...stop, mark: `@${index + 1}` }));
  const keyOf = ({ needs, mark }: (typeof numbered)[0]): string => (stops.length > MOST_LISTED_STOPS ? needs : mark);
  return [...new Set(numbered.map(keyOf))].map((key) => {
    const group = numbered.filter((stop) => keyOf(stop) === key);
    const [{ needs }, due] = [group[0], group.filter(({ isMade }) => !isMade)];
    const marks = (due.length > 0 ? due : group).map(({ mark }) => mark).join(" ");
    const text = due.length > 0 ? `${marks} to do${needs && `: ${needs}`}` : `${marks} ✓ done`;
    return make("li", { className: due.length > 0 ? "" : "made" }, text);
  });
}

export class Briefing {
  readonly title = make("h2", { id: "title" });
  readonly #aim = make("strong", { id: "aim" });
  readonly #rules = make("span", { id: "rules" });
  readonly #stops = make("ul", { id: "stops", ariaLabel: "Stops" });
  readonly element = make("div", { className: "briefing" }, make("p", {}, this.#aim, " ", this.#rules), this.#stops);
  #note = "";

  showLevel({ name, text }: LevelFile): void {
    const known = knownAs(text);
    const number = CAMPAIGN.findIndex((level) => level === known) + 1;
    const title = readLevel(text).level.title ?? Object.keys(SAMPLES).find((each) => SAMPLES[each] === known);
    this.title.textContent = (number ? `${number}. ` : "") + (title || name || "Your level");
    this.#note = noteIn(text);
  }

  showStanding({ aim, rules, stops }: Standing): void {
    this.#aim.textContent = aim;
    // A lesson states its new rule in the rule's own words.
    this.#rules.textContent = [this.#note, ...rules.filter((rule) => !this.#note.includes(rule))].join(" ").trim();
    this.#stops.replaceChildren(...stopLines(stops));
  }
}
