// Keeps the keyboard's place on the page. When the focused control goes, the nearest one that is left takes over.

const CONTROLS = "button, input, select, textarea, summary, [tabindex]";

const isShown = (element: Element): boolean => element.getClientRects().length > 0;
const canTakeFocus = (control: HTMLElement): boolean =>
  isShown(control) && control.tabIndex >= 0 && !control.matches(":disabled");

export function keepFocusIn(page: HTMLElement): void {
  /** The control that had the focus last, and all that it was inside. */
  let trail: HTMLElement[] = [];
  let isByKeyboard = false;
  addEventListener("keydown", () => (isByKeyboard = true), true);
  addEventListener("pointerdown", () => (isByKeyboard = false), true);
  addEventListener("focusin", (event) => (trail = event.composedPath().filter((each) => each instanceof HTMLElement)));
  new MutationObserver(() => {
    const [last, ...around] = trail;
    if (!last || (isShown(last) && !last.matches(":disabled"))) return;
    trail = [];
    if (!isByKeyboard) return;
    for (const holder of around.filter(isShown)) {
      const heir = [...holder.querySelectorAll<HTMLElement>(CONTROLS)].find(canTakeFocus);
      if (heir) return heir.focus();
    }
  }).observe(page, { childList: true, subtree: true, attributeFilter: ["hidden", "disabled"] });
}
