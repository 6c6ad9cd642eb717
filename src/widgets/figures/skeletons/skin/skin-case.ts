import { createPose, localToWorld } from 'halfspace/animation';
import { m4, type Vec2, type Vec3 } from 'halfspace/math';
import { chainOf, flatTransform } from '../shared/flat.ts';

export interface SkinCase {
  vertex: Vec2;
  shoulder: number;
  elbow: number;
  /** The forearm's. The upper arm has the rest. */
  weight: number;
}

/** Node 0 is no bone, so that a bone's number is not its node's. */
function worldsOf(shoulder: number, elbow: number) {
  const chain = [
    flatTransform([0, 0]),
    flatTransform([1, 0], shoulder),
    flatTransform([1.5, 0], elbow),
  ];
  return localToWorld(createPose(chainOf(chain)));
}

/** The arguments of `skinVertex` for a case, and the matrices of the bind pose. */
export function riggingOf({ vertex, shoulder, elbow, weight }: SkinCase) {
  const binds = worldsOf(0, 0);
  const influences = [
    { bone: 1, weight },
    { bone: 0, weight: 1 - weight },
  ];
  return {
    inMesh: [...vertex, 0] as Vec3,
    influences: influences.filter((pull) => pull.weight > 0),
    bones: [1, 2].map((node) => ({ node, offsetMatrix: new Float32Array(m4.invert(binds[node])) })),
    worlds: worldsOf(shoulder, elbow),
    binds,
  };
}
