// The Deliver view, driven as a user would.
import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  SCREENS,
  command,
  exactly,
  link,
  onBothScreens,
  press,
  root,
  sample,
  scratch,
  shows,
  visit,
} from "./harness.mjs";

const file = (name, text, encoding) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text, encoding) });
const CONFIG =
  "configuration = {'basicTile': 't', 'maptiles': {'t': {'marker': 'T'}, 'pizza': {'marker': 'Z'}, 'c': {'marker': '1', 'attributes': {'objects': 1}}}}";
const open = (page, files) => page.setInputFiles("input[type=file]:not([webkitdirectory])", files);
const costOf = (words) => exactly(JSON.parse(command(`deliver ${words} --json`)).cost);

onBothScreens("a city is planned, replayed, edited and stopped", link({ view: "deliver" }), async (page) => {
  await page.selectOption("#field-algorithm", "bfs");
  const plan = JSON.parse(command("deliver samples/town --algorithm bfs --json"));
  await shows(page, "#reading-visited", exactly(plan.stats.visited));
  const sizes = new Set();
  for (const step of ["Step", "Step", "Step", "Step", "Step", "Last"]) {
    await press(page, step);
    sizes.add(
      await page.locator("#view").evaluate((canvas) => `${canvas.clientHeight} ${canvas.parentElement.offsetTop}`),
    );
  }
  await shows(page, "#reading-cost", exactly(plan.cost));
  assert.equal(sizes.size, 1, "the board moves during the replay");

  await open(page, [file("config.py", CONFIG), file("map.txt", "\ufeffTZ1\r\n", "utf16le")]);
  await shows(page, "#cost", /^6$/);
  await page.fill("#field-map", "TZ?");
  for (const place of ["#error-map", "#remark"]) await shows(page, place, "column 3");
  await page.fill("#field-map", `TZ${"T1".repeat(40)}`);
  await shows(page, "#reading-pending", /^40$/);
  assert.equal(await page.textContent("#counters"), "");
  await press(page, "Stop");
  await shows(page, "#remark", "Stopped");
  await page.fill("#field-map", "TTZ1");
  await page.reload();
  await shows(page, "#cost", /^8$/);
});

test("files give what the command gives for them", () =>
  visit(link({ view: "deliver" }), SCREENS.desktop, async (page) => {
    await open(page, join(root, "samples/village.txt"));
    await shows(page, "#cost", costOf("samples/village.txt"));
    await page.goBack();
    await shows(page, "#cost", costOf("samples/town"));

    const random = sample("town/config.py")
      .replace('"load",', '"random", "seed": 5, "map_size": [6, 6],')
      .replace('"file": "map.txt",', "");
    writeFileSync(join(scratch, "random.py"), random);
    await page.fill("#field-config", random);
    await shows(page, "#cost", costOf(join(scratch, "random.py")));

    await open(page, [file("mine.py", CONFIG), file("run.py", "print(configuration)"), file("m.txt", "TZ1")]);
    await shows(page, "#cost", /^6$/);
    await open(page, [file("a.py", CONFIG), file("b.py", CONFIG)]);
    await shows(page, "#error-file", "Several files could be the config");
    await open(page, file("m.txt", "TTZ1"));
    await shows(page, "#cost", /^8$/);

    const folder = join(scratch, "course");
    cpSync(join(root, "samples/town"), folder, { recursive: true });
    for (const name of ["a.txt", "game.py"]) writeFileSync(join(folder, name), "WZ1");
    writeFileSync(join(folder, "picture.png"), Buffer.alloc(300_000));
    const [session, data] = [
      await page.context().newCDPSession(page),
      { items: [], files: [folder], dragOperationsMask: 1 },
    ];
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    await shows(page, "#cost", costOf(folder));
    await page.goBack();
    await shows(page, "#cost", /^8$/);
    await page.setInputFiles("input[webkitdirectory]", folder);
    await shows(page, "#cost", costOf(folder));
  }));

test("with no plan, the city is still drawn and a search still shows its counters", async () => {
  await visit(link({ view: "deliver", map: "WZX1" }), SCREENS.phone, async (page) => {
    await shows(page, "#remark", "There is no plan.");
    await shows(page, "#reading-pending", /^1$/);
  });
  await visit(link({ view: "deliver", map: "WZT1", algorithm: "dls", depth: "2" }), SCREENS.phone, async (page) => {
    await shows(page, "#reading-visited", /^[1-9]/);
  });
});

test("a map and a config can be opened in either order", () =>
  visit(link({ view: "deliver" }), SCREENS.desktop, async (page) => {
    const files = [file("map.txt", "TTZ1"), file("config.py", CONFIG)];
    for (const [first, second] of [files, files.toReversed()]) {
      await press(page, "The sample town");
      await open(page, first);
      await page.waitForFunction((text) => document.getElementById("field-map").value !== text, sample("town/map.txt"));
      await open(page, second);
      await shows(page, "#kept", "stays");
      await shows(page, "#cost", /^8$/);
      assert.deepEqual([await page.inputValue("#field-map"), await page.inputValue("#field-config")], ["TTZ1", CONFIG]);
    }
  }));
