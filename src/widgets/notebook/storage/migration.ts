// Carries version 1's records over from localStorage.
//
// A tab of that release may still be open, reading and writing them, so they are left in place. A
// copy of them is stored in the same transaction as the documents that they became. The next run
// merges only what differs from that copy, and a run that was cut off has changed nothing.

import { keepDeleted, KEPT_MS, keepCells } from './deleted.ts';
import { LOCAL, type SavedCells } from './documents.ts';
import { byId, isSame, type Change } from './merge.ts';
import { fromVersion1, isRecord, type Records } from './version-1.ts';
import type { Work } from './work.ts';

export const OLD_PREFIX = 'halfspace.work:';
const COPY = `${LOCAL}version-1`;

interface Copy {
  records: Record<string, Records[number][1]>;
  /** When they last changed. */
  time: number;
}

function parse(text: string | null): unknown {
  try {
    return JSON.parse(text!);
  } catch {
    return undefined;
  }
}

function readRecords(work: Work, storage: Storage): Copy['records'] {
  const names = Object.keys(storage).filter((name) => name.startsWith(OLD_PREFIX));
  const records = names.flatMap((name): Records => {
    const key = name.slice(OLD_PREFIX.length);
    const record = parse(storage.getItem(name));
    if (isRecord(key, record)) return [[key, record]];
    work.reportUnreadable();
    return [];
  });
  return Object.fromEntries(records);
}

function changesBetween(...sides: Copy['records'][]): Change[] {
  const [before, after] = sides.map((records) =>
    fromVersion1(Object.entries(records).toSorted(([a], [b]) => (a < b ? -1 : 1))),
  );
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((key) => ({ key, before: before.get(key), after: after.get(key) }))
    .filter((change) => !isSame(change.before, change.after));
}

/** The old tab has no Recently deleted, so what it removes is put there for it. */
function apply(work: Work, change: Change): void {
  const { key } = change;
  const old = work.read<Partial<SavedCells> & { source?: string }>(key);
  work.merge(change);
  const now = work.read<NonNullable<typeof old>>(key);
  if (old?.cells && now) {
    const cells = byId(now.cells);
    const gone = old.cells.filter(
      ({ id, source }) => source && cells.get(id)?.source === undefined,
    );
    if (gone.length > 0) keepCells(work, 'deleted', key, old as SavedCells, gone);
  } else if ((old?.cells && !now) || (old?.source && now?.source === undefined)) {
    keepDeleted(work, { how: 'deleted', key, document: old });
  }
}

export async function migrate(work: Work, storage: Storage): Promise<void> {
  const pending = () => {
    const records = readRecords(work, storage);
    const copy = work.read<Copy>(COPY) ?? { records: {}, time: Date.now() };
    // What is missing has been tidied away, below or by the browser, and not deleted by the reader.
    const isTidied = Date.now() - copy.time > KEPT_MS || Object.keys(records).length === 0;
    const current = isTidied ? { ...copy.records, ...records } : records;
    const changes = isSame(copy.records, current) ? [] : changesBetween(copy.records, current);
    return { records, isTidied, changes };
  };

  let { records, isTidied, changes } = pending();
  // More may be written while the documents are on their way.
  for (const loaded = new Set<string>(); changes.some(({ key }) => !loaded.has(key));) {
    for (const { key } of changes) loaded.add(key);
    await work.load(COPY, ...loaded);
    ({ records, isTidied, changes } = pending());
  }

  if (changes.length > 0) {
    for (const change of changes) apply(work, change);
    work.write(COPY, { records, time: Date.now() } satisfies Copy);
  } else if (Object.keys(records).length === 0) {
    work.write(COPY, undefined);
  } else if (isTidied && work.unsaved.length === 0) {
    for (const key of Object.keys(records)) storage.removeItem(OLD_PREFIX + key);
  }
}
