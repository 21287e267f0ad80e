// What each view is given, and what it gives back.
import type { Values } from "./form.js";
import type { Link } from "./link.js";

export interface Context {
  link: Link;
  module: WebAssembly.Module;
  /** It fires when the view is left. */
  signal: AbortSignal;
  /** Opens another view, with some of the link changed. Any `notices` stand above it. */
  go(view: string, changes?: Values, notices?: HTMLElement[]): void;
}

export interface Shown {
  elements: HTMLElement[];
  /** The keys of a link that shows someone else what this view shows. */
  shared(): Values;
}

export interface View {
  title: string;
  build(context: Context): Shown;
}
