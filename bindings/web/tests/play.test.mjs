// The Play view, driven as a user would.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { solve } from "../pkg/index.js";
import {
  SCREENS,
  copiedLink,
  drag,
  level,
  link,
  middleOf,
  onBothScreens,
  press,
  roll,
  root,
  sample,
  shows,
  unfold,
  visit,
} from "./harness.mjs";

test("the campaign can be played from its first level to its last, and is remembered", () =>
  visit(link({ view: "play" }), SCREENS.desktop, async (page) => {
    for (const [index, name] of readdirSync(join(root, "samples/campaign")).toSorted().entries()) {
      if (index > 0) await press(page, "Next level");
      await shows(page, "#title", new RegExp(`^${index + 1}\\. `));
      await roll(page, solve(sample(`campaign/${name}`)).route);
      await shows(page, "#message", "Perfect");
    }
    await shows(page, "#message", "You have finished the campaign!");
    await page.reload();
    await shows(page, "#tally", "30 of 30 finished. ★ You have finished the campaign!");
    assert.equal(await page.locator('.campaign [data-mark="★"]').count(), 30);
  }));

test("every other sample can be played to its end", () =>
  visit(link({ view: "play" }), SCREENS.desktop, async (page) => {
    const files = readdirSync(join(root, "samples"), { recursive: true });
    for (const name of [...files.filter((each) => /^levels.*toml$/.test(each)), "garden.txt"]) {
      await page.setInputFiles("input[type=file]", join(root, "samples", name));
      await shows(page, "#message", "Tap a cell");
      await roll(page, solve(sample(name)).route);
      await shows(page, "#message", "Perfect");
    }
  }));

onBothScreens("a level says what it asks, and how the game stands", link({ view: "play" }), async (page) => {
  await press(page, "Errands");
  await shows(page, "#aim", "Make every stop and reach the goal, in the fewest rolls.");
  await shows(page, "#stops", "@1 to do: the 6 on top");
  await press(page, "Roll east");
  await roll(page, "R");
  await shows(page, "#message", "A wall is in the way.");
  await page.reload();
  await shows(page, "#score", /^1$/);
  await shows(page, "#net", "top4bottom3north5south2east1west6");
  await shows(page, "#optimum", /^19$/);
  await press(page, "Hint");
  await shows(page, "#message", "still in reach");
  await roll(page, "ULUU");
  await shows(page, "#stops", "@1 ✓ done");
  assert.doesNotMatch((await copiedLink(page)) + page.url(), /moves/);
  await press(page, "Undo");
  await shows(page, "#stops", "@1 to do");

  await press(page, "The frozen gate");
  await shows(page, "#rules", "but only with the 1, 3 or 5 on top");
  await roll(page, "RR");
  await shows(page, "#message", "The die slides.");
  await press(page, "Wet paint");
  await roll(page, "R");
  await page.locator("#face-bottom.painted").waitFor();
});

onBothScreens(
  "a tap or a drag of the mouse rolls, on a board that fills its width",
  link({ view: "play", level: "...\n.S.\n..G" }),
  async (page, screen) => {
    const [box, [x, y]] = [await page.locator("#view").boundingBox(), await middleOf(page.locator("#view"))];
    assert.ok(Math.min(box.width, box.height) > 340);
    const tap = (...point) => (screen === "phone" ? page.touchscreen.tap(...point) : page.mouse.click(...point));
    await tap(x + 120, y + 120);
    await tap(x, y - 120);
    await shows(page, "#reading-cell", "3,2");
    await drag(page, [x, y], [x - 60, y + 5]);
    await shows(page, "#reading-cell", "3,1");
  },
);

onBothScreens("a generated level can be had back", link({ view: "play" }), async (page) => {
  await unfold(page, "A new level");
  await press(page, "Generate");
  await shows(page, "#rules", "A numbered cell takes");
  const generated = page.url();
  await press(page, "Garden");
  await page.goBack();
  await shows(page, "#rules", "A numbered cell takes");
  await press(page, "Garden");
  await page.reload();
  await page.getByRole("button", { name: /^Untitled, 5 × 5/ }).click();
  assert.equal(page.url(), generated);
});

onBothScreens("a player who is lost is told so, and is offered the way back", link({ view: "play" }), async (page) => {
  await level(page, 13);
  await roll(page, "DRD");
  await shows(page, "#message", "You cannot win from here.");
  await roll(page, "L");
  await shows(page, "#message", /only along its arrow. You cannot win/);
  await page.locator("#rewind").click();
  await press(page, "Hint");
  await shows(page, "#message", /^Roll/);
  await shows(page, "#reading-rolls", /^[12]$/);
});

test("near misses and refusals are told in the words of the lesson, the board and its key", () =>
  visit(link({ view: "play" }), SCREENS.desktop, async (page) => {
    await level(page, 5);
    await roll(page, "R");
    await shows(page, "#message", "The goal needs the 6 on top. The die has the 4 on top.");
    await level(page, 14);
    await roll(page, "R");
    await shows(page, "#message", "The red gate is shut. The switch opens it.");
    await shows(page, ".key", /switch.*red gate.*blue gate/);
    await shows(page, "#rules", /^The switch opens or shuts the red gate and the blue gate. One is [^.]*.$/);
    const swatches = await page.locator(".key .swatch").evaluateAll((all) => all.map((each) => each.style.color));
    assert.notEqual(swatches.at(-2), swatches.at(-3));
    await level(page, 13);
    await shows(page, ".key", "⇒ one-way cell");
  }));
