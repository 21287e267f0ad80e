// The package's entry. It waits for the module once, so that every function is synchronous.
import { compile } from "./compile.js";
import { start } from "./native.js";

await start(await compile());

export * from "./api.js";
