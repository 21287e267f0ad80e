// The Design view, driven as a user would.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readLevel } from "../pkg/index.js";
import {
  SCREENS,
  cell,
  command,
  design,
  draftIn,
  drag,
  enter,
  isInView,
  link,
  middleOf,
  onBothScreens,
  press,
  root,
  sample,
  scratch,
  shows,
  site,
  unfold,
  visit,
} from "./harness.mjs";

const COMMENTED = readFileSync(join(root, "tests/faults/commented.toml"), "utf8");

async function saved(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  const path = join(scratch, download.suggestedFilename());
  await download.saveAs(path);
  return { name: download.suggestedFilename(), path, text: readFileSync(path, "utf8") };
}

onBothScreens("a level is painted, judged, saved and played", design("S . .\n. . G"), async (page) => {
  await page.selectOption("#field-pay", "roll");
  await shows(page, "#verdict", "3 routes are as good");
  await cell(page, "2,2").click();
  await shows(page, "#verdict", "Solvable in 3 rolls, with a sum of 3. The solution is unique.");
  await shows(page, "#rating", "Effort 0");
  await press(page, "Wall right");
  await cell(page, "1,1").click();
  await shows(page, "#verdict", "Not solvable");
  await press(page, "Undo");
  await page.fill("#field-needs", "top=4");
  await cell(page, "1,2").click();
  await unfold(page, "Rarer rules");
  await page.check("#field-rows-down");
  await page.reload();
  const { path, text } = await saved(page);
  assert.match(text, /stop = \["2,2:top=4"\]/);
  await shows(page, "#route", JSON.parse(command(`maze ${path} --json`)).route);
  await page.fill("#field-title", "Again");
  await press(page, "Play it");
  await shows(page, "#title", "Again");
});

onBothScreens("a drag is one step, and typed digits make a number", design("....G\n.....\nS...."), async (page) => {
  await drag(page, await middleOf(cell(page, "2,1")), await middleOf(cell(page, "2,4")));
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("7");
  assert.equal(await draftIn(page), "....G\n####7\nS....");
  await cell(page, "1,2").click();
  await page.keyboard.type("12");
  await shows(page, '.cells button[title^="1,2"]', /^12/);
  for (let steps = 0; steps < 4; steps++) await page.keyboard.press("Control+z");
  assert.equal(await draftIn(page), "....G\n.....\nS....");
});

test("editing one cell changes one cell of the file, which keeps its name", () =>
  visit(link({ view: "design" }), SCREENS.desktop, async (page) => {
    for (const [name, place, before, after] of [
      ["levels/locked-door.toml", "4,1", '"""\n. . .', '"""\n# . .'],
      ["levels/frozen-gate.toml", "2,1", "++...+|", ".+...+|"],
      ["levels/out-and-back.toml", "2,2", ". . . 2", ". # . 2"],
    ]) {
      await page.setInputFiles("input[type=file]", join(root, "samples", name));
      await page.waitForFunction((text) => text.includes(document.getElementById("field-title").value), sample(name));
      await cell(page, place).click();
      const file = await saved(page);
      assert.deepEqual([`levels/${file.name}`, file.text], [name, sample(name).replace(before, after)]);
    }
  }));

test("nothing loses the draft or its history", () =>
  visit(design("S . G\n. . ."), SCREENS.desktop, async (page) => {
    const mine = "S # G\n. . .";
    await cell(page, "2,2").click();
    await press(page, "Explore");
    await page.goBack();
    await page.reload();
    assert.equal(await draftIn(page), mine);
    await unfold(page, "Generate");
    await press(page, "Generate");
    await shows(page, "#verdict", /Solvable in \d\d rolls/);
    const generated = await draftIn(page);
    await press(page, "Play");
    await press(page, "Edit this level");
    await page.goto("about:blank");
    await page.goto(`${site}#view=design`);
    assert.equal(await draftIn(page), sample("campaign/01-first-roll.toml"));
    for (const [key, expected] of [
      ["Control+z", generated],
      ["Control+z", mine],
      ["Control+y", generated],
      ["Control+z", mine],
    ]) {
      await page.keyboard.press(key);
      assert.equal(await draftIn(page), expected);
    }
    // A change after undoing ends the redo, and what was undone is among the user's levels.
    await cell(page, "1,1").click();
    await unfold(page, "Your levels");
    await page.getByRole("button", { name: /^Untitled, 5 × 5/ }).click();
    assert.equal(await draftIn(page), generated);
  }));

test("a field counts once it is entered, and a refused one leaves the level as it was", () =>
  visit(design(COMMENTED), SCREENS.desktop, async (page) => {
    await unfold(page, "Tiles");
    await page.locator(".tile summary", { hasText: "Tile D" }).click();
    const needs = page.locator("#field-tile-D-needs");
    await needs.selectText();
    await page.keyboard.type("top=3, dor");
    await page.keyboard.press("Enter");
    await shows(page, "#error-tile-D-needs", /^Not changed.*dor.*spelling/);
    assert.deepEqual([await draftIn(page), await needs.inputValue()], [COMMENTED, "top=3, dor"]);
    await needs.press("Escape");
    assert.equal(await needs.inputValue(), "door");

    await cell(page, "3,1").click();
    const painted = await draftIn(page);
    await page.locator("#field-title").press("End");
    await page.keyboard.type("s");
    await page.keyboard.press("Control+z");
    assert.deepEqual([await page.inputValue("#field-title"), await draftIn(page)], ["Cellar", painted]);
    await enter(page.locator("#field-height"), "99");
    await shows(page, "#error-height", "from 1 to 40");
  }));

