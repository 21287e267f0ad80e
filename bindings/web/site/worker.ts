import { DiepathError } from "../package/errors.js";
import { useModule } from "../package/native.js";
import type { Progress } from "../package/types.js";
import { type Jobs, jobs } from "./jobs.js";

export interface Order {
  module: WebAssembly.Module;
  name: keyof Jobs;
  values: unknown[];
}

export type Delivered =
  | { progress: Progress }
  | { result: unknown }
  | { failure: Pick<DiepathError, "kind" | "message" | "details">; isFatal: boolean };

addEventListener("message", ({ data: { module, name, values } }: MessageEvent<Order>) => {
  try {
    useModule(() => module);
    postMessage({ result: (jobs[name] as (...values: unknown[]) => unknown)(...values) } satisfies Delivered);
  } catch (error) {
    const isFatal = !(error instanceof DiepathError);
    const { kind, message, details } = isFatal
      ? new DiepathError("unfinished", `the browser could not finish this (${error})`)
      : error;
    postMessage({ failure: { kind, message, details }, isFatal } satisfies Delivered);
  }
});
