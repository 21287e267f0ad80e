// A value in the browser's storage, with its format's version. `docs/playground.md` gives the formats.

const VERSION = 1;

/** It is read afresh each time, so that two tabs add to each other's work and do not overwrite it. */
export class Stored<T extends object> {
  readonly #key: string;
  readonly #isSound: (value: T) => boolean;
  /** The value, for as long as the storage cannot hold it. */
  #value: T;
  isSaved = true;

  constructor(name: string, empty: T, isSound: (value: T) => boolean) {
    [this.#key, this.#value, this.#isSound] = [`diepath.${name}`, empty, isSound];
  }

  get(): T {
    this.#value = (this.isSaved && this.#read()) || this.#value;
    return this.#value;
  }

  set(value: T): void {
    this.#value = value;
    try {
      // What a later version wrote, or what cannot be read, is left as it is.
      this.isSaved = localStorage.getItem(this.#key) === null || this.#read() !== null;
      if (this.isSaved) localStorage.setItem(this.#key, JSON.stringify({ ...value, version: VERSION }));
    } catch {
      this.isSaved = false;
    }
  }

  #read(): T | null {
    try {
      const value = JSON.parse(localStorage.getItem(this.#key) ?? "null");
      return value?.version === VERSION && this.#isSound(value) ? value : null;
    } catch {
      return null;
    }
  }
}
