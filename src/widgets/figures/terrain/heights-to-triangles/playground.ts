// The land that the reader sculpts, and the things that roll on it.

import { box, capsule, heightAt, heightfield, sphere, type Heightfield } from 'halfspace/collision';
import { clamp, rotationAbout, v2, type Vec2 } from 'halfspace/math';
import { World } from 'halfspace/physics';

export const SIDE = 41;
/** In samples. */
export const BRUSH_RADIUS = 5;
const SHAPES = [sphere(0.45), box([0.38, 0.38, 0.38]), sphere(0.45), capsule(0.3, 0.35)];

const placeOf = (index: number): Vec2 => [index % SIDE, Math.floor(index / SIDE)];

/** A bowl with two hills in it. */
export const FIRST_HEIGHTS = Array.from({ length: SIDE * SIDE }, (_, index) => {
  const from = (middle: Vec2) => v2.distance(placeOf(index), middle);
  const hill = (middle: Vec2, radius: number) => Math.exp(-((from(middle) / radius) ** 2));
  const bowl = 110 * (1 - hill([20, 22], 21) ** 1.5);
  return Math.round(20 + bowl + 165 * hill([12, 12], 6) + 105 * hill([30, 17], 5));
});

export const emptyLand = () =>
  heightfield({
    width: SIDE,
    length: SIDE,
    heights: new Uint8Array(SIDE * SIDE),
    heightScale: 6.5 / 255,
    scale: [0.4, 1, 0.4],
  });

/** One dab of a soft round brush. */
export function dab(heights: number[], at: Vec2, amount: number): number[] {
  return heights.map((height, index) => {
    const weight = Math.max(0, 1 - (v2.distance(placeOf(index), at) / BRUSH_RADIUS) ** 2) ** 2;
    return clamp(Math.round(height + amount * weight), 0, 255);
  });
}

/** A new world, with a dozen things held a little above the land. */
export function scatter(land: Heightfield) {
  const world = new World();
  world.add({ shape: land });
  const things = Array.from({ length: 12 }, (_, index) => {
    const [x, z] = v2.rotate([1.5 + 0.33 * index, 0], 2.4 * index);
    const shape = SHAPES[index % SHAPES.length];
    const rotation = rotationAbout([0.6, 0, 0.8], index);
    return {
      shape,
      body: world.add({ shape, rotation, position: [x, heightAt(land, x, z)! + 1.2, z] }),
    };
  });
  return { world, things, owed: 0 };
}
