// What the tests share: the command, a scratch folder and a browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { moves } from "../pkg/index.js";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const site = pathToFileURL(join(root, "bindings/web/dist/index.html")).href;
export const scratch = mkdtempSync(join(tmpdir(), "diepath-"));

export const SCREENS = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true, colorScheme: "dark" },
  small: { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true, colorScheme: "dark" },
  landscape: { viewport: { width: 844, height: 390 }, isMobile: true, hasTouch: true },
};

/** Runs the command that `cargo build` or `cargo test` made. */
export function command(words) {
  const options = { cwd: root, encoding: "utf8", stdio: "pipe" };
  return execFileSync(join(root, "target/debug/diepath"), words.split(" "), options);
}

export function program(...names) {
  const places = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return places.find((place) => existsSync(place)) ?? assert.fail(`${names[0]} is not on PATH`);
}

let browser;
after(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true });
});

/** Runs `use` on a page, which may neither throw nor ask for anything beyond itself. */
export async function visit(address, screen, use) {
  browser ??= await chromium.launch({ executablePath: program("chromium", "chromium-browser", "google-chrome") });
  const context = await browser.newContext(screen);
  const [page, faults] = [await context.newPage(), []];
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) => /^(blob|data):/.test(request.url()) || request.isNavigationRequest() || faults.push(request.url()),
  );
  try {
    await page.goto(address);
    await use(page);
    assert.ok(
      await page.evaluate((width) => document.documentElement.scrollWidth <= width, screen.viewport.width),
      "it scrolls sideways",
    );
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** Waits for an element to show `text`. */
export async function shows(page, selector, text) {
  const element = page.locator(selector);
  await element
    .filter({ hasText: text })
    .waitFor()
    .catch(async () => assert.fail(`${selector} shows ${await element.textContent()}, not ${text}`));
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const link = (keys) => `${site}#${new URLSearchParams(keys)}`;
export const sample = (name) => readFileSync(join(root, "samples", name), "utf8");
export const exactly = (text) => new RegExp(`^${String(text).trim()}$`);
export const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

/** Opens a folded panel. */
export const unfold = (page, title) => page.locator("summary", { hasText: exactly(title) }).click();

/** Declares a test for a desktop, and the same for a phone with the dark theme. */
export function onBothScreens(title, address, use) {
  for (const name of ["desktop", "phone"])
    test(`${title}, on a ${name}`, () => visit(address, SCREENS[name], (page) => use(page, name)));
}

export async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
}

export async function copiedLink(page) {
  await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
  await page.getByRole("button", { name: /^Cop(y link|ied)$/ }).click();
  return page.evaluate(() => window.copied);
}

export const design = (draft) => link({ view: "design", draft });
export const cell = (page, place) => page.locator(`.cells button[title^="${place}"]`);
export const draftIn = async (page) => new URLSearchParams((await copiedLink(page)).split("#")[1]).get("draft");
export const level = (page, number) => page.getByRole("button", { name: `Level ${number}:` }).click();

export async function roll(page, route) {
  await page.locator("#net div").first().waitFor();
  for (const move of moves(route)) await page.keyboard.press(KEYS[move]);
}

/** Types into a field, and presses Enter. */
export async function enter(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

export const isInView = (locator) =>
  locator.evaluate((element) => {
    const { top, left, bottom, right, height } = element.getBoundingClientRect();
    return height > 0 && top >= -1 && left >= -1 && bottom <= innerHeight + 1 && right <= innerWidth + 1;
  });
