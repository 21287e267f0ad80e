// The page: its four views, and the bar that moves between them.
import { button, make, themeButton } from "../../../src/picture/page/dom.js";
import { compile } from "../package/compile.js";
import { start } from "../package/native.js";
import { deliverView } from "./deliver.js";
import { designView } from "./design.js";
import { exploreView } from "./explore.js";
import { Link } from "./link.js";
import { playView } from "./play.js";
import type { View } from "./view.js";

const VIEWS: Record<string, View> = { explore: exploreView, play: playView, design: designView, deliver: deliverView };

function copyButton(link: Link, keys: () => string[]): HTMLButtonElement {
  const copy = button("Copy link", async () => {
    const address = link.address(["view", ...keys()]);
    try {
      await navigator.clipboard.writeText(address);
      copy.textContent = "Copied";
      setTimeout(() => (copy.textContent = "Copy link"), 1500);
    } catch {
      prompt("Copy this link", address);
    }
  });
  return copy;
}

async function open(): Promise<void> {
  const module = await compile();
  await start(module);
  const [link, main] = [new Link(), document.querySelector("main") as HTMLElement];
  const current = (): string => Object.keys(VIEWS).find((name) => name === link.get("view")) ?? "explore";
  let shown = new AbortController();

  function show(): void {
    shown.abort();
    shown = new AbortController();
    const view = VIEWS[current()];
    document.title = `${view.title} · diepath`;
    main.className = current();
    main.replaceChildren(...view.build({ link, module, signal: shown.signal, go }));
    if (link.isFromLater)
      main.prepend(
        make("p", { className: "notice" }, "This link is from a later version, so some of it may be missing here."),
      );
    tabs.forEach((tab) => (tab.ariaCurrent = tab.name === current() ? "page" : null));
  }

  function go(view: string, changes: Record<string, string> = {}): void {
    link.visit({ ...changes, view });
    show();
  }

  const tabs = Object.entries(VIEWS).map(([name, { title }]) => button(title, () => go(name), { name }));
  const theme = themeButton((chosen) => link.set({ theme: chosen }), link.get("theme"));
  const tools = make(
    "div",
    { className: "row" },
    copyButton(link, () => VIEWS[current()].keys),
    theme,
  );
  document.querySelector("header")?.append(make("nav", { ariaLabel: "Views" }, ...tabs), tools);
  addEventListener("hashchange", () => {
    link.read();
    show();
  });
  show();
}

void open();
