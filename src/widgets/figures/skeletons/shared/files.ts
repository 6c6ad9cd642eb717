// Files that the reader picks or drops, with the folders that they came in.

export interface Picked {
  /** With its folders, if it came inside one. */
  path: string;
  file: File;
}

/** Stops a drop of a whole disk. */
const MAX_ENTRIES = 10_000;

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
