// The built playground, driven as a user would.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { SCREENS, command, press, program, root, scratch, shows, site, visit } from "./harness.mjs";

const link = (keys) => `${site}#${new URLSearchParams(keys)}`;
const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
const exactly = (text) => new RegExp(`^${String(text).trim()}$`);
const file = (name, text, encoding) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text, encoding) });

for (const name of ["desktop", "phone"]) {
  const screen = SCREENS[name];

  test(`Explore, on a ${name}`, () =>
    visit(site, screen, async (page) => {
      await press(page, "3,3");
      await shows(page, "#sum", /^14$/);
      await page.fill("#field-to", "1e18,1e18");
      await page.fill("#field-top", "23");
      await page.getByText("Rules", { exact: true }).click();
      await page.selectOption("#field-pay", "bottom");
      const flags = "--die 4,3,23,6,2,5 --pay bottom";
      await shows(page, "#sum", exactly(command(`sum 1,1 1e18,1e18 ${flags}`)));
      await shows(page, "#formula", command(`formula ${flags}`));
      await shows(page, "#working", command(`explain 1,1 1e18,1e18 ${flags}`));
      await page.waitForFunction(() => document.getElementById("shape").naturalWidth > 0);

      await page.fill("#field-end", "top=99");
      await shows(page, "#error-end", "99");
      await page.fill("#field-north", "x");
      await page.reload();
      await shows(page, "#error-die", "'x'");
      assert.deepEqual(await Promise.all(["to", "top", "end"].map((field) => page.inputValue(`#field-${field}`))), [
        "1e18,1e18",
        "23",
        "top=99",
      ]);
    }));

  test(`Play, on a ${name}`, () =>
    visit(link({ view: "play" }), screen, async (page) => {
      await press(page, "Errands");
      const best = JSON.parse(command("maze samples/levels/errands.toml --json"));
      await shows(page, "#optimum", exactly(best.sum));
      await press(page, "Roll east");
      await page.keyboard.press("ArrowRight");
      await shows(page, "#message", "That roll crosses a wall");
      await page.reload();
      await shows(page, "#score", /^1$/);
      await press(page, "Undo");
      await shows(page, "#score", /^0$/);
      await page.mouse.move(200, 400);
      await page.mouse.down();
      await page.mouse.move(205, 320);
      await page.mouse.up();
      await shows(page, "#reading-cell", "2,1");
      await press(page, "Restart");
      await press(page, "Hint");
      await shows(page, "#message", "still in reach");
      for (const move of best.route) await page.keyboard.press(KEYS[move]);
      await shows(page, "#message", "Perfect");
      await press(page, "Generate");
      await shows(page, ".legend", "A numbered cell needs");
    }));

  test(`Design, on a ${name}`, () =>
    visit(link({ view: "design", draft: "S . .\n. . G" }), screen, async (page) => {
      const cell = (place) => page.locator(`.cells button[title^="${place}"]`).click();
      await page.selectOption("#field-pay", "roll");
      await shows(page, "#verdict", "3 routes are as good");
      await cell("2,2");
      await shows(page, "#verdict", "Solvable in 3 rolls, with a sum of 3. The solution is unique.");
      await press(page, "Wall right");
      await cell("1,1");
      await shows(page, "#verdict", "Not solvable");
      await press(page, "Undo");
      await page.fill("#field-stop", "top=4");
      await cell("1,2");
      await page.check("#field-rows-down");
      await page.fill("#field-end", "top");
      await shows(page, "#error-end", "top");
      await page.fill("#field-end", "");
      await page.reload();
      const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
      await download.saveAs(join(scratch, "saved.toml"));
      assert.match(readFileSync(join(scratch, "saved.toml"), "utf8"), /stop = \["2,2:top=4"\]/);
      await shows(page, "#route", JSON.parse(command(`maze ${join(scratch, "saved.toml")} --json`)).route);

      await page.setInputFiles("input[type=file]", join(root, "samples/levels/out-and-back.toml"));
      await shows(page, "#verdict", "16 rolls, with a sum of 16. The solution is unique.");
      await page.fill("#field-title", "Again");
      await shows(page, "#verdict", "16 rolls, with a sum of 16. The solution is unique.");
      await press(page, "Play it");
      await shows(page, "#title", "Again");
    }));

  test(`Deliver, on a ${name}`, () =>
    visit(link({ view: "deliver" }), screen, async (page) => {
      await page.selectOption("#field-algorithm", "bfs");
      const plan = JSON.parse(command("deliver samples/town --algorithm bfs --json"));
      await shows(page, "#reading-visited", exactly(plan.stats.visited));
      await press(page, "Last");
      await shows(page, "#reading-cost", exactly(plan.cost));

      const config =
        "configuration = {'basicTile': 't', 'maptiles': {'t': {'marker': 'T'}, 'pizza': {'marker': 'Z'}, 'c': {'marker': '1', 'attributes': {'objects': 1}}}}";
      await page.setInputFiles("input[type=file]", [
        file("config.py", config),
        file("map.txt", "\ufeffTZ1\r\n", "utf16le"),
      ]);
      await shows(page, "#cost", /^6$/);
      await page.fill("#field-map", "TZ?");
      await shows(page, "#error-map", "column 3");
      await page.fill("#field-map", `TZ${"T1".repeat(40)}`);
      await press(page, "Stop");
      await shows(page, "#remark", "Stopped");
      await page.fill("#field-map", "TTZ1");
      await page.reload();
      await shows(page, "#cost", /^8$/);
    }));
}

