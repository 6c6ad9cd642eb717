import type { Vec3 } from './types.ts';

/** An axis-aligned bounding box. */
export interface Aabb {
  /** The corner with the least x, y and z. */
  min: Vec3;
  /** The corner with the greatest x, y and z. */
  max: Vec3;
}

/** The smallest box that holds all the points. With no points it overlaps nothing. */
export function aabbOfPoints(points: Iterable<Readonly<Vec3>>): Aabb {
  const min: Vec3 = [Infinity, Infinity, Infinity];
  const max: Vec3 = [-Infinity, -Infinity, -Infinity];
  for (const point of points) {
    for (let axis = 0; axis < 3; axis++) {
      min[axis] = Math.min(min[axis], point[axis]);
      max[axis] = Math.max(max[axis], point[axis]);
    }
  }
  return { min, max };
}

// #region aabbsOverlap
/** Whether two boxes share a point. Touching counts. */
export function aabbsOverlap(a: Aabb, b: Aabb): boolean {
  for (let axis = 0; axis < 3; axis++) {
    if (a.max[axis] < b.min[axis] || b.max[axis] < a.min[axis]) return false;
  }
  return true;
}
// #endregion
