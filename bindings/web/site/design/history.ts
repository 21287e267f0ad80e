// Every state that the draft has been in, for undo and redo. It is kept in the browser's storage, so it outlasts a reload.
import { builtIn } from "../play/samples.js";
import { type LevelFile, isLevelFile, shelve } from "../shelf.js";
import { Stored } from "../stored.js";

/** Past either of these, the oldest steps are forgotten. */
const MOST_STEPS = 300;
const MOST_CHARACTERS = 1_000_000;

interface Steps {
  steps: LevelFile[];
  /** The place of the current one. Those after it have been undone. */
  at: number;
}

const stored = new Stored<Steps>(
  "drafts",
  { steps: [], at: -1 },
  ({ steps, at }) => steps.every(isLevelFile) && at in steps,
);

function putAside(draft: LevelFile | undefined): void {
  if (draft && !builtIn(draft.text)) shelve(draft);
}

export class DraftHistory {
  /** What the last change was a part of, such as one drag, and the text that it left. */
  #last = { gesture: "", text: "" };

  get current(): LevelFile | undefined {
    const { steps, at } = stored.get();
    return steps[at];
  }

  get isSaved(): boolean {
    return stored.isSaved;
  }

  canMove(by: number): boolean {
    const { steps, at } = stored.get();
    return at + by in steps;
  }

  /** Undoes with -1, and redoes with 1. */
  move(by: number): void {
    const { steps, at } = stored.get();
    this.#last.gesture = "";
    if (this.canMove(by)) stored.set({ steps, at: at + by });
  }

  /** Changes that share a `gesture` are one step. */
  record(draft: LevelFile, gesture = ""): void {
    const { steps, at } = stored.get();
    if (steps[at]?.text === draft.text && steps[at].name === draft.name) return;
    // What was undone can no longer be redone, so its latest state is kept.
    if (at + 1 in steps) putAside(steps.at(-1));
    const goesOn = gesture && gesture === this.#last.gesture && steps[at]?.text === this.#last.text;
    const kept = [...steps.slice(0, goesOn ? at : at + 1), draft].slice(-MOST_STEPS);
    while (kept.length > 2 && kept.reduce((sum, { text }) => sum + text.length, 0) > MOST_CHARACTERS) kept.shift();
    stored.set({ steps: kept, at: kept.length - 1 });
    this.#last = { gesture, text: draft.text };
  }

  /** Takes up another level. The draft can be had back by undoing, or from the user's own levels. */
  replace(draft: LevelFile): void {
    if (this.current?.text !== draft.text) putAside(this.current);
    this.record(draft);
  }
}
