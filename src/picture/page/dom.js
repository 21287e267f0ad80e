// Small helpers for the page.

/**
 * An element. Strings among its children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], "style">>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @type {(text: string, action: () => void, properties?: Partial<Omit<HTMLButtonElement, "style">>) => HTMLButtonElement} */
export function button(text, action, properties) {
  const element = make("button", { type: "button", ...properties }, text);
  element.addEventListener("click", (event) => {
    // After a mouse click, Space should play rather than press the same button again.
    if (event.detail > 0) element.blur();
    action();
  });
  return element;
}

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/**
 * Runs each action when its key is pressed, unless the focused control has its own use for that key.
 * @type {(actions: Record<string, () => void>, signal?: AbortSignal) => void}
 */
export function onKeys(actions, signal) {
  /** @type {(event: KeyboardEvent) => void} */
  const listener = (event) => {
    const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    const typing = "input:not([type=range]), textarea, select:not(#speed), [role=group][data-keys], pre, .legend";
    const owners = event.key === " " ? `${typing}, button, summary, a` : typing;
    const isTaken = event.target instanceof Element && event.target.closest(owners);
    if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  };
  addEventListener("keydown", listener, { signal });
}

/**
 * The button that switches themes. The page follows the system's until it is pressed.
 * @type {(onChoice?: (theme: string) => void, chosen?: string) => HTMLButtonElement}
 */
export function themeButton(onChoice, chosen) {
  const [settings, prefersDark] = [document.documentElement.dataset, matchMedia("(prefers-color-scheme: dark)")];
  /** @type {(isDark: boolean) => string} */
  const set = (isDark) => {
    settings.theme = isDark ? "dark" : "light";
    dispatchEvent(new Event("themechange"));
    return settings.theme;
  };
  const toggle = () => {
    chosen = set(settings.theme !== "dark");
    onChoice?.(chosen);
  };
  set(chosen ? chosen === "dark" : prefersDark.matches);
  prefersDark.addEventListener("change", () => chosen || set(prefersDark.matches));
  onKeys({ t: toggle });
  return button("◐", toggle, { id: "theme", ariaLabel: "Switch between light and dark", title: "Light or dark (T)" });
}
