import type { Link } from "./link.js";

export interface Context {
  link: Link;
  module: WebAssembly.Module;
  /** It fires when the view is left. */
  signal: AbortSignal;
  /** Opens another view, with some of the link changed. */
  go(view: string, changes?: Record<string, string>): void;
}

export interface View {
  title: string;
  /** The keys of the link that it reads. */
  keys: string[];
  build(context: Context): HTMLElement[];
}
