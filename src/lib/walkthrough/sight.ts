// Straight lines through a level and over its grounds: for a camera, a shadow or a bot's feet.

import { fromQuake, toQuake, trace, type BrushEntity, type Level } from '../bsp/index.ts';
import type { Grounds } from '../grounds/grounds.ts';
import { raycast } from '../collision/index.ts';
import { v3, type Vec3 } from '../math/index.ts';
import { groundHeight } from './grounds.ts';

/** A level as it is seen: without the hulls' padding, and without props. */
export interface Scenery {
  /** The level. */
  level: Level;
  /** Its doors and the like. */
  entities: readonly BrushEntity[];
  /** The land round it. */
  grounds: Grounds | undefined;
}

/** Metres. No floor is sought further down. */
const LONGEST_DROP = 32;

/** How much of a line is clear of walls and terrain, from 0 to 1. */
export function clearFraction({ level, entities, grounds }: Scenery, from: Vec3, to: Vec3): number {
  const { fraction, startSolid } = trace(level, toQuake(from), toQuake(to), 0, entities);
  if (startSolid) return 0;
  const length = v3.distance(from, to);
  if (!grounds || length * fraction === 0) return fraction;
  const maxDistance = length * fraction;
  const hit = raycast(grounds.field, grounds, from, v3.subtract(to, from), { maxDistance });
  return hit ? hit.distance / length : fraction;
}

/** The height of the floor or the terrain under a point, or -Infinity if there is none. */
export function floorUnder({ level, entities, grounds }: Scenery, point: Vec3): number {
  const below = v3.add(point, [0, -LONGEST_DROP, 0]);
  const { end, fraction, startSolid } = trace(level, toQuake(point), toQuake(below), 0, entities);
  const floor = fraction < 1 && !startSolid ? fromQuake(end)[1] : -Infinity;
  return Math.max(floor, groundHeight(grounds, point[0], point[2]));
}
