import { v2, type Vec2 } from '../math/index.ts';

/** A stretch of an axis. */
export interface Interval {
  /** Where it starts. */
  min: number;
  /** Where it ends. */
  max: number;
}

// #region project
/**
 * The shadow that a polygon casts on an axis.
 *
 * @param axis - Unit length, if the interval is to be measured in metres.
 */
export function project(polygon: readonly Vec2[], axis: Vec2): Interval {
  let min = Infinity;
  let max = -Infinity;
  for (const vertex of polygon) {
    const along = v2.dot(vertex, axis);
    min = Math.min(min, along);
    max = Math.max(max, along);
  }
  return { min, max };
}
// #endregion
