// What the page shows, kept after the # of its address. `docs/playground.md` gives the format.

const VERSION = "1";

/** Safari refuses more than 100 changes of address in a short time. */
const RETRY_MILLISECONDS = 1000;

export class Link {
  #keys = new URLSearchParams();
  #retry = 0;

  constructor() {
    this.read();
  }

  read(): void {
    this.#keys = new URLSearchParams(location.hash.slice(1));
  }

  get isFromLater(): boolean {
    return (this.#keys.get("v") ?? VERSION) !== VERSION;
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

  addressOf(values: Record<string, string>): string {
    const kept = Object.entries(values).filter(([key, value]) => value && key !== "v");
    return `${location.href.split("#")[0]}#${new URLSearchParams([["v", this.#keys.get("v") ?? VERSION], ...kept])}`;
  }
}
