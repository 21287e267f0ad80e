// One job at a time in a worker, with a button that stops it.
import { button, make } from "../../../src/picture/page/dom.js";
import { DiepathError } from "../package/errors.js";
import type { Progress } from "../package/types.js";
import type { Jobs } from "./jobs.js";
import type { Context } from "./view.js";
import type { Delivered, Order } from "./worker.js";

const WORKER_ADDRESS = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const NO_WORKER =
  "this browser did not start the worker that does the solving; allow workers for this page, or try another browser";

export class Engine {
  readonly #status = make("span");
  /** It shows while a job is running. */
  readonly element = make(
    "div",
    { className: "busy", hidden: true },
    this.#status,
    button("Stop", () => this.#fail("stopped before there was an answer")),
  );
  readonly #module: WebAssembly.Module;
  #worker: Worker | null = null;
  #reject: ((error: DiepathError) => void) | null = null;

  constructor({ module, signal }: Context) {
    this.#module = module;
    signal.addEventListener("abort", () => this.#dismiss());
  }

  /** A job that is replaced or cancelled never settles, so a stale result is never shown. */
  run<Name extends keyof Jobs>(name: Name, ...values: Parameters<Jobs[Name]>): Promise<ReturnType<Jobs[Name]>> {
    this.cancel();
    [this.element.hidden, this.#status.textContent] = [false, "Working…"];
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      const worker = (this.#worker ??= this.#hire());
      const receive = ({ data }: MessageEvent<Delivered>): void => {
        if (worker !== this.#worker) return;
        if ("progress" in data) return this.#tell(data.progress);
        worker?.removeEventListener("message", receive);
        [this.#reject, this.element.hidden] = [null, true];
        if ("result" in data) return resolve(data.result as ReturnType<Jobs[Name]>);
        if (data.isFatal) this.#dismiss();
        reject(new DiepathError(data.failure.kind, data.failure.message, data.failure.details));
      };
      try {
        worker?.addEventListener("message", receive);
        worker?.postMessage({ module: this.#module, name, values } satisfies Order, []);
      } catch {
        this.#fail(NO_WORKER);
      }
    });
  }

  /** A browser may refuse at once, or only later. */
  #hire(): Worker | null {
    try {
      const worker = new Worker(WORKER_ADDRESS);
      worker.addEventListener("error", () => worker === this.#worker && this.#fail(NO_WORKER));
      return worker;
    } catch {
      this.#fail(NO_WORKER);
      return null;
    }
  }

  cancel(): void {
    if (this.#reject) this.#dismiss();
  }

  #tell({ task, done, total }: Progress): void {
    this.#status.textContent = `Working: ${task}${total ? `, ${Math.floor((100 * done) / total)}% of its budget` : ""}…`;
  }

  #fail(cause: string): void {
    this.#reject?.(new DiepathError("unfinished", cause));
    this.#dismiss();
  }

  /** WebAssembly cannot be interrupted, so its worker is ended. */
  #dismiss(): void {
    this.#worker?.terminate();
    [this.#worker, this.#reject, this.element.hidden] = [null, null, true];
  }
}
