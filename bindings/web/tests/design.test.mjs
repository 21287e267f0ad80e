// The Design view, driven as a user would.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  KEYS,
  SCREENS,
  command,
  copiedLink,
  drag,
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

const design = (draft) => link({ view: "design", draft });
const cell = (page, place) => page.locator(`.cells button[title^="${place}"]`);
const draftIn = async (page) => new URLSearchParams((await copiedLink(page)).split("#")[1]).get("draft");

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
    await press(page, "2. Untitled, 5 × 5");
    assert.equal(await draftIn(page), generated);
  }));

test("stored drafts of version 1 open whole, and those of a later version are left alone", () =>
  visit(link({ view: "explore" }), SCREENS.desktop, async (page) => {
    const store = (text) => page.evaluate((value) => localStorage.setItem("diepath.drafts", value), text);
    await store('{"steps":[{"name":"a.txt","text":"SG"},{"name":"a.txt","text":"S.G"}],"at":0,"version":1}');
    await press(page, "Design");
    await press(page, "Redo");
    const { name, text } = await saved(page);
    assert.deepEqual([name, text], ["a.txt", "S.G"]);
    await store('{"version":2}');
    await page.reload();
    await cell(page, "1,2").click();
    const draft = await draftIn(page);
    await page.reload();
    assert.deepEqual(
      [await draftIn(page), await page.evaluate(() => localStorage.getItem("diepath.drafts"))],
      [draft, '{"version":2}'],
    );
  }));

test("a refused field is explained beside it, and goes back to what the level has", () =>
  visit(design("preset = 'classic'\nnever-top = ''\nend = 'top=6'\ngrid = 'S . G'"), SCREENS.desktop, async (page) => {
    await page.fill("#field-end", "top");
    await shows(page, "#error-end", /^Not changed\. [^|]*top[^|]*\.$/);
    await page.fill("#field-title", "Kept");
    await page.waitForFunction(() => document.getElementById("field-end").value === "top=6");
    await page.fill("#field-height", "99");
    await page.keyboard.press("Tab");
    await shows(page, "#error-height", "from 1 to 40");
    await page.reload();
    await shows(page, "#verdict", "Solvable in 2 rolls");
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
    await page.getByLabel("May be entered only when").fill("top=");
    await shows(page, ".tile .error:not(:empty)", "Not changed");
    await page.getByLabel("May be entered only when").fill("top=6");
    await shows(page, "#verdict", "Solvable in 8 rolls");
    await page.getByLabel("May be entered only when").fill("");
    const model = await draftIn(page);
    await unfold(page, "Generate");
    await press(page, "More like this");
    await page.waitForFunction(() => document.querySelector("#shelf li"));
    const more = await draftIn(page);
    assert.ok(more !== model && more.includes('slide = "onward"'), more);
    await press(page, "Remove this tile");
    assert.doesNotMatch(await draftIn(page), /~/);
  },
);

test("a level can be designed and played by keyboard alone", () =>
  visit(design("S . G\n. . ."), SCREENS.desktop, async (page) => {
    const tabTo = async (selector, key) => {
      for (let tabs = 0; !(await page.locator(`${selector}:focus`).count()); tabs++) {
        assert.ok(tabs < 60, `${selector} is out of reach`);
        await page.keyboard.press(key);
      }
    };
    await shows(page, "#verdict", "in 2 rolls");
    await tabTo(".cells button", "Tab");
    for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
    await shows(page, "#verdict", "in 4 rolls");
    await tabTo("button.primary", "Shift+Tab");
    for (const key of ["Enter", ...[..."DRRU"].map((move) => KEYS[move])]) await page.keyboard.press(key);
    await shows(page, "#message", /Perfect|Finished/);
  }));
