// The page: its four views, and the bar that moves between them.
import { button, make, themeButton } from "../../../src/picture/page/dom.js";
import { moduleBytes } from "../package/module-bytes.js";
import { useModule } from "../package/native.js";
import { deliverView } from "./deliver/view.js";
import { designView } from "./design/view.js";
import { exploreView } from "./explore/view.js";
import { keepFocusIn } from "./focus.js";
import type { Values } from "./form.js";
import { copyButton, notice, row } from "./layout.js";
import { Link } from "./link.js";
import { playView } from "./play/view.js";
import { Stored, isAllSaved, onStoring } from "./stored.js";
import type { Shown, View } from "./view.js";

const VIEWS: Record<string, View> = { explore: exploreView, play: playView, design: designView, deliver: deliverView };
const UNSAVED =
  "This browser's storage is full or forbidden, so your progress and your levels will be lost when you leave or reload.";

function rememberedTheme(link: Link): HTMLElement {
  const settings = new Stored("settings", { theme: "" }, ({ theme }) => typeof theme === "string");
  const choose = (theme: string): void => {
    settings.set({ theme });
    link.set({ theme: settings.isSaved ? "" : theme });
  };
  return themeButton(choose, link.get("theme") || settings.get().theme);
}

function storageWarning(): HTMLElement {
  const warning = make("p", { id: "unsaved", className: "notice refused", role: "alert", hidden: true }, UNSAVED);
  onStoring(() => (warning.hidden = isAllSaved()));
  return warning;
}

async function open(): Promise<void> {
  const module = await WebAssembly.compile(moduleBytes());
  useModule(() => module);
  const [link, main] = [new Link(), document.querySelector("main") as HTMLElement];
  const current = (): string => Object.keys(VIEWS).find((name) => name === link.get("view")) ?? "explore";
  let leaving = new AbortController();
  let shown: Shown;

  function show(notices: HTMLElement[]): void {
    leaving.abort();
    leaving = new AbortController();
    const view = VIEWS[current()];
    document.title = `${view.title} · diepath`;
    main.className = current();
    shown = view.build({ link, module, signal: leaving.signal, go });
    main.replaceChildren(...shown.elements);
    noticeBoard.replaceChildren(...notices);
    tabs.forEach((tab) => (tab.ariaCurrent = tab.name === current() ? "page" : null));
  }

  function go(view: string, changes: Values = {}, notices: HTMLElement[] = []): void {
    link.visit({ ...changes, view });
    show(notices);
    scrollTo(0, 0);
  }

  const follow = (): void => show(link.read().map((doubt) => notice(doubt)));
  const noticeBoard = make("div", { role: "status" });
  const tabs = Object.entries(VIEWS).map(([name, { title }]) => button(title, () => go(name), { name }));
  const copy = copyButton("Copy link", () => link.addressOf({ view: current(), ...shown.shared() }));
  main.before(storageWarning(), noticeBoard);
  follow();
  const bar = [make("nav", { ariaLabel: "Views" }, ...tabs), row(copy, rememberedTheme(link))];
  document.querySelector("header")?.append(...bar);
  addEventListener("hashchange", follow);
  keepFocusIn(main);
}

void open();
