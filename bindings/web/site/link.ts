// What the page shows, kept after the # of its address. `docs/playground.md` gives the format.

const VERSION = "1";

/** The keys that hold a file. */
const TEXTS = ["level", "draft", "config", "map"];
const CUT_OFF = "This link is cut off, so what it holds was not opened. Ask for the whole link, or for the file.";
const FROM_LATER = "This link is from a later version, so some of it may be missing here.";

const lengthOfTexts = (values: Record<string, string>): number =>
  TEXTS.reduce((sum, key) => sum + (values[key]?.length ?? 0), 0);

/** Safari refuses more than 100 changes of address in a short time. */
const RETRY_MILLISECONDS = 1000;

export class Link {
  #keys = new URLSearchParams();
  #retry = 0;

  /** Takes up the page's address, and gives a sentence for anything that is wrong with it. */
  read(): string[] {
    this.#keys = new URLSearchParams(location.hash.slice(1));
    const isCutOff = lengthOfTexts(Object.fromEntries(this.#keys)) < Number(this.get("length"));
    // The start of a grid may well be a grid, but it is another one.
    if (isCutOff) TEXTS.forEach((key) => this.#keys.delete(key));
    return [...(isCutOff ? [CUT_OFF] : []), ...((this.#keys.get("v") ?? VERSION) === VERSION ? [] : [FROM_LATER])];
  }

  has(key: string): boolean {
    return this.#keys.has(key);
  }

  get(key: string): string {
    return this.#keys.get(key) ?? "";
  }

  values(keys: string[]): Record<string, string> {
    return Object.fromEntries(keys.map((key) => [key, this.get(key)]));
  }

  /** An empty value removes its key. */
  set(changes: Record<string, string>): void {
    for (const [key, value] of Object.entries(changes)) {
      if (value) this.#keys.set(key, value);
      else this.#keys.delete(key);
    }
    clearTimeout(this.#retry);
    try {
      history.replaceState(null, "", this.addressOf(Object.fromEntries(this.#keys)));
    } catch {
      this.#retry = setTimeout(() => this.set({}), RETRY_MILLISECONDS);
    }
  }

  /** Like `set`, but the Back button undoes it. */
  visit(changes: Record<string, string>): void {
    history.pushState(null, "", location.href);
    this.set(changes);
  }

  /** The texts come last, after their length, so that a link which has lost its end can tell. */
  addressOf(values: Record<string, string>): string {
    const { v: _, length: __, ...rest } = values;
    const [length, pairs] = [lengthOfTexts(values), Object.entries(rest)];
    const kept = [
      ["v", this.#keys.get("v") ?? VERSION],
      ["length", length > 0 ? String(length) : ""],
      ...pairs.toSorted(([one], [other]) => TEXTS.indexOf(one) - TEXTS.indexOf(other)),
    ];
    return `${location.href.split("#")[0]}#${new URLSearchParams(kept.filter(([, value]) => value))}`;
  }
}
