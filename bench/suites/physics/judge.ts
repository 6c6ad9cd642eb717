// One judge for every engine. It sees only the poses that an engine reports, and measures them
// against the scene's exact shapes, so no engine's own idea of a contact counts.

import { AabbTree, boundingBox, raycast, separation } from '../../../dist/collision/index.js';
import { triangle, type ConvexShape, type Placement } from '../../../dist/collision/index.js';
import { v3, type Vec3 } from '../../../dist/math/index.js';
import { ourShape } from './engines/halfspace.ts';
import { triangulate } from './ground.ts';
import type { Recording } from './recording.ts';
import { convertShapes, type Body, type Pose, type Scene } from './scene.ts';

/** In millimetres. */
export type Verdict = {
  /** The mean, over the bodies, of each one's deepest overlap at the end. */
  penetration: number;
  /** The deepest overlap of any body, whenever poses were read. It includes the impacts. */
  deepest: number;
  /** How far the median body moved while it should have been still. */
  drift: number;
};

interface Piece extends Placement {
  shape: ConvexShape;
}

const millimetres = (metres: number) => Number((1000 * metres).toFixed(3));
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
const greatest = (values: number[]) => values.reduce((most, value) => Math.max(most, value), 0);

const boundsOf = (piece: Piece) => boundingBox(piece.shape, piece);
const overlap = (a: Piece, b: Piece) => Math.max(0, -separation(a.shape, a, b.shape, b).distance);

function convexPieces({ shape, ...pose }: Body): Piece[] {
  if (shape.type !== 'heightfield' && shape.type !== 'mesh') {
    return [{ ...pose, shape: ourShape(shape) as ConvexShape }];
  }
  const { positions, indices } = shape.type === 'mesh' ? shape : triangulate(shape);
  const corner = (at: number) => [0, 1, 2].map((axis) => positions[3 * indices[at] + axis]) as Vec3;
  return Array.from({ length: indices.length / 3 }, (_, face) => ({
    ...pose,
    shape: triangle(corner(3 * face), corner(3 * face + 1), corner(3 * face + 2)),
  }));
}

/** Gives a function from the bodies' poses to how deeply each body lies in anything else. */
function depthGauge(scene: Scene): (poses: Pose[]) => number[] {
  const shapes = convertShapes({ ...scene, scenery: [] }, ourShape);
  const scenery = scene.scenery.flatMap(convexPieces);
  const sceneryTree = new AabbTree(scenery.map(boundsOf));
  return (poses) => {
    const bodies = poses.map((pose, index) => ({
      ...pose,
      shape: shapes.get(scene.bodies[index].shape) as ConvexShape,
    }));
    const bounds = bodies.map(boundsOf);
    const depths = bodies.map((body, index) =>
      greatest(sceneryTree.query(bounds[index]).map((piece) => overlap(body, scenery[piece]))),
    );
    for (const pair of new AabbTree(bounds).pairs()) {
      const depth = overlap(bodies[pair[0]], bodies[pair[1]]);
      for (const index of pair) depths[index] = Math.max(depths[index], depth);
    }
    return depths;
  };
}

/** The median, since in a heap a few bodies are still truly tumbling. */
function drift(scene: Scene, { poses }: Recording): number {
  const before = poses.get(scene.stillAfter)!;
  const after = poses.get(scene.steps)!;
  const moves = before.map(({ position }, index) => v3.distance(position, after[index].position));
  // With no damping, a ball is right to roll on.
  return median(moves.filter((_, index) => scene.bodies[index].shape.type !== 'sphere'));
}

export function judgeOf(scene: Scene): (recording: Recording) => Verdict {
  const depths = depthGauge(scene);
  return (recording) => ({
    penetration: millimetres(mean(depths(recording.poses.get(scene.steps)!))),
    deepest: millimetres(greatest([...recording.poses.values()].flatMap(depths))),
    drift: millimetres(drift(scene, recording)),
  });
}

/** How many bodies end with no scenery under them: they have fallen through it, or off it. */
export function countLost(scene: Scene, { poses }: Recording): number {
  const scenery = scene.scenery.map((body) => ({ ...body, shape: ourShape(body.shape) }));
  const isAboveScenery = ({ position }: Pose) =>
    position.every(Number.isFinite) &&
    scenery.some((body) => raycast(body.shape, body, position, [0, -1, 0]));
  return poses.get(scene.steps)!.filter((pose) => !isAboveScenery(pose)).length;
}
