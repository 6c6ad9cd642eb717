import type { Vec3 } from '../../math/index.ts';

/** Where a ray meets a shape. */
export interface RayHit {
  /** From the ray's origin, in metres, whatever the length of its direction. */
  distance: number;
  /** The surface's normal there: unit length, in world space, and facing the ray. */
  normal: Vec3;
}
