// How a part of the editor asks for a change to the draft.
import type { Draft } from "./draft.js";

export interface EditOrigin {
  /** Changes that share this are one step for undo. */
  gesture?: string;
  /** Shows why the change is refused, beside whatever asked for it. */
  refuse?: (words: string) => void;
}

/** Makes a change, and says whether it could. One that no level's file could hold is explained, and not made. */
export type Edit = (change: (draft: Draft) => void, origin?: EditOrigin) => boolean;

/** The same, for a change that the library makes to the file's text. */
export type Rewrite = (change: (text: string) => string, origin?: EditOrigin) => boolean;
