// The Play view, driven as a user would.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { moves, solve } from "../pkg/index.js";
import {
  KEYS,
  SCREENS,
  copiedLink,
  drag,
  link,
  middleOf,
  onBothScreens,
  press,
  root,
  sample,
  shows,
  unfold,
  visit,
} from "./harness.mjs";

const roll = async (page, route) => {
  for (const move of moves(route)) await page.keyboard.press(KEYS[move]);
};

test("the campaign can be played from its first level to its last, and is remembered", () =>
  visit(link({ view: "play" }), SCREENS.desktop, async (page) => {
    for (const [index, name] of readdirSync(join(root, "samples/campaign")).toSorted().entries()) {
      if (index > 0) await press(page, "Next level");
      await shows(page, "#title", new RegExp(`^${index + 1}\\. `));
      await roll(page, solve(sample(`campaign/${name}`)).route);
      await shows(page, "#message", "Perfect");
    }
    await page.reload();
    await shows(page, "#tally", "30 of 30 finished");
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
  await shows(page, "#stops", "@1 to do: 4,1 with 6 on top");
  await press(page, "Roll east");
  await roll(page, "R");
  await shows(page, "#message", "That roll crosses a wall.");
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
  await shows(page, "#rules", "when 1 or 3 or 5 on top");
  await roll(page, "RR");
  await shows(page, "#message", "The die slides to 1,5.");
  await press(page, "Wet paint");
  await roll(page, "R");
  await page.locator("#face-bottom.painted").waitFor();
});

onBothScreens(
  "a tap or a swipe rolls, on a board that fills its width",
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
  await shows(page, "#rules", "A numbered cell needs");
  const generated = page.url();
  await press(page, "Garden");
  await page.goBack();
  await shows(page, "#rules", "A numbered cell needs");
  await press(page, "Garden");
  await page.reload();
  await press(page, "1. Untitled, 5 × 5");
  assert.equal(page.url(), generated);
});
