// Version 1 of a reader's work had a record for each cell, and kept each plan under its name.

import {
  EMPTY_SCRATCH,
  LESSONS,
  lessonDocument,
  NOTEBOOKS,
  PLAN_EDITOR,
  PLANS,
  SCRATCH,
  type CellKind,
  type Documents,
  type Notebook,
  type SavedCell,
  type SavedPlan,
} from './documents.ts';
import { isKind, isNotebookHeading, isObject, isOptionalString, isString } from './validate.ts';

/** Under `cell/<page>#<id>`. */
interface CellRecord {
  kind: CellKind;
  source?: string;
  base?: string;
  slot: string;
  /** Sorts the cells of one slot. The lesson's own starts at 0. */
  order: number;
  deleted?: boolean;
}

export type Records = [key: string, record: Record<string, unknown>][];

const CELL_KEY = /^cell\/([^#]*)#(.*)$/s;

export function isRecord(key: string, record: unknown): record is Record<string, unknown> {
  if (!isObject(record) || record.version !== 1) return false;
  const { kind, slot, order, source, base, solved, room } = record;
  switch (key.split('/')[0]) {
    case 'cell':
      return (
        CELL_KEY.test(key) &&
        isKind(kind) &&
        isString(slot) &&
        Number.isFinite(order) &&
        [source, base].every(isOptionalString)
      );
    case 'exercise':
      return [source, base, solved].every(isOptionalString);
    case 'notebook':
      return key.startsWith(NOTEBOOKS) && isNotebookHeading(record);
    case 'plan':
      return key.startsWith(PLANS) && isString(source) && isOptionalString(room);
    default:
      return key === PLAN_EDITOR;
  }
}

const inOrder = (cells: Map<string, CellRecord>) =>
  [...cells].toSorted(([a, one], [b, other]) => one.order - other.order || a.localeCompare(b));

function lessonCells(records: Map<string, CellRecord>): SavedCell[] {
  const all = new Map(records);
  for (const { slot } of records.values()) {
    if (!all.has(slot)) all.set(slot, { kind: 'code', slot, order: 0 });
  }
  return inOrder(all).map(([id, { kind, slot, source, base, deleted }]) => ({
    id,
    kind: kind === 'code' ? undefined : kind,
    slot: slot === id ? undefined : slot,
    source,
    base,
    deleted: deleted ? true : undefined,
  }));
}

/** The documents that hold the same work as these records, which `isRecord` has passed. */
export function fromVersion1(records: Records): Documents {
  const documents: Documents = new Map();
  const pages = new Map<string, Map<string, CellRecord>>();
  const planKeys = new Map<unknown, string>();
  for (const [key, { version: _, ...fields }] of records) {
    const [, page, id] = CELL_KEY.exec(key) ?? [];
    if (page !== undefined) {
      pages.set(page, (pages.get(page) ?? new Map()).set(id, fields));
    } else if (key.startsWith(PLANS)) {
      const name = key.slice(PLANS.length);
      const { source, room = `plan-${name}` } = fields as Partial<SavedPlan>;
      // A plan that was renamed, and then imported under its old name, shares its room.
      const planKey = documents.has(PLANS + room) ? `${PLANS}${room}/${name}` : PLANS + room;
      documents.set(planKey, { name, source, room });
      planKeys.set(name, planKey);
    } else {
      documents.set(key, key.startsWith(NOTEBOOKS) ? { ...fields, cells: [] } : fields);
    }
  }

  for (const [page, cells] of pages) {
    if (page.startsWith(NOTEBOOKS)) {
      const untitled = page === SCRATCH ? EMPTY_SCRATCH : { title: '' };
      const notebook: Notebook = {
        ...untitled,
        ...documents.get(page),
        cells: inOrder(cells).map(([id, { kind, source = '' }]) => ({ id, kind, source })),
      };
      documents.set(page, notebook);
    } else {
      const lesson = lessonDocument(lessonCells(cells));
      if (lesson) documents.set(LESSONS + page, lesson);
    }
  }

  const open = planKeys.get((documents.get(PLAN_EDITOR) as { name?: unknown })?.name);
  if (open) documents.set(PLAN_EDITOR, { open });
  else documents.delete(PLAN_EDITOR);
  return documents;
}
