// Nothing that the user made is lost: in two tabs, over a reload, with no storage, and from earlier storage.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  SCREENS,
  cell,
  design,
  draftIn,
  level,
  link,
  press,
  roll,
  sample,
  shows,
  site,
  unfold,
  visit,
} from "./harness.mjs";

const onDesktop = (title, address, use) => test(title, () => visit(address, SCREENS.desktop, use));
const shelfOf = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem("diepath.shelf")).levels.map(({ text }) => text));

async function secondTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

onDesktop(
  "each tab keeps its own level and history, and both are among the user's levels",
  design("S..G"),
  async (a) => {
    await cell(a, "1,2").click();
    const b = await secondTab(a, link({ view: "design" }));
    await press(b, "New");
    await cell(b, "2,2").click();
    const own = await draftIn(b);
    await cell(a, "1,3").click();
    await b.reload();
    assert.deepEqual([await draftIn(a), await draftIn(b)], ["S##G", own]);
    await press(a, "Undo");
    await press(a, "Undo");
    await cell(a, "1,3").click();
    await b.close();
    assert.deepEqual(await shelfOf(a), ["S.#G", own]);
  },
);

onDesktop("two tabs that edit one level end with a level each", design("S..G"), async (a) => {
  await cell(a, "1,2").waitFor();
  const b = await secondTab(a, link({ view: "design" }));
  await cell(a, "1,2").click();
  await unfold(b, "Your levels");
  await shows(b, "#shelf", "Untitled");
  await cell(b, "1,3").click();
  await a.waitForFunction(() => document.querySelectorAll("#shelf li").length === 2);
  assert.deepEqual(await shelfOf(a), ["S#.G", "S.#G"]);
});

onDesktop("corrections leave one copy, with a preview and a date", design("S..G\n...."), async (page) => {
  for (const place of ["1,1", "1,2", "1,3"]) {
    await cell(page, place).click();
    await cell(page, "1,4").click();
    await press(page, "Undo");
    await press(page, "Play it");
    await press(page, "Edit this level");
  }
  assert.deepEqual(await shelfOf(page), ["S..G\n###."]);
  await unfold(page, "Your levels");
  await shows(page, "#shelf time", String(new Date().getFullYear()));
  const colours = await page
    .locator("#shelf canvas")
    .evaluate((canvas) => new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, 4, 2).data.buffer)).size);
  assert.equal(colours, 4);
});

onDesktop(
  "a half-played game outlasts buttons, Back, another tab and a restart",
  link({ view: "play" }),
  async (page) => {
    const isKept = () => shows(page, "#reading-rolls", /^2$/);
    await level(page, 4);
    await roll(page, "UU");
    await level(page, 4);
    await isKept();
    await level(page, 2);
    await page.goBack();
    await isKept();
    const other = await secondTab(page, link({ view: "play", level: sample("campaign/02-the-smallest-sum.toml") }));
    await shows(other, "#title", /^2/);
    await page.reload();
    await isKept();
    await page.keyboard.press("r");
    await shows(page, "#message", "Undo takes back the restart");
    await page.reload();
    await press(page, "Undo");
    await isKept();

    await other.goto(link({ view: "play", level: sample("campaign/04-fences.toml"), moves: "UL" }));
    await shows(other, "#reading-cell", "2,3");
    for (const rolls of [/^1$/, /^0$/, /^2$/]) {
      await press(other, "Undo");
      await shows(other, "#reading-rolls", rolls);
    }
  },
);

for (const [state, script] of Object.entries({
  full: "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
  forbidden:
    "for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get() { throw new Error(); } })",
})) {
  onDesktop(`the page works on, and says so, when its storage is ${state}`, "about:blank", async (page) => {
    await page.addInitScript(script);
    await page.goto(link({ view: "play" }));
    await roll(page, "RUR");
    await shows(page, "#tally", "1 of 30");
    await shows(page, "#unsaved", "will be lost");
    await press(page, "Design");
    await cell(page, "1,2").click();
    const draft = await draftIn(page);
    await page.reload();
    assert.equal(await draftIn(page), draft);
  });
}

for (const [when, worker] of Object.entries({
  "at once": "class { constructor() { throw new Error(); } }",
  later:
    "class extends Worker { constructor(address) { super(address); this.terminate(); setTimeout(() => this.dispatchEvent(new Event('error'))); } }",
})) {
  onDesktop(`a worker that is refused ${when} is told of`, "about:blank", async (page) => {
    await page.addInitScript(`window.Worker = ${worker}`);
    await page.goto(site);
    for (const [view, line] of Object.entries({
      Explore: "#remark",
      Play: "#message",
      Design: "#verdict",
      Deliver: "#remark",
    })) {
      await page.locator("nav").getByText(view).click();
      await shows(page, line, "did not start the worker");
      assert.equal(await page.locator(".busy:visible").count(), 0);
    }
  });
}

onDesktop("what version 1 stored, and its link, open whole", site, async (page) => {
  const { storage, link: hash } = JSON.parse(readFileSync(new URL("stored/version-1.json", import.meta.url), "utf8"));
  const [{ steps, at }, { levels }] = ["drafts", "shelf"].map((name) => JSON.parse(storage[`diepath.${name}`]));
  await page.evaluate((saved) => Object.assign(localStorage, saved), storage);
  await page.locator("nav").getByText("Play").click();
  await shows(page, "#tally", "1 of 30");
  await shows(page, "#rules", "the face that comes up on that cell");
  await level(page, 2);
  await page.goto(site + hash);
  await shows(page, "#title", "3. Heavy going");
  await shows(page, "#reading-rolls", /^1$/);

  await press(page, "Design");
  assert.equal(await draftIn(page), steps[at].text);
  await press(page, "Redo");
  for (const { text } of steps.toReversed()) {
    assert.equal(await draftIn(page), text);
    await page.keyboard.press("Control+z");
  }
  await unfold(page, "Your levels");
  await page.getByRole("button", { name: /^Cellar/ }).click();
  assert.equal(await draftIn(page), levels[0].text);
  assert.deepEqual(await shelfOf(page), [levels[0].text, steps.at(-1).text]);
});

onDesktop("what a later version stored is left alone", site, async (page) => {
  await page.evaluate(() => localStorage.setItem("diepath.drafts", '{"version":2}'));
  await press(page, "Design");
  await cell(page, "1,2").click();
  await shows(page, "#unsaved", "storage");
  assert.equal(await page.evaluate(() => localStorage.getItem("diepath.drafts")), '{"version":2}');
});

onDesktop("the theme is remembered", site, async (page) => {
  await press(page, "Switch between light and dark");
  const other = await secondTab(page, site);
  await other.locator("html[data-theme=dark]").waitFor();
});

onDesktop("a stored draft that is no level can still be saved, and leaves the editor working", site, async (page) => {
  const stored = { steps: [{ name: "", text: "S ? G" }], at: 0, version: 1 };
  await page.evaluate((value) => localStorage.setItem("diepath.drafts", JSON.stringify(value)), stored);
  await press(page, "Design");
  await shows(page, "#notice", "Save gives its file");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  assert.equal(readFileSync(await download.path(), "utf8"), "S ? G");
  await press(page, "New");
  await shows(page, "#verdict", "Solvable");
});
