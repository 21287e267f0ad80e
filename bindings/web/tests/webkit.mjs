// WebKitGTK on a virtual screen, driven through WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { program } from "./harness.mjs";

/** The browser's process is gone, so asking it again is no use. */
export class BrowserDied extends Error {}

export async function eventually(attempt) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 300 || error instanceof BrowserDied) throw error;
      await pause(100);
    }
  }
}

async function sparePort() {
  const spare = createServer().listen(0, "127.0.0.1");
  await once(spare, "listening");
  const { port } = spare.address();
  await once(spare.close(), "close");
  return port;
}

const stroke = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));

/** Runs `visit` in a new browser, which has `goto`, `evaluate`, `click` and `type`. */
export async function inWebKit(visit) {
  const port = await sparePort();
  const driver = spawn(program("xvfb-run"), ["-a", program("WebKitWebDriver"), `--port=${port}`], { detached: true });
  let printed = "";
  for (const stream of [driver.stdout, driver.stderr]) stream.on("data", (text) => (printed += text)).unref();

  async function ask(path, body) {
    const request = { method: "POST", body: JSON.stringify(body), signal: AbortSignal.timeout(60_000) };
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, request);
    const { value } = await response.json();
    if (response.ok) return value;
    throw new Error(`${path}: ${JSON.stringify(value)}; WebKit printed ${JSON.stringify(printed)}`, { cause: value });
  }

  try {
    const { sessionId } = await eventually(() => ask("", { capabilities: {} }));
    // The command that a death interrupts may get any error. Only the next one is told that the browser is gone.
    const isGone = () =>
      ask(`/${sessionId}/execute/sync`, { script: "", args: [] }).then(
        () => false,
        ({ cause }) => cause?.error === "invalid session id",
      );
    const tell = (path, body = {}) =>
      ask(`/${sessionId}/${path}`, body).catch(async (error) => {
        throw (await isGone()) ? new BrowserDied(error.message) : error;
      });
    await visit({
      goto: (url) => tell("url", { url }),
      evaluate: (source) => tell("execute/sync", { script: `return ${source}`, args: [] }),
      click: async (value) =>
        tell(`element/${Object.values(await tell("element", { using: "css selector", value }))[0]}/click`),
      type: (keys) => tell("actions", { actions: [{ type: "key", id: "keys", actions: [...keys].flatMap(stroke) }] }),
    });
  } finally {
    process.kill(-driver.pid);
  }
}
