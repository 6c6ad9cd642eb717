import { HalfspaceError } from '../core/error.ts';
import type { Vec2, Vec3 } from './types.ts';

// #region plane
/**
 * The points whose shadow on `normal` falls at `distance`. With a `Vec2` normal this is a line.
 */
export interface Plane<Vector extends Vec2 | Vec3 = Vec3> {
  /** Unit length. It points to the front. */
  normal: Vector;
  /** How far the plane lies from the origin, along the normal. */
  distance: number;
}

/** How far a point is from a plane: positive in front, negative behind. */
export function signedDistance<Vector extends Vec2 | Vec3>(
  plane: Plane<Vector>,
  point: Readonly<Vector>,
): number {
  return dot(plane.normal, point) - plane.distance;
}
// #endregion

/**
 * The plane that passes through a point and faces in a direction.
 *
 * @param facing - Of any length but zero.
 */
export function planeThrough<Vector extends Vec2 | Vec3>(
  point: Readonly<Vector>,
  facing: Readonly<Vector>,
): Plane<Vector> {
  const length = Math.sqrt(dot(facing, facing));
  if (!(length > 0 && length < Infinity)) {
    throw new HalfspaceError('invalid-argument', `A plane cannot face [${facing.join(', ')}].`);
  }
  const normal = facing.map((component) => component / length) as Vector;
  return { normal, distance: dot(normal, point) };
}

function dot(a: readonly number[], b: readonly number[]): number {
  return a[0] * b[0] + a[1] * b[1] + (a.length === 3 ? a[2] * b[2] : 0);
}
