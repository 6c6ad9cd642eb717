import { clamp } from 'halfspace/math';
import type { Point } from './view.ts';

/** A handle's `constrain`, which keeps it between two corners. */
export function between<P extends Point>(min: P, max: P) {
  return (point: P) => point.map((along, axis) => clamp(along, min[axis], max[axis])) as P;
}
