// The reader's own notebooks, as opposed to lessons.

import { cellKey, newId, type CellKind, type SavedNotebook } from './records.ts';
import type { Work } from './work.ts';

/** A page without lesson cells has this one slot. */
export const ONLY_SLOT = 'main';

export interface NotebookContents extends SavedNotebook {
  cells: { kind: CellKind; source: string }[];
}

/** Saves a new notebook, and gives its key, which is also its page. */
export function createNotebook(work: Work, { cells, ...notebook }: NotebookContents): string {
  const page = `notebook/${newId()}`;
  work.write(page, notebook);
  cells.forEach((cell, order) => {
    work.write(cellKey(page, newId()), { ...cell, slot: ONLY_SLOT, order });
  });
  return page;
}

/** Removes every record whose key has one of the prefixes, and gives a way to put them back. */
export function removeRecords(work: Work, ...prefixes: string[]): () => void {
  const records = prefixes.flatMap((prefix) => work.entries(prefix));
  for (const [key] of records) work.write(key, undefined);
  return () => records.forEach(([key, record]) => work.write(key, record));
}
