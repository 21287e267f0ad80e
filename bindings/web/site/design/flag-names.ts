// A field for each flag, which renames it in every tile and rule at once.
import { make } from "../../../../src/picture/page/dom.js";
import { call } from "../../package/native.js";
import { Form } from "../form.js";
import type { Rewrite } from "./edit.js";

export class FlagNames {
  readonly element = make("div", { id: "flags" });
  readonly #form: Form;
  #flags: string[] = [];

  constructor(rewrite: Rewrite) {
    const rename = (place: string, name: string): boolean =>
      rewrite((text) => call((native) => native.rename_flag(text, this.#flags[Number(place)], name)), {
        refuse: this.#form.refusal(place),
      });
    this.#form = new Form(rename, { prefix: "flag-", waitsForEnter: true });
  }

  show(flags: string[]): void {
    if (flags.length !== this.#flags.length) {
      const fields = flags.map((_, place) => ({ name: String(place), label: `Rename flag ${place + 1}` }));
      this.element.replaceChildren(this.#form.group(fields));
    }
    this.#flags = flags;
    this.#form.setOthers(Object.fromEntries(flags.entries()));
  }
}
