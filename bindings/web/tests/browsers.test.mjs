// The main journeys in Firefox and in WebKit, with the site served from a host.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { program, root } from "./harness.mjs";
import { BrowserDied, eventually, inWebKit } from "./webkit.mjs";

const FILES = { "/index.js": ["pkg/index.js", "text/javascript"], "/site": ["dist/index.html", "text/html"] };
const server = createServer((request, response) => {
  const [name, type = "text/html"] = FILES[request.url.split("?")[0]] ?? [];
  response.setHeader("content-type", type);
  response.end(name ? readFileSync(join(root, "bindings/web", name)) : "");
}).unref();
before(() => once(server.listen(0, "127.0.0.1"), "listening"));
after(() => server.close());

/** `browser` has `goto`, `evaluate`, `click` and `type`. */
async function journeys(browser) {
  const address = `http://127.0.0.1:${server.address().port}`;
  let visits = 0;
  const open = (hash) => browser.goto(`${address}/site?${visits++}#${hash}`);
  const shows = (id, text) =>
    eventually(async () => assert.match(await browser.evaluate(`document.getElementById("${id}").textContent`), text));

  await open("from=23,25&to=282,199&claim=sum(r,c)>=top");
  await shows("sum", /^1515$/);
  await shows("verdicts", /^Proved/);
  await shows("complete", /def best_sum/);

  await open("view=play");
  await shows("optimum", /^3$/);
  await browser.type("dwd");
  await shows("message", /^Perfect/);
  await browser.click(".game-controls .primary");
  await shows("title", /^2\./);
  await open("view=play");
  await shows("tally", /^1 of/);
  await browser.click('[title^="Level 13:"]');
  await browser.type("sds");
  await shows("message", /cannot win/);
  await open("view=play");
  await shows("message", /cannot win/);
  await browser.type("rz");
  await shows("reading-rolls", /^3$/);
  await browser.click("#rewind");
  await shows("reading-rolls", /^[12]$/);

  await open("view=design&draft=S.G%0A...");
  await shows("route", /^RR$/);
  await browser.click('.cells [title^="2,2"]');
  await shows("route", /^DRRU$/);
  await open("view=design");
  await shows("route", /^DRRU$/);
  await browser.click('[title="Ctrl-Z"]');
  await shows("route", /^RR$/);
  await browser.click("#field-title");
  await browser.type("Mine");
  await browser.click(".editor .primary");
  await shows("title", /^Mine$/);
  await shows("shelf", /Mine, 2 × 3/);

  await open("view=deliver");
  await shows("cost", /^59$/);

  await browser.goto(`${address}/blank`);
  assert.equal(
    await browser.evaluate("import('/index.js').then(({ sum }) => String(sum([23, 25], [282, 199])))"),
    "1515",
  );
}

test("the main journeys work in Firefox", async () => {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: program("firefox", "firefox-esr") });
  try {
    const page = await firefox.newPage();
    await journeys({
      goto: (address) => page.goto(address),
      evaluate: (source) => page.evaluate(source),
      click: (selector) => page.click(selector),
      type: (keys) => page.keyboard.type(keys),
    });
  } finally {
    await firefox.close();
  }
});

test(
  "the main journeys work in WebKit",
  { skip: process.platform !== "linux" && "WebKitGTK is for Linux" },
  async (t) => {
    try {
      await inWebKit(journeys);
    } catch (error) {
      // WebKitGTK can die for no known cause, very rarely. A wrong answer or a second death still fails.
      if (!(error instanceof BrowserDied)) throw error;
      t.diagnostic(`WebKit died, so the journeys start again in a new browser: ${error.message}`);
      await inWebKit(journeys);
    }
  },
);
