// The Explore view, driven as a user would.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  SCREENS,
  command,
  copiedLink,
  drag,
  exactly,
  link,
  middleOf,
  onBothScreens,
  press,
  shows,
  site,
  unfold,
  visit,
} from "./harness.mjs";

onBothScreens("it opens with the question and a rolling die, and the flag can be dragged", site, async (page) => {
  await shows(page, "#question", "Which route gives the smallest sum?");
  await shows(page, "#reading-step", /^[1-9]/);
  const [x, y] = await middleOf(page.locator("#flag"));
  await drag(page, [x, y], [x - 90, y + 40]);
  const to = await page.inputValue("#field-to");
  const [row, col] = to.split(",").map(Number);
  assert.ok(row < 6 && col < 9, to);
  await shows(page, "#remark", `to ${to},`);
  await shows(page, "#sum", exactly(command(`sum 1,1 ${to}`)));
  await page.locator("#flag").press("ArrowUp");
  await shows(page, "#remark", `to ${row + 1},${col},`);
});

onBothScreens("any die and rules give what the command gives", site, async (page) => {
  await press(page, "3,3");
  await shows(page, "#sum", /^14$/);
  await page.fill("#field-to", "1e18,1e18");
  await page.fill("#field-top", "23");
  await unfold(page, "Rules");
  await page.selectOption("#field-pay", "bottom");
  const flags = "--die 4,3,23,6,2,5 --pay bottom";
  await shows(page, "#sum", exactly(command(`sum 1,1 1e18,1e18 ${flags}`)));
  await shows(page, "#complete", command(`formula --complete ${flags}`));
  await unfold(page, "The sum far from the start");
  await shows(page, "#formula", command(`formula ${flags}`));
  await unfold(page, "The route, and how its sum is worked out");
  await shows(page, "#working", command(`explain 1,1 1e18,1e18 ${flags}`));
  await page.waitForFunction(() => document.getElementById("shape").naturalWidth > 0);

  await page.fill("#field-end", "top=99");
  await shows(page, "#error-end", "99");
  await page.fill("#field-north", "x");
  await page.reload();
  await shows(page, "#error-die", "'x'");
  const kept = await Promise.all(["to", "top", "end"].map((field) => page.inputValue(`#field-${field}`)));
  assert.deepEqual(kept, ["1e18,1e18", "23", "top=99"]);
});

onBothScreens("a claim is refuted on a board, mended, and proved", link({ die: "13,14,14,10,14,10" }), async (page) => {
  await press(page, "Across any box, some optimal route only rolls toward the target");
  await shows(page, "#verdicts", "False. At r = 0, c = 31");
  await shows(page, "#counterexample", "from 1,1 to 1,32 has a sum of 407");
  await press(page, "Explore this case");
  await shows(page, "#sum", /^407$/);
  await page.fill("#field-claim", (await page.inputValue("#field-claim")).replace("==", "<="));
  await page.keyboard.press("Enter");
  await shows(page, "#verdicts", "Proved");
  await visit(await copiedLink(page), SCREENS.desktop, (other) => shows(other, "#verdicts", "Proved"));

  await page.fill("#field-claim", "sum(r + 4, 2 * c) == 0 for r == 1 and c == 3");
  await press(page, "Prove it");
  await shows(page, "#counterexample", "from 1,1 to 6,7 has a sum of");

  await page.fill("#field-claim", "r * c > 0");
  await press(page, "Prove it");
  await shows(page, "#error-claim", /^At column 3: Both factors/);
  await page.fill("#field-claim", "12 * (abs(r) + abs(c))");
  await page.check("#field-is-heuristic");
  await press(page, "Prove it");
  await shows(page, "#verdicts", "Admissible: False");
});

onBothScreens("a claim is put to every die, and the die that breaks it is loaded", site, async (page) => {
  await page.fill("#field-claim", "sum(r, c) == monotone(r, c) for r >= 0 and c >= 0");
  await press(page, "Prove it");
  await shows(page, "#verdicts", "Proved");
  await page.check("#field-every-die");
  await press(page, "Prove it");
  await shows(page, "#verdicts", /False. For the die 1,0,0,0,0,0, .* about every die/);
  await press(page, "Load the die 1,0,0,0,0,0");
  await shows(page, "#sum", /^0$/);
  await shows(page, "#verdicts", "False. At r = 0, c = 1");
  await page.check("#field-every-die");
  await page.fill("#field-claim", "sum(r, 0) <= monotone(r, 0)");
  await press(page, "Prove it");
  await shows(page, "#verdicts", /Proved.* about every die/);
});

