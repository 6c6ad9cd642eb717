// The order in which this browser's notebooks were last used.

import { EMPTY_SCRATCH, LOCAL, NOTEBOOKS, SCRATCH, type Notebook } from './documents.ts';
import type { Work } from './work.ts';

const KEY = `${LOCAL}last-used`;

/** Milliseconds since 1970, by the notebook's key. */
type Times = Record<string, number>;

/** Every notebook, the last used first. Those that were never opened here come last. */
export function notebooksByUse(work: Work): Map<string, Notebook> {
  const times = work.read<Times>(KEY) ?? {};
  const all = new Map([[SCRATCH, EMPTY_SCRATCH], ...work.entries<Notebook>(NOTEBOOKS)]);
  return new Map([...all].toSorted(([a], [b]) => (times[b] ?? 0) - (times[a] ?? 0)));
}

export const lastUsed = (work: Work): string => [...notebooksByUse(work).keys()][0];

/** Moves a notebook to the head of the list. Nothing is written while it stays there. */
export function noteUse(work: Work, key: string): void {
  const notebooks = notebooksByUse(work);
  if (!notebooks.has(key) || lastUsed(work) === key) return;
  const times = Object.entries(work.read<Times>(KEY) ?? {}).filter(([each]) => notebooks.has(each));
  // The clock may have been put back.
  const now = Math.max(Date.now(), ...times.map(([, time]) => time + 1));
  work.write(KEY, { ...Object.fromEntries(times), [key]: now });
}
