// Chooses how to show a value, by what it looks like.

import type { Vec2 } from 'halfspace/math';
import type { Object3D } from 'three';
import { inspect, oneLine, rounded, type Inspected } from './inspect.ts';
import type { Outline, Output, PlacedShape } from './output.ts';
import { objectJson } from './three-json.ts';

const MAX_ROWS = 200;
const MAX_COLUMNS = 30;

/** A field that each kind of shape has, to tell it from other data with a `type`. */
const SHAPE_FIELDS = new Map([
  ['sphere', 'radius'],
  ['capsule', 'halfHeight'],
  ['box', 'halfExtents'],
  ['hull', 'vertices'],
  ['triangle', 'vertices'],
  ['mesh', 'indices'],
  ['heightfield', 'heights'],
]);

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const isRecord = (value: unknown): value is Fields =>
  isObject(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));
const isPoint = (value: unknown): value is Vec2 =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
const isPolygon = (value: unknown): value is Vec2[] =>
  Array.isArray(value) && value.length >= 3 && value.findIndex((part) => !isPoint(part)) < 0;
const isShape = (value: unknown) =>
  isObject(value) && (SHAPE_FIELDS.get(value.type as string) ?? '') in value;

/** A polygon, or a list or an object of polygons and points. */
function outlinesOf(value: unknown): Outline[] | undefined {
  if (isPolygon(value)) return [{ points: value }];
  if (!Array.isArray(value) && !isRecord(value)) return undefined;
  const parts = Object.values(value);
  if (!parts.some(isPolygon) || !parts.every((part) => isPolygon(part) || isPoint(part))) {
    return undefined;
  }
  return Object.entries(value).map(([key, part]) => ({
    label: Array.isArray(value) ? undefined : key,
    points: isPoint(part) ? [part] : (part as Vec2[]),
  }));
}

function placedShape(value: unknown): PlacedShape | undefined {
  if (isShape(value)) return { shape: value, position: [0, 0, 0] };
  if (!isObject(value) || !isShape(value.shape)) return undefined;
  const { shape, position = [0, 0, 0], rotation } = value as Partial<PlacedShape>;
  return { shape, position: [...position], rotation: rotation && [...rotation] };
}

/** A shape, anything with a `shape` and a `position` (such as a body), or a list of those. */
function shapesOf(value: unknown): PlacedShape[] | undefined {
  const parts = Array.isArray(value) ? value : [value];
  if (!placedShape(parts[0])) return undefined;
  const shapes = Array.from(parts, placedShape);
  return shapes.every((shape) => shape !== undefined) ? shapes : undefined;
}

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

export function describe(value: unknown): Output[] {
  if (isObject(value) && value.nodeType === 1 && typeof value.outerHTML === 'string') {
    return [{ kind: 'markup', html: value.outerHTML }];
  }
  if (isObject(value) && value.isObject3D) {
    return [{ kind: 'object', json: objectJson(value as unknown as Object3D) }];
  }
  const shapes = shapesOf(value);
  if (!shapes && isTabular(value)) return [describeTable(value)];

  const inspected: Output = { kind: 'value', value: inspect(value) };
  if (shapes) return [{ kind: 'shapes', shapes }, inspected];
  const outlines = outlinesOf(value);
  return outlines ? [{ kind: 'drawing', outlines }, inspected] : [inspected];
}
