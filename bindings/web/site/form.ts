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
}

export type Values = Record<string, string>;
type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function controlFor({ kind, hint = "" }: FieldSpec): Control {
  if (kind === "switch") return make("input", { type: "checkbox" });
  if (kind === "lines") return make("textarea", { placeholder: hint, spellcheck: false, wrap: "off", rows: 7 });
  if (kind) return make("select", {}, ...Object.entries(kind).map(([value, text]) => make("option", { value }, text)));
  return make("input", {
    type: "text",
    placeholder: hint,
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off",
  });
}

export class Form {
  readonly #fields = new Map<string, { control: Control; error: HTMLElement }>();
  readonly #onInput: (name: string, value: string) => void;

  readonly #prefix: string;

  /** `prefix` keeps the ids apart from those of another form with the same fields. */
  constructor(onInput: (name: string, value: string) => void = () => {}, prefix = "") {
    [this.#onInput, this.#prefix] = [onInput, prefix];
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
    control.addEventListener("input", () => this.#onInput(spec.name, this.get(spec.name)));
    this.#fields.set(spec.name, { control, error });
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
      const control = this.#fields.get(name)?.control;
      if (control instanceof HTMLSelectElement && ![...control.options].some((option) => option.value === value)) {
        control.append(make("option", { value }, value));
      }
      if (control instanceof HTMLInputElement && control.type === "checkbox") control.checked = value === "true";
      else if (control) control.value = value;
    }
  }

  /** Leaves alone the field that is being typed in. */
  setOthers(values: Values): void {
    const isTypedIn = (control?: Control): boolean => control === document.activeElement && control?.type === "text";
    this.set(
      Object.fromEntries(Object.entries(values).filter(([name]) => !isTypedIn(this.#fields.get(name)?.control))),
    );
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
}

/** An error that a form will put beside the field `name`. */
export const fieldError = (name: string, message: string): DiepathError =>
  new DiepathError("input", message, { setting: name });

export const namesOf = (fields: FieldSpec[]): string[] => fields.map(({ name }) => name);

export const withoutBlanks = (values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([, text]) => text.trim()));
