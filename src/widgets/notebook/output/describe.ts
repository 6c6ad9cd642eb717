// Chooses how to show a value, by what it looks like.

import { canvasOf, contentsOf, drawingOf, isObject, isRecord } from './contents.ts';
import type { Contents, Fields } from './contents.ts';
import { inspect, oneLine, rounded, type Inspected } from './inspect.ts';
import type { Output } from './output.ts';

/** What the kernel draws by itself, and sends as pixels. */
export type Subject = { contents: Contents } | { canvas: OffscreenCanvas };

export type Described = Output | { kind: 'subject'; subject: Subject };

const MAX_ROWS = 200;
const MAX_COLUMNS = 30;

function tableCell(value: unknown): Inspected {
  if (value === undefined) return { text: '', tone: 'keyword' };
  if (typeof value === 'string') return { text: value, tone: 'string' };
  return {
    text: rounded(oneLine(value, 2, 60)),
    tone: typeof value === 'number' ? 'number' : 'object',
  };
}

/** Any list as a table: a row for each item, and a column for each of their fields. */
export function describeTable(items: readonly unknown[]): Output {
  const shown = Array.from(items.slice(0, MAX_ROWS), (item) =>
    isObject(item) ? item : { value: item },
  );
  const columns = [...new Set(shown.flatMap(Object.keys))].slice(0, MAX_COLUMNS);
  const rows = shown.map((item) => columns.map((column) => tableCell(item[column])));
  return { kind: 'table', columns, rows, total: items.length };
}

/** Whether a table would show all there is: rows of a few numbers, words and vectors. */
function isTabular(value: unknown): value is Fields[] {
  const isFlat = (field: unknown) =>
    !isObject(field) || (Array.isArray(field) && field.length <= 4 && !field.some(isObject));
  const isRow = (row: unknown) => {
    const fields = isRecord(row) ? Object.values(row) : [];
    return fields.length > 0 && fields.length <= MAX_COLUMNS && fields.every(isFlat);
  };
  return (
    Array.isArray(value) && value.length > 0 && Array.from(value.slice(0, MAX_ROWS)).every(isRow)
  );
}

/** A picture of a value, if it has one. Otherwise a table, or the value to unfold. */
export function describe(value: unknown): Described {
  if (isObject(value) && value.nodeType === 1 && typeof value.outerHTML === 'string') {
    return { kind: 'markup', html: value.outerHTML };
  }
  const canvas = canvasOf(value);
  if (canvas) return { kind: 'subject', subject: { canvas } };
  const contents = contentsOf(value);
  if (contents) return { kind: 'subject', subject: { contents } };
  const drawing = drawingOf(value);
  if (drawing) return { kind: 'drawing', ...drawing, handles: [] };
  return isTabular(value) ? describeTable(value) : { kind: 'value', value: inspect(value) };
}

/** Whether a picture is of plain data, whose numbers are worth unfolding under it. */
export function isOfData(described: Described): boolean {
  if (described.kind !== 'subject') return described.kind === 'drawing';
  return 'contents' in described.subject && described.subject.contents.objects.length === 0;
}
