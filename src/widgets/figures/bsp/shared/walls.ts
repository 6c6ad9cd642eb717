// Five free-standing walls, as upright polygons for the library to sort.

import { clipSegment, type Segment2d } from 'halfspace/collision';
import { growPolygonTree, type Piece, type PolygonTree } from 'halfspace/compiler';
import { planeThrough, v2, type Plane, type Vec2, type Vec3 } from 'halfspace/math';
import type { Tone } from '../../../kit/index.ts';

export interface Wall extends Piece {
  name: string;
}

export const TONE_OF: Record<string, Tone> = {
  A: 'blue',
  B: 'orange',
  C: 'green',
  D: 'purple',
  E: 'gold',
};

export function wall(name: string, from: Vec2, to: Vec2): Wall {
  const plane = planeThrough<Vec3>([...from, 0], [...v2.perpendicular(v2.subtract(to, from)), 0]);
  const corners: Vec3[] = [
    [...from, 0],
    [...to, 0],
    [...to, 1],
    [...from, 1],
  ];
  return { name, plane, corners };
}

export const WALLS = [
  wall('A', [-3, -1.5], [1, 2.5]),
  wall('B', [-4.2, -0.8], [-2.5, -0.3]),
  wall('C', [0.2, -0.9], [3.6, 0.4]),
  wall('D', [2.2, 1.5], [3, 3.3]),
  wall('E', [-3, 3], [-0.8, 2.2]),
];

/** Where a wall stands, from left to right. */
export const footOf = ({ corners }: Piece) =>
  corners
    .filter((corner) => corner[2] === 0)
    .map(([x, y]): Vec2 => [x, y])
    .sort((a, b) => a[0] - b[0]) as Segment2d;

export const middleOf = (piece: Piece) => v2.lerp(...footOf(piece), 0.5);

/** A whole wall has a letter, and the parts of one that was cut are numbered from the left. */
export function nameOf(piece: Wall, all: readonly Wall[]): string {
  const parts = all.filter(({ name }) => name === piece.name).map((part) => middleOf(part)[0]);
  if (parts.length === 1) return piece.name;
  return piece.name + (1 + parts.filter((x) => x < middleOf(piece)[0]).length);
}

/** The tree in which a wall that is earlier in `order` is always preferred as a splitter. */
export const treeInOrder = (order: string) =>
  growPolygonTree(WALLS.toSorted((a, b) => order.indexOf(a.name) - order.indexOf(b.name)))!;

export const lineOf = ({ normal: [x, y], distance }: Plane, sign = 1): Plane<Vec2> => ({
  normal: [sign * x, sign * y],
  distance: sign * distance,
});

/** Each node's line, as far as it runs within the node's own part of space. */
export function cutsOf(
  tree: PolygonTree<Wall> | null,
  limits: Plane<Vec2>[] = [],
): { splitter: Wall; ends: Segment2d }[] {
  if (!tree) return [];
  const [splitter] = tree.pieces;
  const foot = footOf(splitter);
  const along = v2.normalize(v2.subtract(foot[1], foot[0]));
  let ends: Segment2d = [v2.addScaled(foot[0], along, -20), v2.addScaled(foot[0], along, 20)];
  for (const limit of limits) ends = clipSegment(ends, limit) ?? foot;
  return [
    { splitter, ends },
    ...cutsOf(tree.front, [...limits, lineOf(tree.plane, -1)]),
    ...cutsOf(tree.back, [...limits, lineOf(tree.plane)]),
  ];
}
