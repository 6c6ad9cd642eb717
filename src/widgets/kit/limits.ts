import type { Point } from './view.ts';

export const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

/** A handle's `constrain`, which keeps it between two corners. */
export function between<P extends Point>(min: P, max: P) {
  return (point: P) => point.map((along, axis) => clamp(along, min[axis], max[axis])) as P;
}
