// How wide the grounds are, and what lies under a point.

import { fromQuake, toQuake, trace, type Level } from '../bsp/index.ts';
import type { Grounds } from './grounds.ts';
import { heightAt } from '../collision/index.ts';
import { v3, type Vec2, type Vec3 } from '../math/index.ts';

/** The surface under a point. */
export interface Floor {
  height: number;
  normal: Vec3;
  isTerrain: boolean;
}

/** In metres: how far down to look, and the step over which a slope is measured. */
const DEEPEST = 64;
const STRIDE = 0.25;

/** Along x and along z. */
export function sizeOf({ field }: Grounds): Vec2 {
  return [(field.width - 1) * field.scale[0], (field.length - 1) * field.scale[2]];
}

/** The terrain's height in the world. Beyond its edge, it is that of the edge. */
export function terrainHeight(grounds: Grounds, x: number, z: number): number {
  const [across, along] = sizeOf(grounds);
  const within = (offset: number, side: number) => Math.max(-side / 2, Math.min(side / 2, offset));
  const [middleX, base, middleZ] = grounds.position;
  return (
    base + (heightAt(grounds.field, within(x - middleX, across), within(z - middleZ, along)) ?? 0)
  );
}

/** The level's floor or the terrain, whichever is higher. */
export function floorUnder(
  level: Level,
  grounds: Grounds | undefined,
  [x, y, z]: Readonly<Vec3>,
): Floor {
  const hit = trace(level, toQuake([x, y + STRIDE, z]), toQuake([x, y - DEEPEST, z]));
  const height = fromQuake(hit.end)[1];
  const ground = grounds ? terrainHeight(grounds, x, z) : -Infinity;
  if (!grounds || height > ground) {
    const isFound = hit.fraction < 1 && !hit.startSolid;
    return {
      height,
      normal: isFound ? v3.normalize(fromQuake(hit.normal)) : [0, 1, 0],
      isTerrain: false,
    };
  }
  const east = terrainHeight(grounds, x + STRIDE, z) - ground;
  const south = terrainHeight(grounds, x, z + STRIDE) - ground;
  return { height: ground, normal: v3.normalize([-east, STRIDE, -south]), isTerrain: true };
}
