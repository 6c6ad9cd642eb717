// All of a reader's work as one file.

import { HalfspaceError } from 'halfspace/math';
import { createNotebook, type NotebookContents } from './notebooks.ts';
import { isObject, isReadable, VERSION, type SavedCell, type SavedExercise } from './records.ts';
import type { Work } from './work.ts';

export const WORK_FORMAT = 'halfspace-work';

export type Records = [key: string, record: object][];

export function writeWorkFile(work: Work): string {
  const records = Object.fromEntries(work.entries());
  return `${JSON.stringify({ format: WORK_FORMAT, version: VERSION, records }, null, 1)}\n`;
}

/** Checks the whole file before any of it is used. */
export function readWorkFile({ version, records }: Record<string, unknown>): Records {
  if (typeof version === 'number' && version > VERSION) {
    const advice = `It was saved by a newer Halfspace (format ${version}). Reload the page and try again.`;
    throw new HalfspaceError('unsupported', advice);
  }
  if (version !== VERSION || !isObject(records)) {
    throw new HalfspaceError('corrupt', 'It is damaged: its version or its records are missing.');
  }
  return Object.entries(records).map(([key, record]) => {
    if (isReadable(key, record)) return [key, record];
    throw new HalfspaceError('corrupt', `It is damaged: "${key}" cannot be read.`);
  });
}

export const REPLACED_TITLE = 'Replaced by an import';

/**
 * Adds the records to the reader's work. Where they replace other text, that text is gathered in
 * a new notebook, so an old backup opened by mistake loses nothing.
 *
 * @returns How many texts were replaced.
 */
export function mergeWork(work: Work, records: Records): number {
  const cells: NotebookContents['cells'] = [];
  for (const [key, record] of records) {
    const mine = work.read<Partial<SavedCell> & SavedExercise>(key);
    const theirs: SavedExercise = record;
    if (mine?.source && mine.source !== theirs.source) {
      cells.push({ kind: 'markdown', source: `From \`${key}\`:` });
      cells.push({ kind: mine.kind ?? 'code', source: mine.source });
    }
    work.write(key, { ...record, solved: theirs.solved ?? mine?.solved });
  }
  if (cells.length > 0) createNotebook(work, { title: REPLACED_TITLE, cells });
  return cells.length / 2;
}
