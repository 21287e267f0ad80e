// The package's entry. The module is compiled by the first call, so importing it waits for nothing.
import { moduleBytes } from "./module-bytes.js";
import { useModule } from "./native.js";

useModule(() => new WebAssembly.Module(moduleBytes()));

export * from "./api.js";
