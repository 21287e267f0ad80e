// The boxes and buttons that every view is built from.
import { button, make } from "../../../src/picture/page/dom.js";

export function panel(title: string, ...children: (Node | string)[]): HTMLElement {
  return make("section", { className: "panel" }, make("h2", {}, title), ...children);
}

export function folded(title: string, ...children: Node[]): HTMLDetailsElement {
  return make(
    "details",
    { className: "panel" },
    make("summary", {}, title),
    make("div", { className: "stack" }, ...children),
  );
}

export const row = (...children: (Node | string)[]): HTMLElement => make("div", { className: "row" }, ...children);

/** A plain sentence that explains what stands beside it. */
export const help = (text: string): HTMLElement => make("p", { className: "help" }, text);

export const notice = (...children: (Node | string)[]): HTMLElement => make("p", { className: "notice" }, ...children);

export const errorLine = (id?: string): HTMLElement =>
  make("p", { ...(id ? { id } : {}), className: "error", role: "alert" });

/** Puts an error on its line, and brings that into view. */
export function complain(line: HTMLElement, words: string): void {
  line.textContent = words;
  line.scrollIntoView({ block: "nearest" });
}

export function clearErrorsIn(part: HTMLElement): void {
  part.querySelectorAll(".error").forEach((line) => (line.textContent = ""));
  part.querySelectorAll("[aria-invalid]").forEach((control) => (control.ariaInvalid = null));
}

export function copyButton(label: string, text: () => string): HTMLButtonElement {
  const copy = button(label, async () => {
    try {
      await navigator.clipboard.writeText(text());
      copy.textContent = "Copied";
      setTimeout(() => (copy.textContent = label), 1500);
    } catch {
      prompt("Copy this", text());
    }
  });
  return copy;
}