test("a loaded die stays large enough to read, even with the whole of a large board in view", () =>
  visit(link({ die: "4,5,23,2,50,7", to: "40,40" }), { ...SCREENS.desktop, reducedMotion: "reduce" }, async (page) => {
    // Only the die is the colour of ivory.
    const dieArea = () =>
      page.locator("#view").evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((red, at) => at % 4 === 0 && red > 200 && data[at + 1] > 190 && red - data[at + 2] > 6)
          .length;
      });
    await shows(page, "#sum", /^687$/);
    assert.ok((await dieArea()) > 2000);
    await press(page, "Fit");
    assert.ok((await dieArea()) > 2000);
  }));

const LOADED = "4,5,23,2,50,7";

test("the heading asks for the sum that is sought", () =>
  visit(link({ maximize: "true", pay: "bottom" }), SCREENS.desktop, async (page) => {
    await shows(page, "#question", /lands underneath.*the largest sum/);
    await shows(page, "#remark", "is the largest sum");
  }));

test("a counterexample draws the route that the claim is about, and exploring it says what that changes", () =>
  visit(link({ die: LOADED, claim: "monotone(r,c) <= 690 for r == 39 and c == 39" }), SCREENS.desktop, async (page) => {
    await shows(page, "#counterexample", "never turns back from 1,1 to 40,40 has a sum of 707");
    await unfold(page, "The route, and how its sum is worked out");
    await shows(page, "#working", "a mix of the north-south and east-west cycles");
    await page.check("#field-every-pose");
    await page.fill("#field-claim", "sum(r, c) >= 23");
    await press(page, "Prove it");
    await shows(page, ".counterexample .help", `That changes your die from ${LOADED} to`);
    await press(page, "Explore this case");
    await shows(page, "[role=status] > .notice", "This case changes your die");
    await press(page, "Put it back");
    await page.waitForFunction(() => document.getElementById("field-top").value === "23");
  }));

test("a pasted list of six labels fills the faces", () =>
  visit(link({ to: "40,40" }), SCREENS.desktop, async (page) => {
    await page.fill("#field-top", "4, 5");
    await shows(page, "#error-die", "paste a list of six");
    await page.locator("#field-top").evaluate((field) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "4\n5\n23\n2\n50\n7\n");
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    });
    await shows(page, "#sum", /^687$/);
    assert.equal(await page.inputValue("#field-top"), "23");
  }));

test("Fit shows the whole of a long route at its first step, and ends with that board", () =>
  visit(link({ to: "700,900" }), { ...SCREENS.desktop, reducedMotion: "reduce" }, async (page) => {
    // The share of the board's width that has some of the route's blue, or of the floor's white, in it.
    const spanOf = (reds) =>
      page.locator("#view").evaluate((canvas, [low, high]) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const columns = new Set();
        for (let at = 0; at < data.length; at += 4)
          if (data[at + 2] > 220 && data[at] >= low && data[at] <= high) columns.add((at / 4) % canvas.width);
        return columns.size / canvas.width;
      }, reds);
    await shows(page, "#remark", "Fit shows");
    await press(page, "Fit");
    await page.locator("#flag").waitFor();
    assert.ok((await spanOf([0, 130])) > 0.6);
    await page.fill("#field-to", "3,3");
    await shows(page, "#sum", /^14$/);
    assert.ok((await spanOf([255, 255])) > 0.4);
  }));

onBothScreens("the flag stays clear of the die", link({ to: "2,2" }), async (page) => {
  await shows(page, "#reading-step", "2 / 2");
  const ivoryUnderFlag = await page.evaluate(() => {
    const [canvas, flag] = ["view", "flag"].map((id) => document.getElementById(id));
    const [board, { left, top, width }] = [canvas, flag].map((each) => each.getBoundingClientRect());
    const middle = [left - board.left, top - board.top].map((start) => (start + width / 2 - 4) * devicePixelRatio);
    const { data } = canvas.getContext("2d").getImageData(...middle, 8, 8);
    return data.some((red, at) => at % 4 === 0 && red > 200 && data[at + 1] > 190 && red - data[at + 2] > 6);
  });
  assert.equal(ivoryUnderFlag, false);
});
