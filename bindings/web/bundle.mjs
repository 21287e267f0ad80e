// The last step of `build`: from generated/ and the sources to pkg/ and dist/. Its argument is the program `trim`.
import { build } from "esbuild";
import { compress } from "lzma1";
import { execFileSync, execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const MAX_SITE_KIB = 800;
const CAMPAIGN = "../../samples/campaign";
const MODULE = "generated/diepath_web_bg.wasm";
const read = (path) => readFileSync(path, "utf8");

function pack(module) {
  const packed = Buffer.from(compress(readFileSync(module), 9)).toString("base64");
  writeFileSync("generated/packed.js", `export const packed = "${packed}";\n`);
}

pack(MODULE);
writeFileSync("generated/packed.d.ts", "export const packed: string;\n");

await build({
  entryPoints: ["package/index.ts"],
  bundle: true,
  format: "esm",
  target: "es2020",
  outfile: "pkg/index.js",
});
execSync("npx tsc -p package", { stdio: "inherit" });
const manifest = {
  name: "diepath",
  version: read("Cargo.toml").match(/^version = "(.*)"/m)[1],
  description: "Exact, instant cheapest routes for a die rolling on a grid, with die mazes and closed forms",
  license: "MIT",
  type: "module",
  exports: { ".": { types: "./index.d.ts", default: "./index.js" } },
  types: "./index.d.ts",
  engines: { node: ">=20" },
};
writeFileSync("pkg/package.json", `${JSON.stringify(manifest, null, 2)}\n`);
copyFileSync("../../LICENSE", "pkg/LICENSE");
for (const name of ["NOTICES.txt", "README.md"]) copyFileSync(name, `pkg/${name}`);

async function minified(entry, options = {}) {
  const loader = { ".toml": "text", ".txt": "text", ".py": "text" };
  const result = await build({ entryPoints: [entry], bundle: true, minify: true, write: false, loader, ...options });
  return result.outputFiles[0].text;
}

// The site carries only those of the module's functions that it calls.
const callers = await Promise.all(
  ["site/main.ts", "site/worker.ts"].map((entry) => minified(entry, { external: ["../generated/*"] })),
);
const offered = [...read("generated/diepath_web.js").matchAll(/^export function (\w+)/gm)].map(([, name]) => name);
const uncalled = offered.filter((name) => !callers.some((caller) => caller.includes(`.${name}(`)));
execFileSync(process.argv[2], [MODULE, "generated/site.wasm", ...uncalled]);
pack("generated/site.wasm");

// One file that fetches nothing opens from a disk as well as from any host.
const campaign = readdirSync(CAMPAIGN)
  .toSorted()
  .map((name) => ({ name, text: read(`${CAMPAIGN}/${name}`) }));
const script = await minified("site/main.ts", {
  define: { CAMPAIGN_FILES: JSON.stringify(campaign), WORKER_SOURCE: JSON.stringify(await minified("site/worker.ts")) },
});
const parts = {
  script,
  style: await minified("site/site.css"),
  licences: `${read("../../LICENSE")}\n${read("NOTICES.txt")}`.replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`),
  hash: createHash("sha256").update(script).digest("base64"),
};
const page = read("site/index.html").replace(/@@(\w+)@@/g, (_, name) => parts[name]);
mkdirSync("dist");
writeFileSync("dist/index.html", page);

const kibibytes = Math.ceil(gzipSync(page).length / 1024);
if (kibibytes > MAX_SITE_KIB)
  throw new Error(`the site is ${kibibytes} KiB gzipped, past its limit of ${MAX_SITE_KIB}`);
console.log(`wrote pkg/ and dist/index.html (${kibibytes} KiB gzipped)`);
