// Labelled fields, each with room for its own error.
import { make } from "../../../src/picture/page/dom.js";
import { DiepathError } from "../package/errors.js";
import { worded } from "./wording.js";

export interface FieldSpec {
  name: string;
  label: string;
  /** A line of text unless it says otherwise. Choices are by value. */
  kind?: "switch" | "lines" | Record<string, string>;
  /** What an empty field shows. */
  hint?: string;
  /** A sentence under it. */
  help?: string;
  isWide?: boolean;
  /** The one that a phone should offer, if the field takes only a number. */
  keyboard?: "numeric" | "decimal";
}

interface FormOptions {
  /** It keeps the ids apart from those of another form with the same fields. */
  prefix?: string;
  /** A text counts once Enter is pressed or the field is left, and not at each keystroke. Escape drops it. */
  waitsForEnter?: boolean;
}

interface Field {
  control: Control;
  error: HTMLElement;
  /** What it was last given to show. */
  given: string;
}

export type Values = Record<string, string>;
type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function controlFor({ kind, hint = "", keyboard }: FieldSpec): Control {
  if (kind === "switch") return make("input", { type: "checkbox" });
  if (kind === "lines") return make("textarea", { placeholder: hint, spellcheck: false, wrap: "off", rows: 7 });
  if (kind) return make("select", {}, ...Object.entries(kind).map(([value, text]) => make("option", { value }, text)));
  return make("input", {
    type: "text",
    inputMode: keyboard ?? "text",
    placeholder: hint,
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off",
  });
}

export class Form {
  readonly #fields = new Map<string, Field>();
  readonly #onInput: (name: string, value: string) => void;
  readonly #prefix: string;
  readonly #waitsForEnter: boolean;

  constructor(
    onInput: (name: string, value: string) => void,
    { prefix = "", waitsForEnter = false }: FormOptions = {},
  ) {
    [this.#onInput, this.#prefix, this.#waitsForEnter] = [onInput, prefix, waitsForEnter];
  }

  /** Adds some fields, and returns the element that holds them. */
  group(specs: FieldSpec[], className = ""): HTMLElement {
    return make("div", { className: `fields ${className}` }, ...specs.map((spec) => this.#field(spec)));
  }

  #field(spec: FieldSpec): HTMLElement {
    const [control, error] = [
      controlFor(spec),
      make("p", { className: "error", id: `error-${this.#prefix}${spec.name}`, role: "alert" }),
    ];
    control.id = `field-${this.#prefix}${spec.name}`;
    control.setAttribute("aria-describedby", error.id);
    const field = { control, error, given: "" };
    control.addEventListener(this.#waitsForEnter ? "change" : "input", () =>
      this.#onInput(spec.name, this.get(spec.name)),
    );
    control.addEventListener("keydown", (event) => {
      if (!this.#waitsForEnter || (event as KeyboardEvent).key !== "Escape") return;
      this.set({ [spec.name]: field.given });
      [control.ariaInvalid, error.textContent] = [null, ""];
    });
    this.#fields.set(spec.name, field);
    const className = `field ${spec.kind === "switch" ? "switch" : ""} ${spec.isWide ? "wide" : ""}`;
    const help = spec.help ? [make("p", { className: "help" }, spec.help)] : [];
    return make("div", { className }, make("label", { htmlFor: control.id }, spec.label), control, error, ...help);
  }

  /** A switch is "true" or empty. */
  get(name: string): string {
    const control = this.#fields.get(name)?.control;
    if (control instanceof HTMLInputElement && control.type === "checkbox") return control.checked ? "true" : "";
    return control?.value ?? "";
  }

  set(values: Values): void {
    for (const [name, value] of Object.entries(values)) {
      const field = this.#fields.get(name);
      if (!field) continue;
      const { control } = Object.assign(field, { given: value });
      if (control instanceof HTMLSelectElement && ![...control.options].some((option) => option.value === value)) {
        control.append(make("option", { value }, value));
      }
      if (control instanceof HTMLInputElement && control.type === "checkbox") control.checked = value === "true";
      else if (control.value !== value) control.value = value;
    }
  }

  /** Leaves alone the field that is being typed in. */
  setOthers(values: Values): void {
    for (const [name, value] of Object.entries(values)) {
      const field = this.#fields.get(name);
      const hasFocus = field?.control === document.activeElement && field.control.type === "text";
      if (hasFocus && field.control.value !== field.given) field.given = value;
      else this.set({ [name]: value });
    }
  }

  values(names: string[]): Values {
    return Object.fromEntries(names.map((name) => [name, this.get(name)]));
  }

  enable(name: string, isEnabled: boolean): void {
    this.#fields.get(name)?.control.toggleAttribute("disabled", !isEnabled);
  }

  clearErrors(): void {
    for (const { control, error } of this.#fields.values()) [control.ariaInvalid, error.textContent] = [null, ""];
  }

  /** Puts an error beside the field that it is about. Returns false if there is none. */
  blame(
    error: unknown,
    name = error instanceof DiepathError ? error.setting : undefined,
    text = worded(error),
  ): boolean {
    const field = this.#fields.get(name ?? "");
    if (!field) return false;
    [field.control.ariaInvalid, field.error.textContent] = ["true", text];
    field.control.closest("details")?.setAttribute("open", "");
    return true;
  }

  /** Says why a field's value was not taken. A text stays to be mended, and any other choice goes back. */
  refusal(name: string): (words: string) => void {
    return (words) => {
      const field = this.#fields.get(name) as Field;
      if (field.control.type !== "text") this.set({ [name]: field.given });
      this.blame(null, name, words);
      field.error.scrollIntoView({ block: "nearest" });
    };
  }
}

/** An error that a form will put beside the field `name`. */
export const fieldError = (name: string, message: string): DiepathError =>
  new DiepathError("input", message, { setting: name });

export const namesOf = (fields: FieldSpec[]): string[] => fields.map(({ name }) => name);

export const withoutBlanks = (values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([, text]) => text.trim()));
