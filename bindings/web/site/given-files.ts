// The files that were chosen or dropped, with those inside any dropped folder.

/** A file that the user gave, with its path from the folder that was dropped. */
export interface GivenFile {
  path: string;
  file: File;
}

const MOST_FILES = 1000;

export const given = (files: FileList | null): GivenFile[] =>
  [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

const isHidden = ({ name }: { name: string }): boolean => name.startsWith(".");

async function* underHandle(handle: FileSystemHandle, path = handle.name): AsyncGenerator<GivenFile> {
  if (handle instanceof FileSystemFileHandle) return yield { path, file: await handle.getFile() };
  for await (const inner of (handle as FileSystemDirectoryHandle).values()) {
    if (!isHidden(inner)) yield* underHandle(inner, `${path}/${inner.name}`);
  }
}

/** A folder gives its entries a batch at a time. */
async function* entriesOf(reader: FileSystemDirectoryReader): AsyncGenerator<FileSystemEntry> {
  const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  yield* batch;
  if (batch.length > 0) yield* entriesOf(reader);
}

async function* underEntry(entry: FileSystemEntry): AsyncGenerator<GivenFile> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return yield { path: entry.fullPath.slice(1), file };
  }
  for await (const inner of entriesOf((entry as FileSystemDirectoryEntry).createReader())) {
    if (!isHidden(inner)) yield* underEntry(inner);
  }
}

type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle> };

/** Chromium cannot read entries for a page that is opened from a disk, and only Chromium has handles. */
async function under(item: Item, entry: FileSystemEntry): Promise<AsyncGenerator<GivenFile>> {
  return item.getAsFileSystemHandle ? underHandle(await item.getAsFileSystemHandle()) : underEntry(entry);
}

export async function dropped({ items, files }: DataTransfer): Promise<GivenFile[]> {
  const roots = [...items].flatMap((item) => [item.webkitGetAsEntry() ?? []].flat().map((entry) => ({ item, entry })));
  if (!roots.some(({ entry }) => entry.isDirectory)) return given(files);
  const found: GivenFile[] = [];
  for await (const walk of roots.map(({ item, entry }) => under(item, entry))) {
    for await (const file of walk) {
      if (found.push(file) > MOST_FILES)
        throw new Error(`the folder has more than ${MOST_FILES} files; drop a smaller one`);
    }
  }
  return found;
}
