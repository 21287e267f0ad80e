// The smallest phone: what must be in view together is, nothing is cut off, and a swipe scrolls.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  SCREENS,
  cell,
  design,
  draftIn,
  isInView,
  level,
  link,
  middleOf,
  press,
  shows,
  site,
  unfold,
  visit,
} from "./harness.mjs";

const onPhone = (title, address, use) => test(title, () => visit(address, SCREENS.small, use));

/** The text of each element that hides some of its content, and has no shadow to say so. */
const cutOff = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("main :not(.scrolls, input, select, textarea, .cells *)")]
      .filter((each) => getComputedStyle(each).overflow !== "visible")
      .filter((each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1)
      .map((each) => each.textContent),
  );

async function swipeUp(page, locator) {
  const [[x, y], session] = [await middleOf(locator), await page.context().newCDPSession(page)];
  const before = await page.evaluate(() => scrollY);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x, y }]);
  for await (const step of [1, 2, 3, 4, 5]) await touch("touchMove", [{ x, y: y - 25 * step }]);
  await touch("touchEnd", []);
  await page.waitForFunction((old) => scrollY > old, before);
}

onPhone(
  "every level of the campaign has its board, aim, rules and buttons in view",
  link({ view: "play" }),
  async (page) => {
    for (let number = 1; number <= 30; number++) {
      await level(page, number);
      for (const part of ["#title", ".briefing", "#view", ".game-controls"])
        assert.ok(await isInView(page.locator(part)), `${part} in level ${number}`);
      assert.ok((await page.locator("#view").boundingBox()).height >= 220, `the board of level ${number}`);
      assert.deepEqual(await cutOff(page), []);
    }
    await shows(page, "#rules", "The switch opens or shuts the red gate and the blue gate.");
  },
);

onPhone("no reading, key or label is cut off", link({ die: "50,5,23,2,50,7", to: "40,40" }), async (page) => {
  for (const [view, reading, text] of [
    ["Explore", "#reading-west", /^\d+$/],
    ["Deliver", "#reading-tile", /\w/],
  ]) {
    await press(page, view);
    await shows(page, reading, text);
    await press(page, "Last");
    await page.locator(reading).evaluate((each) => scrollTo(0, each.getBoundingClientRect().top - 100));
    assert.ok(await isInView(page.locator(reading)), reading);
    assert.deepEqual(await cutOff(page), []);
  }
  await press(page, "Design");
  assert.deepEqual(await cutOff(page), []);
});

onPhone("the sum stays in view while a die is typed, on the number keyboard", site, async (page) => {
  await page.fill("#field-top", "23");
  const echo = page.locator(".panel:has(#field-top) .echo");
  await shows(page, "#sum", /^\d+$/);
  await page.waitForFunction(() => !document.querySelector("#sum.stale"));
  assert.equal(await echo.textContent(), `The best sum: ${await page.textContent("#sum")}`);
  await page.locator("#field-top").evaluate((field) => field.scrollIntoView({ block: "center" }));
  assert.ok(await isInView(echo));
  assert.equal(await page.getAttribute("#field-top", "inputmode"), "numeric");
});

onPhone(
  "a swipe on a board or a grid scrolls the page, and changes nothing",
  design("...G\n....\n....\nS..."),
  async (page) => {
    const draft = await draftIn(page);
    await swipeUp(page, cell(page, "2,2"));
    assert.equal(await draftIn(page), draft);
    await press(page, "Play it");
    await swipeUp(page, page.locator("#view"));
    await shows(page, "#reading-rolls", /^0$/);
    await page.goto(link({ to: "40,40" }));
    await shows(page, "#remark", "40,40");
    await swipeUp(page, page.locator("#view"));
  },
);

onPhone(
  "the limit shape can be read, and is dark in the dark theme",
  link({ die: "1,648,2,1,263,2" }),
  async (page) => {
    await unfold(page, "The sum far from the start");
    await page.waitForFunction(() => document.getElementById("shape").naturalWidth > 0);
    const { pixels, filter } = await page.locator("#shape").evaluate((image) => ({
      pixels: (14 * image.clientWidth) / image.naturalWidth,
      filter: getComputedStyle(image).filter,
    }));
    assert.ok(pixels >= 10, String(pixels));
    assert.match(filter, /invert/);
  },
);

onPhone("a generated level comes into view", link({ view: "design" }), async (page) => {
  await unfold(page, "Generate");
  await page.fill("#field-size", "50x50");
  await press(page, "Generate");
  await shows(page, "#error-size", "up to 40 x 40");
  await page.fill("#field-size", "6x6");
  await press(page, "Generate");
  await cell(page, "6,6").waitFor();
  assert.ok(await isInView(page.locator(".canvas")));
});