test("a level can be designed and played by keyboard alone", () =>
  visit(link({ view: "design", draft: "S . G\n. . ." }), SCREENS.desktop, async (page) => {
    const tabTo = async (selector) => {
      for (let tabs = 0; !(await page.locator(`${selector}:focus`).count()); tabs++) {
        assert.ok(tabs < 60, `${selector} is out of reach`);
        await page.keyboard.press("Tab");
      }
    };
    await shows(page, "#verdict", "in 2 rolls");
    await tabTo(".cells button");
    for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
    await shows(page, "#verdict", "in 4 rolls");
    await tabTo("button.primary");
    for (const key of ["Enter", ...[..."DRRU"].map((move) => KEYS[move])]) await page.keyboard.press(key);
    await shows(page, "#message", /Perfect|Finished/);
  }));

test("editing keeps the rules that a file turns off", () =>
  visit(
    link({ view: "design", draft: "preset = 'classic'\nnever-top = ''\nend = ''\ngrid = 'S . G'" }),
    SCREENS.desktop,
    async (page) => {
      await page.fill("#field-title", "Kept");
      await page.reload();
      await shows(page, "#verdict", "Solvable in 2 rolls");
    },
  ));

test("text from a link stays text, and a bad link is explained", async () => {
  const markup = "<i>&amp;</i>";
  const config = `configuration = {'basicTile': 't', 'maptiles': {'t': {'marker': 'T', 'id': '${markup}', 'attributes': {'cost': 2}}}}`;
  for (const [keys, selector, text] of [
    [{ view: "play", level: `title = '${markup}'\ngrid = 'S G'` }, "#title", markup],
    [{ view: "deliver", config, map: "T" }, "#legend", markup],
    [{ view: "__proto__", to: markup }, "#error-to", markup],
    [{ view: "play", level: "S ? G" }, "#message", "column 3"],
    [{ view: "play", level: "S . G", moves: "RL L" }, "#message", "moves"],
    [{ view: "design", draft: "grid = 'S ?'" }, "#notice", "line 1"],
    [{ v: "2" }, ".notice", "later version"],
  ]) {
    await visit(link(keys), SCREENS.landscape, async (page) => {
      await shows(page, selector, text);
      assert.equal(await page.locator("i").count(), 0);
    });
  }
});

test("links of version 1 open whole", async () => {
  for (const [hash, selector, text] of [
    ["v=1&view=explore&from=1%2C1&to=40%2C40&die=4%2C5%2C23%2C2%2C50%2C7&board=40x40", "#sum", /^707$/],
    ["v=1&view=play&level=S+.+G&moves=RR", "#message", "Perfect! 11"],
    ["v=1&view=design&draft=pay+%3D+%22roll%22%0Agrid+%3D+%22S+.+G%22", "#verdict", "sum of 2"],
    ["v=1&view=deliver&map=WZ2&capacity=1&load-factor=0.5&algorithm=astar&heuristic=zero", "#cost", /^11$/],
  ]) {
    await visit(`${site}#${hash}`, SCREENS.desktop, (page) => shows(page, selector, text));
  }
});

test("served to Firefox, every view gives its answer and the package loads", async () => {
  const server = createServer((request, response) => {
    const script = request.url === "/index.js";
    response.setHeader("content-type", script ? "text/javascript" : "text/html");
    response.end(
      request.url === "/blank"
        ? ""
        : readFileSync(join(root, "bindings/web", script ? "pkg/index.js" : "dist/index.html")),
    );
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const address = `http://127.0.0.1:${server.address().port}`;
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: program("firefox", "firefox-esr") });
  try {
    const page = await firefox.newPage();
    for (const [hash, id, text] of [
      ["from=23,25&to=282,199", "sum", "1515"],
      ["view=play&level=S+.+G", "optimum", "11"],
      ["view=design&draft=S+.+G", "route", "RR"],
      ["view=deliver", "cost", "59"],
    ]) {
      await page.goto(`${address}/${id}#${hash}`);
      await page.waitForSelector(`#${id}::-p-text(${text})`);
    }
    await page.goto(`${address}/blank`);
    assert.equal(
      await page.evaluate("import('/index.js').then(({ sum }) => String(sum([23, 25], [282, 199])))"),
      "1515",
    );
  } finally {
    await firefox.close();
    server.close();
  }
});
