// Links to the playground: old ones, bad ones, and ones with markup in them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SCREENS, copiedLink, link, shows, site, visit } from "./harness.mjs";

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

test("a link that is cut off says so, even where what is left would be a level", () =>
  visit(link({ view: "play", level: "S.G\n...\n..." }), SCREENS.desktop, async (page) => {
    const whole = await copiedLink(page);
    await page.goto(whole.slice(0, -"%0A...".length));
    await shows(page, "[role=status] > .notice", "This link is cut off");
    await page.goto(link({ view: "design", draft: 'grid = """\nS.' }));
    await shows(page, "#notice", "If the link was cut off");
  }));