test("every comment stays on its line, through every brush, a resize and tile edits", () =>
  visit(design(COMMENTED), SCREENS.desktop, async (page) => {
    const strokes = {
      Block: "3,1",
      Start: "2,1",
      Goal: "1,5",
      Number: "3,2",
      "Wall above": "1,1",
      "Wall right": "3,3",
      Stop: "2,4",
      Paint: "2,5",
      Erase: "2,5",
    };
    for (const [brush, place] of Object.entries(strokes)) {
      await press(page, brush);
      await cell(page, place).click();
    }
    await enter(page.locator("#field-height"), "5");
    await enter(page.locator("#field-width"), "7");
    await unfold(page, "Tiles");
    await press(page, "Add Ice");
    await enter(page.getByLabel("Rename flag 1"), "cellar");
    await page.locator(".tile summary", { hasText: "Tile k" }).click();
    await enter(page.locator("#field-tile-k-when"), "top=1|3");
    const { text } = await saved(page);
    for (const kept of [
      'title = "Cellar"   # working title\n',
      '"#3..G..",   # roof\n',
      '"...DG..",   # floor\n',
      '# the long wall\n  "3,2/3,3",\n  "4,2/4,3",   # keep this\n',
      '# the key\n[tiles.k]\nset = "cellar"\nwhen = "top=1|3"\n',
      '# the door\n[tiles.D]\nneeds = "cellar"\n',
    ])
      assert.ok(text.includes(kept), `${kept} in ${text}`);
  }));

test("a CSV grid stays one, even after it has had a rule for a while", () =>
  visit(link({ view: "design", draft: "S,12,.\r\n.,.,G\r\n", file: "mine.csv" }), SCREENS.desktop, async (page) => {
    await page.selectOption("#field-pay", "roll");
    assert.equal((await saved(page)).name, "mine.toml");
    await cell(page, "1,1").click();
    await page.selectOption("#field-pay", "");
    await enter(page.locator("#field-width"), "4");
    const { name, text } = await saved(page);
    assert.deepEqual([name, text], ["mine.csv", "S,12,.,.\r\n#,.,G,.\r\n"]);
  }));

test("a smaller grid keeps its start and its goal, and says what it cut off", () =>
  visit(design("...G\n....\n..#.\nS..."), SCREENS.desktop, async (page) => {
    await enter(page.locator("#field-height"), "2");
    await shows(page, "#resized", "The start moved to 1,1. That cut off 1 thing");
    await enter(page.locator("#field-width"), "1");
    assert.equal(await draftIn(page), "G\nS");
    await enter(page.locator("#field-height"), "1");
    await shows(page, "#error-height", "no room for the start");
  }));

onBothScreens(
  "each key and door is a new pair, and a refusal stands beside its button",
  design("S..G"),
  async (page) => {
    await unfold(page, "Tiles");
    await press(page, "Add Key and door");
    await press(page, "Add Key and door");
    const tiles = Object.values(readLevel(await draftIn(page)).level.tiles);
    assert.deepEqual(
      tiles.flatMap((tile) => tile.set ?? tile.needs),
      ["door", "door", "door-2", "door-2"],
    );
    await enter(page.getByLabel("Rename flag 2"), "door");
    await shows(page, "#error-flag-1", "already");
    await page.locator(".tile summary").first().click();
    await page.getByRole("button", { name: "Remove this tile" }).click();
    await shows(page, ".tile[open] .error:not(:empty)", /tile D.*remove that first/);
    assert.ok(await isInView(page.locator(".tile[open] .error:not(:empty)")));
  },
);

test("a blocked start blames no other rule, and the reader's warnings are shown", () =>
  visit(design("from = '1,1'\nflags-on = 'spare'\ngrid = '#.G'"), SCREENS.desktop, async (page) => {
    await shows(page, "#verdict", /start.*1,1 is blocked/);
    await shows(page, "#warnings", "spare");
    assert.equal(await page.locator("[aria-invalid]").count(), 0);
  }));

onBothScreens(
  "tiles are added, painted and changed, and more levels are made like it",
  design("pay = 'roll'\ngrid = '''\nS...G\n.###.\n.....'''"),
  async (page) => {
    await unfold(page, "Tiles");
    await press(page, "Add Ice");
    await drag(page, await middleOf(cell(page, "3,2")), await middleOf(cell(page, "3,4")));
    await shows(page, "#verdict", "Solvable in 1 roll,");
    await page.locator(".tile summary").click();
    await enter(page.getByLabel("May be entered only when"), "top=");
    await shows(page, ".tile .error:not(:empty)", "Not changed");
    await enter(page.getByLabel("May be entered only when"), "top=6");
    await shows(page, "#verdict", "Solvable in 8 rolls");
    await enter(page.getByLabel("May be entered only when"), "");
    const model = await draftIn(page);
    await unfold(page, "Generate");
    await press(page, "More like this");
    await page.waitForFunction(() => document.querySelectorAll("#shelf li").length === 2);
    const more = await draftIn(page);
    assert.ok(more !== model && more.includes('slide = "onward"'), more);
    await press(page, "Remove this tile");
    assert.doesNotMatch(await draftIn(page), /~/);
  },
);
