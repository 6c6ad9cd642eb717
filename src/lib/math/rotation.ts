import { quat } from 'gl-matrix';
import type { Quat, Vec3 } from './types.ts';
import { normalize } from './v3.ts';

/** A turn of `angle` radians about `axis`, anticlockwise when the axis points at you. */
export function rotationAbout(axis: Readonly<Vec3>, angle: number): Quat {
  return quat.setAxisAngle([0, 0, 0, 1], normalize(axis), angle) as Quat;
}
