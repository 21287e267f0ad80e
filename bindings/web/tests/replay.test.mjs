// The renderer, in the pages that --picture writes.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { SCREENS, command, press, scratch, shows, visit } from "./harness.mjs";

function replay(words, name) {
  command(`${words} --picture ${join(scratch, name)}`);
  return pathToFileURL(join(scratch, name)).href;
}

/** In the page: the steps at which the die's faces are missing, or touch the canvas's edge. */
function stepsOutOfView() {
  const [canvas, scrub, bad] = [document.getElementById("view"), document.getElementById("scrub"), []];
  for (let step = 0; step <= Number(scrub.max); step++) {
    scrub.value = step;
    scrub.dispatchEvent(new Event("input"));
    const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let [pixels, onEdge] = [0, 0];
    for (let index = 0; index < data.length; index += 4) {
      const [red, green, blue] = [data[index], data[index + 1], data[index + 2]];
      if (!(red > 225 && red > green && green > blue && red - blue > 6 && blue > 150)) continue;
      const [x, y] = [(index / 4) % width, Math.floor(index / 4 / width)];
      pixels++;
      onEdge += Number(x < 2 || y < 2 || x >= width - 2 || y >= height - 2);
    }
    // The fringe of a numeral can have a pixel or two of that colour.
    if (onEdge > 8 || pixels < 150) bad.push(step);
  }
  return bad;
}

test("the die is inside the canvas at every step", async () => {
  command(`generate maze --size 45x30 --seed 1 --solvable -o ${join(scratch, "maze.txt")}`);
  const pages = [
    replay("route 1,1 40,40 --die 4,5,23,2,50,7 --board 40x40", "board.html"),
    replay(`maze ${join(scratch, "maze.txt")}`, "maze.html"),
  ];
  const tall = [
    { width: 1920, height: 1000 },
    { width: 700, height: 1400 },
  ].map((viewport) => ({ viewport }));
  for (const address of pages) {
    for (const screen of [...Object.values(SCREENS), ...tall]) {
      await visit(address, screen, async (page) =>
        assert.deepEqual(await page.evaluate(stepsOutOfView), [], JSON.stringify(screen)),
      );
    }
  }
});

test("on a phone the controls are on the screen, and the board can be fitted and dragged", async () => {
  for (const screen of [SCREENS.phone, SCREENS.landscape]) {
    await visit(replay("route 1,1 40,40 --pay bottom --board 40x40", "x.html"), screen, async (page) => {
      const speed = await page.locator("#speed").boundingBox();
      assert.ok(speed.y + speed.height <= screen.viewport.height);
      await shows(page, "#legend", "bottom label");
      const drawn = () => page.evaluate(() => document.getElementById("view").toDataURL());
      const followed = await drawn();
      await page.mouse.move(250, 150);
      await page.mouse.down();
      await page.mouse.move(100, 300);
      await page.mouse.up();
      const dragged = await drawn();
      await press(page, "Fit");
      assert.equal(new Set([followed, dragged, await drawn()]).size, 3);
    });
  }
});

test("Space plays after a speed is picked", async () => {
  await visit(replay("deliver samples/town --unit-costs", "town.html"), SCREENS.desktop, async (page) => {
    await page.locator("#speed").focus();
    await page.locator("#speed").selectOption("0.5");
    await page.keyboard.press("Space");
    await shows(page, "#play", "Pause");
    assert.doesNotMatch(await page.locator("#legend").textContent(), /cost [2-9]/);
  });
});
