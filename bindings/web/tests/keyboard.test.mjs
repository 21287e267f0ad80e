// The page by keyboard alone: keys go where they are meant for, and the focus is never lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import { KEYS, SCREENS, design, link, shows, unfold, visit } from "./harness.mjs";

const hasFocus = (page, selector) => page.locator(`${selector}:focus`).waitFor();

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
    await hasFocus(page, "main *");
  }));

test("the arrows scroll the working while it has the focus", () =>
  visit(link({ die: "1,648,2,1,263,2", to: "1000,400" }), SCREENS.small, async (page) => {
    await unfold(page, "The route, and how its sum is worked out");
    await shows(page, "#working", "8090");
    await page.locator("#working").press("ArrowRight");
    await page.waitForFunction(() => document.getElementById("working").scrollLeft > 0);
  }));

test("the flag keeps the focus past the board's edge, and comes back", () =>
  visit(link({ board: "4x4", to: "4,4" }), SCREENS.desktop, async (page) => {
    await page.locator("#flag").waitFor();
    await page.locator("#flag").press("ArrowUp");
    await shows(page, "#sum", "–");
    await page.keyboard.press("ArrowDown");
    await shows(page, "#remark", "to 4,4,");
    await hasFocus(page, "#flag");
  }));

test("the focus goes to the board after a pick, and back to Generate after a stop", () =>
  visit(link({ view: "play", level: "S.G", size: "3x3", "min-rolls": "100" }), SCREENS.desktop, async (page) => {
    await page.locator("#shelf button").first().press("Enter");
    await hasFocus(page, "#view");
    await unfold(page, "A new level");
    await page.getByRole("button", { name: "Generate" }).press("Enter");
    await page.getByRole("button", { name: "Stop" }).waitFor();
    await page.getByRole("button", { name: "Stop" }).press("Enter");
    await shows(page, "button:focus", "Generate");
  }));
