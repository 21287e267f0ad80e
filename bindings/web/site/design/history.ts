// Every state that this tab's draft has been in, for undo and redo. It outlasts a reload, and each level in it is
// also among the user's own, so closing the tab loses none.
import { builtIn } from "../play/samples.js";
import { type LevelFile, isLevelFile, shelve } from "../shelf.js";
import { Stored } from "../stored.js";

/** Past either of these, the oldest steps are forgotten. */
const MOST_STEPS = 300;
const MOST_CHARACTERS = 1_000_000;

export const BLANK: LevelFile = { name: "", text: 'grid = """\n. . . G\n. . . .\n. . . .\nS . . .\n"""\n' };

interface Step extends LevelFile {
  /** Steps that share this are versions of one level. */
  level?: number;
}

interface Steps {
  steps: Step[];
  /** The place of the current one. Those after it have been undone. */
  at: number;
}

const NONE: Steps = { steps: [], at: -1 };
const isSound = ({ steps, at }: Steps): boolean => steps.every(isLevelFile) && at in steps;
const own = new Stored("drafts", NONE, isSound, "tab");
/** That of whichever tab changed last. A new tab begins with it. */
const latest = new Stored("drafts", NONE, isSound);

function store(steps: Steps): void {
  own.set(steps);
  latest.set(steps);
}

function keep(draft: LevelFile, versions: Step[] = []): void {
  const texts = versions.map(({ text }) => text);
  if (!builtIn(draft.text) && draft.text !== BLANK.text) shelve(draft, texts);
}

export class DraftHistory {
  /** What the last change was a part of, such as one drag, and the text that it left. */
  #last = { gesture: "", text: "" };

  /** `first` is the draft of someone who has had none. */
  constructor(first: LevelFile) {
    if (own.get().at >= 0) return;
    const inherited = latest.get();
    own.set(inherited.at >= 0 ? inherited : { steps: [{ ...first, level: 0 }], at: 0 });
  }

  get current(): LevelFile {
    const { steps, at } = own.get();
    return { name: steps[at].name, text: steps[at].text };
  }

  /** The current level as it was opened, as far back as is remembered. */
  get original(): LevelFile {
    const { steps, at } = own.get();
    return steps.find(({ level }) => level !== undefined && level === steps[at].level) ?? steps[at];
  }

  get isSaved(): boolean {
    return own.isSaved;
  }

  canMove(by: number): boolean {
    const { steps, at } = own.get();
    return at + by in steps;
  }

  /** Undoes with -1, and redoes with 1. */
  move(by: number): void {
    const { steps, at } = own.get();
    this.#last.gesture = "";
    if (this.canMove(by)) store({ steps, at: at + by });
  }

  /** A change to the current level. Those that share a `gesture` are one step. */
  edit(text: string, gesture = ""): void {
    const { steps, at } = own.get();
    const draft = { name: steps[at].name, text, level: steps[at].level ?? this.#newLevel() };
    const goesOn = gesture !== "" && gesture === this.#last.gesture && steps[at].text === this.#last.text;
    keep(draft, this.#versions());
    this.#append(draft, goesOn ? at : at + 1);
    this.#last = { gesture, text };
  }

  /** Takes up another level. The draft can be had back by undoing, or from the user's own levels. */
  replace(draft: LevelFile): void {
    const { name, text } = this.current;
    if (text === draft.text && name === draft.name) return;
    this.keepCurrent();
    keep(draft);
    this.#append({ ...draft, level: this.#newLevel() }, own.get().at + 1);
  }

  /** After an undo, the user's own levels still have the later version. */
  keepCurrent(): void {
    keep(this.current, this.#versions());
  }

  /** Every step of the current level, the current one first. */
  #versions(): Step[] {
    const { steps, at } = own.get();
    return [steps[at], ...steps.filter(({ level }) => level !== undefined && level === steps[at].level).toReversed()];
  }

  #newLevel(): number {
    return 1 + Math.max(...own.get().steps.map(({ level = 0 }) => level));
  }

  /** `draft` follows the first `count` steps. */
  #append(draft: Step, count: number): void {
    const { steps } = own.get();
    // What was undone can no longer be redone. If nothing says which level it was, it may be nowhere else.
    const undone = steps.slice(count).findLast(({ level }) => level === undefined);
    if (undone) keep(undone);
    const kept = [...steps.slice(0, count), draft].slice(-MOST_STEPS);
    while (kept.length > 2 && kept.reduce((sum, { text }) => sum + text.length, 0) > MOST_CHARACTERS) kept.shift();
    store({ steps: kept, at: kept.length - 1 });
  }
}
