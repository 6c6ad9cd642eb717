// Frusta and boxes for a view from above.

import { planeThrough, v2, type Aabb, type Frustum, type Vec2, type Vec3 } from 'halfspace/math';

export const EYE: Vec3 = [0, 0, 0];

export const boxAround = (centre: Vec2, half: Vec2): Aabb => ({
  min: [...v2.subtract(centre, half), -1],
  max: [...v2.add(centre, half), 1],
});

/** Half of the angle of view. */
export const HALF = Math.PI / 4;

/** Just the left and the right plane. */
export const frustumAt = (eye: Vec3, heading: number): Frustum =>
  [-1, 1].map((side) =>
    planeThrough(eye, [...v2.rotate([1, 0], heading + side * (HALF - Math.PI / 2)), 0]),
  );
