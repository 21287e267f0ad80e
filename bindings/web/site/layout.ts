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

export const errorLine = (id: string): HTMLElement => make("p", { id, className: "error", role: "alert" });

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
