// The two kinds of tree, each 1 high with the foot of its trunk at the origin.

import {
  BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  Float32BufferAttribute,
  IcosahedronGeometry,
} from 'three';
import type { Tree } from '../grounds/grounds.ts';
import { seededRandom, v3, type Vec3 } from '../math/index.ts';

export type TreeKind = Tree['kind'];

type Ball = [centre: Vec3, radius: number];

const CROWN: Ball[] = [
  [[0, 0.68, 0], 0.29],
  [[0.22, 0.52, 0.08], 0.2],
  [[-0.2, 0.55, 0.14], 0.2],
  [[-0.04, 0.5, -0.23], 0.19],
  [[0.07, 0.86, -0.07], 0.16],
];

/** A conifer's cones: the height of each one's skirt, its radius and its own height. */
const TIERS = [
  [0.2, 0.24, 0.34],
  [0.38, 0.19, 0.3],
  [0.55, 0.145, 0.27],
  [0.72, 0.095, 0.28],
];

const TRUNK = Array.from({ length: 12 }, (_, i): Ball => [[0, 0.03 * i, 0], 0.035]);

/** Balls that cast about the same shadow as each kind. */
export const SHADOW_BALLS: Record<TreeKind, Ball[]> = {
  broadleaf: [...TRUNK, ...CROWN],
  conifer: [
    ...TRUNK,
    ...Array.from({ length: 9 }, (_, i): Ball => [[0, 0.32 + 0.08 * i, 0], 0.18 - 0.019 * i]),
  ],
};

/** Flat facets. `foliage` is 0 on the trunk, and on the crown it is how much sky a facet sees. */
export function treeGeometry(kind: TreeKind): BufferGeometry {
  const trunk = new CylinderGeometry(0.018, 0.037, 0.6, 6, 1, true).translate(0, 0.25, 0);
  const crown =
    kind === 'conifer'
      ? TIERS.map(([skirt, radius, height], i) =>
          new ConeGeometry(radius, height, 7).rotateY(i).translate(0, skirt + height / 2, 0),
        )
      : CROWN.map(([centre, radius], i) =>
          new IcosahedronGeometry(radius, i === 0 ? 1 : 0)
            .rotateX(i)
            .rotateY(2 * i)
            .scale(1.05, 0.92, 1.05)
            .translate(...centre),
        );

  const positions: number[] = [];
  const foliage: number[] = [];
  for (const part of [trunk, ...crown]) {
    const corners = (part.index ? part.toNonIndexed() : part).getAttribute('position');
    for (let i = 0; i < corners.count; i++) {
      const corner: Vec3 = [corners.getX(i), corners.getY(i), corners.getZ(i)];
      positions.push(...(part === trunk ? corner : roughened(corner)));
      foliage.push(part === trunk ? 0 : 0.65 + 0.5 * corner[1]);
    }
  }
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('foliage', new Float32BufferAttribute(foliage, 1));
  geometry.computeVertexNormals();
  return geometry;
}

/** A corner's nudge depends only on where it is, so the facets that share it stay joined. */
function roughened(corner: Vec3): Vec3 {
  const random = seededRandom(Math.round(v3.dot(corner, [311, 577, 859])));
  return v3.addScaled(corner, [random() - 0.5, random() - 0.5, random() - 0.5], 0.035);
}
