// Where to look, and from how far, to have all of a level on the stage however it is turned.

import { fromQuake, UNITS_PER_METRE, type Level } from 'halfspace/bsp';
import { aabbOfPoints, v3, type Aabb, type Vec3 } from 'halfspace/math';

/** In perspective, a ball looks a little wider than its radius. */
const MARGIN = 1.02;

/** A ball, in metres, round some boxes in the level's own frame. */
export function framingAround(boxes: readonly Aabb[]): { target: Vec3; radius: number } {
  if (boxes.length === 0) return { target: [0, 0, 0], radius: 1 };
  const whole = aabbOfPoints(boxes.flatMap(({ min, max }) => [min, max]));
  const middle = v3.lerp(whole.min, whole.max, 0.5);
  let reach = 0;
  for (const { min, max } of boxes) {
    const toFarCorner = middle.map((at, axis) => Math.max(at - min[axis], max[axis] - at));
    reach = Math.max(reach, Math.hypot(...toFarCorner));
  }
  return { target: fromQuake(middle), radius: MARGIN * Math.max(1, reach / UNITS_PER_METRE) };
}

/** A level's world, with any points that must be in view too. */
export function framingOf(level: Level, points: readonly Vec3[] = []) {
  return framingAround([level.models[0].bounds, ...points.map((at) => ({ min: at, max: at }))]);
}
