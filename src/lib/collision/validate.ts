import { HalfspaceError } from '../math/index.ts';

/** The error for a value that is not what it must be. `name` opens the sentence. */
export function invalid(name: string, expected: string, value: unknown): HalfspaceError {
  return new HalfspaceError('invalid-argument', `${name} must be ${expected}, not ${show(value)}.`);
}

function show(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (!('length' in value)) return `{ ${Object.keys(value).join(', ')} }`;
  const list = value as ArrayLike<unknown>;
  if (list.length > 6) return `a list of ${list.length}`;
  return `[${Array.from(list, (item) => (Array.isArray(item) ? '[…]' : show(item))).join(', ')}]`;
}

/** Whether `value` is a list of exactly `size` finite numbers. */
export function isVector(value: ArrayLike<number> | undefined, size: number): boolean {
  if (value?.length !== size) return false;
  for (let index = 0; index < size; index++) {
    if (!Number.isFinite(value[index])) return false;
  }
  return true;
}

/** Throws unless `value` is a list of exactly `size` finite numbers. */
export function checkVector(name: string, value: ArrayLike<number>, size: number): void {
  if (!isVector(value, size)) throw invalid(name, `${size} finite numbers`, value);
}

/** Throws unless `points` is a list of points with `size` finite coordinates each. */
export function checkPoints(
  owner: string,
  points: readonly ArrayLike<number>[],
  size: number,
): void {
  if (!Array.isArray(points)) throw invalid(`The points of ${owner}`, 'an array', points);
  for (let index = 0; index < points.length; index++) {
    if (isVector(points[index], size)) continue;
    throw invalid(`Point ${index} of ${owner}`, `${size} finite numbers`, points[index]);
  }
}

/** Throws unless `value` is a finite length. Zero is allowed. */
export function checkSize(name: string, value: number): void {
  if (Number.isFinite(value) && value >= 0) return;
  throw invalid(name, value < 0 ? 'zero or more (a size cannot be negative)' : 'finite', value);
}
