// Opening and saving the user's files.
import { button, make } from "../../../src/picture/page/dom.js";
import { call } from "../package/native.js";

/** It must fit in a link. */
const MAX_KIB = 256;

/** UTF-8, UTF-16 or Windows-1252, as the command reads them. */
export async function textOfFile(file: File): Promise<string> {
  if (file.size > MAX_KIB * 1024)
    throw new Error(`${file.name} is past the playground's limit of ${MAX_KIB} KiB; the command reads larger files`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return new TextDecoder(call((native) => native.encoding(bytes))).decode(bytes);
  } catch (error) {
    throw new Error(`${file.name}: ${(error as Error).message}`, { cause: error });
  }
}

/** A button that asks for files. Files dropped anywhere on the page come the same way. */
export function openButton(text: string, signal: AbortSignal, onFiles: (files: File[]) => void): HTMLElement {
  const chooser = make("input", { type: "file", multiple: true, hidden: true });
  chooser.addEventListener("change", () => {
    onFiles([...(chooser.files ?? [])]);
    chooser.value = "";
  });
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  };
  addEventListener("dragover", onDrag, { signal });
  addEventListener("drop", onDrag, { signal });
  return make(
    "span",
    {},
    button(text, () => chooser.click()),
    chooser,
  );
}

export function save(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
