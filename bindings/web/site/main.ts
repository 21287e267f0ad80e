// The page: its four views, and the bar that moves between them.
import { button, make, themeButton } from "../../../src/picture/page/dom.js";
import { moduleBytes } from "../package/module-bytes.js";
import { useModule } from "../package/native.js";
import { deliverView } from "./deliver/view.js";
import { designView } from "./design/view.js";
import { exploreView } from "./explore/view.js";
import type { Values } from "./form.js";
import { copyButton, row } from "./layout.js";
import { Link } from "./link.js";
import { playView } from "./play/view.js";
import type { Shown, View } from "./view.js";

const VIEWS: Record<string, View> = { explore: exploreView, play: playView, design: designView, deliver: deliverView };

async function open(): Promise<void> {
  const module = await WebAssembly.compile(moduleBytes());
  useModule(() => module);
  const [link, main] = [new Link(), document.querySelector("main") as HTMLElement];
  const current = (): string => Object.keys(VIEWS).find((name) => name === link.get("view")) ?? "explore";
  let leaving = new AbortController();
  let shown: Shown;

  function show(): void {
    leaving.abort();
    leaving = new AbortController();
    const view = VIEWS[current()];
    document.title = `${view.title} · diepath`;
    main.className = current();
    shown = view.build({ link, module, signal: leaving.signal, go });
    main.replaceChildren(...shown.elements);
    if (link.isFromLater)
      main.prepend(
        make("p", { className: "notice" }, "This link is from a later version, so some of it may be missing here."),
      );
    tabs.forEach((tab) => (tab.ariaCurrent = tab.name === current() ? "page" : null));
  }

  function go(view: string, changes: Values = {}): void {
    link.visit({ ...changes, view });
    show();
    scrollTo(0, 0);
  }

  const tabs = Object.entries(VIEWS).map(([name, { title }]) => button(title, () => go(name), { name }));
  const theme = themeButton((chosen) => link.set({ theme: chosen }), link.get("theme"));
  const copy = copyButton("Copy link", () => link.addressOf({ view: current(), ...shown.shared() }));
  document.querySelector("header")?.append(make("nav", { ariaLabel: "Views" }, ...tabs), row(copy, theme));
  addEventListener("hashchange", () => {
    link.read();
    show();
  });
  show();
}

void open();
