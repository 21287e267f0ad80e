// How a part of the editor asks for a change to the draft.
import type { Form } from "../form.js";
import type { Draft } from "./draft.js";

export interface EditOrigin {
  /** Changes that share this are one step for undo. */
  gesture?: string;
  /** The form that shows the error, if the change is refused, and the field to put it beside. */
  form?: Form;
  field?: string;
}

/** Makes a change, and says whether it could. One that no level's file could hold is explained, and not made. */
export type Edit = (change: (draft: Draft) => void, origin?: EditOrigin) => boolean;
