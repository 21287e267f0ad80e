// The package as npm installs it, in a project outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { SCREENS, root, scratch, shows, visit } from "./harness.mjs";

const run = (program, ...words) => execFileSync(program, words, { cwd: scratch, encoding: "utf8" });
const tool = (name, ...words) => run(join(root, "bindings/web/node_modules/.bin", name), ...words);
const write = (name, text) => writeFileSync(join(scratch, name), text);
const installed = (name) => readFileSync(join(scratch, "node_modules/diepath", name), "utf8");

before(() => {
  write("package.json", '{"type": "module"}');
  run("npm", "install", "--offline", "--no-audit", "--install-links", join(root, "bindings/web/pkg"));
});

test("the examples of its README and of the manual run and type-check", () => {
  for (const page of [installed("README.md"), readFileSync(join(root, "docs/web.md"), "utf8")]) {
    const code = page.match(/```js\n([^]*?)```/)[1];
    const checked = code.replace(/^(.*); \/\/ (.*)$/gm, "assert.deepEqual($1, $2);");
    assert.notEqual(checked, code);
    write("example.js", `import assert from "node:assert/strict";\n${checked}`);
    write("example.ts", code);
    run("node", "example.js");
    tool("tsc", "--noEmit", "--strict", "--module", "nodenext", "example.ts");
  }
});

test("it and the site carry the licence and the notices", () => {
  assert.equal(installed("LICENSE"), readFileSync(join(root, "LICENSE"), "utf8"));
  for (const text of [installed("NOTICES.txt"), readFileSync(join(root, "bindings/web/dist/index.html"), "utf8")]) {
    assert.match(text, /- wasm-bindgen \d[^]*- lzma1/);
  }
});

test("esbuild makes CommonJS of it, which has no top-level await", () => {
  write("main.js", 'import { sum } from "diepath";\nconsole.log(String(sum([23, 25], [282, 199])));');
  tool("esbuild", "main.js", "--bundle", "--format=cjs", "--target=es2020", "--log-level=error", "--outfile=main.cjs");
  assert.equal(run("node", "main.cjs"), "1515\n");
});

test("Vite makes a plain script of it, which runs on a page's main thread", async () => {
  write("page.js", 'import { sum } from "diepath";\ndocument.body.textContent = sum([23, 25], [282, 199]);');
  const lib = { entry: "page.js", name: "page", formats: ["iife"], fileName: "page" };
  write("vite.config.js", `export default ${JSON.stringify({ logLevel: "error", build: { lib } })};`);
  tool("vite", "build");
  write("dist/page.html", `<body><script>${readFileSync(join(scratch, "dist/page.iife.js"))}</script>`);
  await visit(pathToFileURL(join(scratch, "dist/page.html")).href, SCREENS.desktop, (page) =>
    shows(page, "body", /^1515$/),
  );
});
