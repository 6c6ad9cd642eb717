// Files that the reader picks or drops. They are read here in the page, and sent nowhere.

export interface Picked {
  /** With its folders, if it came inside one. */
  path: string;
  file: File;
}

const MAX_FILE_BYTES = 256 * 2 ** 20;
/** Stops a drop of a whole disk. */
const MAX_ENTRIES = 10_000;

export async function bytesOf({ file }: Picked): Promise<Uint8Array> {
  if (file.size > MAX_FILE_BYTES) {
    throw new Error(`${file.name} is ${Math.ceil(file.size / 2 ** 20)} MB. The limit is 256 MB.`);
  }
  const buffer = await file.arrayBuffer().catch((cause) => {
    throw new Error(`${file.name} could not be read.`, { cause });
  });
  return new Uint8Array(buffer);
}

export const pickedFrom = (files: Iterable<File>): Picked[] =>
  [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/** Every file of a drop, with folders opened. Call it during the event: its items do not last. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<Picked[]> {
  const entries = [...items]
    .map((item) => item.webkitGetAsEntry())
    .filter((entry) => entry !== null);
  if (!entries.some((entry) => entry.isDirectory)) return pickedFrom(files);

  const picked: Picked[] = [];
  // The loop also visits the entries that it adds.
  for (const entry of entries) {
    if (entry.isFile) {
      const file = await new Promise<File>((done, fail) =>
        (entry as FileSystemFileEntry).file(done, fail),
      );
      picked.push({ path: entry.fullPath.replace(/^\//, ''), file });
      continue;
    }
    // A reader gives a folder's entries in batches, and an empty batch at the end.
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((done, fail) =>
        reader.readEntries(done, fail),
      );
      if (batch.length === 0) break;
      if (entries.push(...batch) > MAX_ENTRIES) {
        throw new Error('That folder holds over 10,000 files. Drop the model’s own folder.');
      }
    }
  }
  return picked;
}
