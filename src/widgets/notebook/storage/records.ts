// The stored form of a reader's work. Each cell is a record of its own, with its own place in the
// page, so two tabs that edit different cells never overwrite each other.

export const VERSION = 1;

export type CellKind = 'code' | 'markdown' | 'raw';

/** Text that the reader may have changed from what the lesson gives. */
interface SavedText {
  /** Absent while it is the lesson's own. */
  source?: string;
  /** What the lesson gave when the reader changed it. */
  base?: string;
}

/** Under `cell/<page>#<id>`. */
export interface SavedCell extends SavedText {
  kind: CellKind;
  /** The id of the lesson's cell at whose place in the prose this one stands. */
  slot: string;
  /** Sorts the cells of one slot. The lesson's own starts at 0. */
  order: number;
  deleted?: boolean;
}

/** Under `exercise/<id>`. */
export interface SavedExercise extends SavedText {
  /** The last attempt that passed. */
  solved?: string;
}

/** Under `notebook/<id>`. Its cells are those of the page `notebook/<id>`. */
export interface SavedNotebook {
  title: string;
  /** For a lesson that was imported: the states of its figures, and its sliders' values. */
  figures?: Record<string, Record<string, unknown>>;
  sliders?: Record<string, number>;
}

export const cellKey = (page: string, id = '') => `cell/${page}#${id}`;
export const exerciseKey = (id: string) => `exercise/${id}`;
export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isText = (value: unknown) => value === undefined || typeof value === 'string';

const holdsOnly = (record: unknown, test: (value: unknown) => boolean) =>
  isObject(record) && Object.values(record).every(test);

/** Whether this release understands a record. Other parts of the site may keep their own kinds. */
export function isReadable(key: string, record: unknown): record is object {
  if (!isObject(record) || record.version !== VERSION) return false;
  const { kind, slot, order, source, base, solved, title, figures = {}, sliders = {} } = record;
  switch (key.split('/')[0]) {
    case 'cell':
      return (
        ['code', 'markdown', 'raw'].includes(kind as string) &&
        typeof slot === 'string' &&
        Number.isFinite(order) &&
        [source, base].every(isText)
      );
    case 'exercise':
      return [source, base, solved].every(isText);
    case 'notebook':
      return (
        typeof title === 'string' &&
        holdsOnly(figures, isObject) &&
        holdsOnly(sliders, Number.isFinite)
      );
    default:
      return true;
  }
}

/** The text after an edit. An edit back to the lesson's own leaves nothing to keep. */
export function edited(before: SavedText, source: string, original?: string): SavedText {
  if (source === original) return { source: undefined, base: undefined };
  return { source, base: before.base ?? original };
}

/** Whether the lesson's text has changed since the reader changed theirs. */
export function isOutdated({ source, base }: SavedText, original?: string): boolean {
  return source !== undefined && original !== undefined && ![source, base].includes(original);
}
