// A floor strewn with planks, seen from above. They are real boxes, all at one height.

import { box, placePolyhedron, type Box, type PlacedShape } from 'halfspace/collision';
import { rotationAbout, seededRandom, type Aabb, type Vec2 } from 'halfspace/math';

export interface Plank extends PlacedShape {
  shape: Box;
}

export function plank([x, y]: Vec2, angle: number, halfLength: number, halfWidth: number): Plank {
  return {
    shape: box([halfLength, halfWidth, 0.05]),
    position: [x, y, 0],
    rotation: rotationAbout([0, 0, 1], angle),
  };
}

/** Planks at random within `reach` of the origin. A greater count adds to the same first ones. */
export function scatter(count: number, [reachX, reachY]: Vec2, seed = 5): Plank[] {
  const random = seededRandom(seed);
  const spread = (reach: number) => (2 * random() - 1) * reach;
  return Array.from({ length: count }, () =>
    plank(
      [spread(reachX), spread(reachY)],
      spread(Math.PI),
      0.22 + 0.28 * random(),
      0.08 + 0.07 * random(),
    ),
  );
}

export const fromAbove = ([x, y]: readonly number[]): Vec2 => [x, y];

const TOP_FACE = 4;

export function outlineOf(body: Plank): Vec2[] {
  const { vertices, faces } = placePolyhedron(body.shape, body);
  return faces[TOP_FACE].vertices.map((index) => fromAbove(vertices[index]));
}

export const cornersOf = ({ min, max }: Aabb): Vec2[] => [
  [min[0], min[1]],
  [max[0], min[1]],
  [max[0], max[1]],
  [min[0], max[1]],
];
