// Labelled fields, each with room for its own error.
import { make } from "../../../src/picture/page/dom.js";
import { DiepathError } from "../package/errors.js";

export interface FieldSpec {
  name: string;
  label: string;
  /** A line of text unless it says otherwise. Choices are by value. */
  kind?: "switch" | "lines" | Record<string, string>;
  hint?: string;
  isWide?: boolean;
}

export type Values = Record<string, string>;
type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export function sentence(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1);
}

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

  constructor(onInput: (name: string, value: string) => void) {
    this.#onInput = onInput;
  }

  /** Adds some fields, and returns the element that holds them. */
  group(specs: FieldSpec[], className = ""): HTMLElement {
    return make("div", { className: `fields ${className}` }, ...specs.map((spec) => this.#field(spec)));
  }

  #field(spec: FieldSpec): HTMLElement {
    const [control, error] = [
      controlFor(spec),
      make("p", { className: "error", id: `error-${spec.name}`, role: "alert" }),
    ];
    control.id = `field-${spec.name}`;
    control.setAttribute("aria-describedby", error.id);
    control.addEventListener("input", () => this.#onInput(spec.name, this.get(spec.name)));
    this.#fields.set(spec.name, { control, error });
    const className = `field ${spec.kind === "switch" ? "switch" : ""} ${spec.isWide ? "wide" : ""}`;
    return make("div", { className }, make("label", { htmlFor: control.id }, spec.label), control, error);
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

  enable(name: string, isEnabled: boolean): void {
    this.#fields.get(name)?.control.toggleAttribute("disabled", !isEnabled);
  }

  clearErrors(): void {
    for (const { control, error } of this.#fields.values()) [control.ariaInvalid, error.textContent] = [null, ""];
  }

  /** Puts an error beside the field that it is about. Returns false if there is none. */
  blame(error: unknown, name = error instanceof DiepathError ? error.setting : undefined): boolean {
    const field = this.#fields.get(name ?? "");
    if (!field) return false;
    [field.control.ariaInvalid, field.error.textContent] = [
      "true",
      error instanceof Error ? error.message : String(error),
    ];
    field.control.closest("details")?.setAttribute("open", "");
    return true;
  }
}

/** An error that a form will put beside the field `name`. */
export const fieldError = (name: string, message: string): DiepathError =>
  new DiepathError("input", message, { setting: name });

/** The number in a field, or undefined if it is empty. */
export function wholeIn(form: Form, name: string, least: number, most: number): number | undefined {
  const text = form.get(name).trim();
  if (!text) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw fieldError(name, `write a whole number from ${least} to ${most}`);
}

export function panel(title: string, ...children: (Node | string)[]): HTMLElement {
  return make("section", { className: "panel" }, make("h2", {}, title), ...children);
}

export function folded(title: string, ...children: Node[]): HTMLDetailsElement {
  return make("details", { className: "panel" }, make("summary", {}, title), ...children);
}

export const row = (...children: Node[]): HTMLElement => make("div", { className: "row" }, ...children);
