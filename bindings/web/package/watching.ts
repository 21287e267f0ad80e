// Hearing how a long call is going, and cancelling it.
import type { Watching } from "./types.js";

const MILLISECONDS_BETWEEN_REPORTS = 50;

/** What the module reports to. `tell` says whether the work may go on. */
interface Watcher {
  tell(task: string, done: number, total: number | undefined, unit: string): boolean;
}

/** Runs `job`. If the listener throws or the signal is aborted, the job stops, and that reason is thrown. */
export function watched<T>({ onProgress, signal }: Watching, job: (watcher: Watcher) => T): T {
  const reasons: unknown[] = [];
  let lastTold = -Infinity;
  const tell: Watcher["tell"] = (task, done, total, unit) => {
    // An exception must not pass through the module, which could not tidy up after it.
    try {
      if (onProgress && performance.now() - lastTold > MILLISECONDS_BETWEEN_REPORTS) {
        onProgress({ task, done, total: total ?? null, unit });
        lastTold = performance.now();
      }
      signal?.throwIfAborted();
    } catch (reason) {
      reasons.push(reason);
    }
    return reasons.length === 0;
  };
  signal?.throwIfAborted();
  try {
    const result = job({ tell });
    if (reasons.length === 0) return result;
  } catch (thrown) {
    reasons.push(thrown);
  }
  throw reasons[0];
}
