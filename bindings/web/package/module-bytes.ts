// The module travels inside the script, packed with LZMA. So no bundler needs to be told of it, and no page
// fetches it.
import { decompress } from "lzma1";
import { packed } from "../generated/packed.js";

export function moduleBytes(): Uint8Array<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return decompress(bytes) as Uint8Array<ArrayBuffer>;
}
