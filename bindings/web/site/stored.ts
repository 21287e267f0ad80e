// A value in the browser's storage, with its format's version. `docs/playground.md` gives the formats.

const VERSION = 1;

/** All tabs share the browser's storage, and each has one of its own. */
type Owner = "browser" | "tab";

const unsaved = new Set<object>();

export const isAllSaved = (): boolean => unsaved.size === 0;

/** Calls `listener` whenever a value has been saved or could not be, here or in another tab. */
export function onStoring(listener: () => void, signal?: AbortSignal): void {
  for (const type of ["storing", "storage"]) addEventListener(type, listener, { signal });
}

/** It is read afresh each time, so that two tabs add to each other's work and do not overwrite it. */
export class Stored<T extends object> {
  readonly #key: string;
  readonly #empty: T;
  readonly #isSound: (value: T) => boolean;
  readonly #owner: Owner;
  /** The changes that the storage could not take. They are tried again with the next one. */
  #pending: ((value: T) => T)[] = [];

  constructor(name: string, empty: T, isSound: (value: T) => boolean, owner: Owner = "browser") {
    [this.#key, this.#empty, this.#isSound, this.#owner] = [`diepath.${name}`, empty, isSound, owner];
  }

  get isSaved(): boolean {
    return !unsaved.has(this);
  }

  get(): T {
    return this.#pending.reduce((value, change) => change(value), this.#read() ?? this.#empty);
  }

  set(value: T): void {
    this.#pending = [];
    this.update(() => value);
  }

  update(change: (value: T) => T): void {
    this.#pending.push(change);
    if (this.#write(this.get())) {
      this.#pending = [];
      unsaved.delete(this);
    } else unsaved.add(this);
    dispatchEvent(new Event("storing"));
  }

  /** Even asking for it throws where it is forbidden. */
  get #storage(): Storage {
    return this.#owner === "tab" ? sessionStorage : localStorage;
  }

  #write(value: T): boolean {
    try {
      // What a later version wrote, or what cannot be read, is left as it is.
      if (this.#storage.getItem(this.#key) !== null && this.#read() === null) return false;
      this.#storage.setItem(this.#key, JSON.stringify({ ...value, version: VERSION }));
      return true;
    } catch {
      return false;
    }
  }

  #read(): T | null {
    try {
      const value = JSON.parse(this.#storage.getItem(this.#key) ?? "null");
      return value?.version === VERSION && this.#isSound(value) ? value : null;
    } catch {
      return null;
    }
  }
}
