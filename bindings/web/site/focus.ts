// Keeps the keyboard's place on the page. When the focused control goes, the nearest one that is left takes over.

const CONTROLS = "button, input, select, textarea, summary, [tabindex]";

const isShown = (element: Element): boolean => element.getClientRects().length > 0;

/** Only trying tells, since a control may be hidden or disabled in many ways. */
function takesFocus(control: HTMLElement): boolean {
  if (control.tabIndex >= 0) control.focus();
  return document.activeElement === control;
}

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
    around.filter(isShown).some((holder) => [...holder.querySelectorAll<HTMLElement>(CONTROLS)].some(takesFocus));
  }).observe(page, { childList: true, subtree: true, attributeFilter: ["hidden", "disabled"] });
}
