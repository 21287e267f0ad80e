// Opening and saving the user's files.
import { button, make } from "../../../src/picture/page/dom.js";
import { type GivenFile, dropped, given } from "./given-files.js";
import type { LevelFile } from "./shelf.js";

/** It must fit in a link. */
const MAX_KIB = 256;

/** It is UTF-8, unless a byte order mark says otherwise. */
export async function textOfFile(file: File): Promise<string> {
  if (file.size > MAX_KIB * 1024)
    throw new Error(`${file.name} is past the playground's limit of ${MAX_KIB} KiB; the command reads larger files`);
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.addEventListener("loadend", resolve);
    reader.readAsText(file, "utf-8");
  });
  const text = reader.result;
  if (typeof text !== "string") throw new Error(`${file.name} cannot be read`);
  if (text.includes("\ufffd") || text.includes("\0"))
    throw new Error(`${file.name} is not text in UTF-8; save it as plain text in UTF-8, and open it again`);
  return text;
}

type FileTaker = (files: Promise<GivenFile[]>) => void;

/** A button that asks for files, or for a folder of them. */
export function openButton(text: string, onFiles: FileTaker, wanted: "files" | "folder" = "files"): HTMLElement {
  const chooser = make("input", { type: "file", multiple: true, hidden: true, webkitdirectory: wanted === "folder" });
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) onFiles(Promise.resolve(given(chooser.files)));
    chooser.value = "";
  });
  return make(
    "span",
    {},
    button(text, () => chooser.click()),
    chooser,
  );
}

/** Takes the files and folders that are dropped anywhere on the page. */
export function onDrop(signal: AbortSignal, onFiles: FileTaker): void {
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") onFiles(dropped(event.dataTransfer));
  };
  addEventListener("dragover", onDrag, { signal });
  addEventListener("drop", onDrag, { signal });
}

/** A button for a level's file, which may be dropped too. */
export function levelOpener(
  signal: AbortSignal,
  onLevel: (level: LevelFile) => void,
  onError: (error: unknown) => void,
): HTMLElement {
  const take: FileTaker = async (files) => {
    try {
      const [first, second] = await files;
      if (!first || second) throw new Error("open one level's file at a time");
      onLevel({ name: first.file.name, text: await textOfFile(first.file) });
    } catch (error) {
      onError(error);
    }
  };
  onDrop(signal, take);
  return openButton("Open a file", take);
}

export function save(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
