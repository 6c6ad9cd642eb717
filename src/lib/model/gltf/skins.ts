import type { Primitive, Skin } from '@gltf-transform/core';
import type { Bone } from '../mesh.ts';
import { corrupt } from '../limits.ts';
import type { Context } from './context.ts';

const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
const BYTES_PER_BONE = 512;

/** A skin's inverse bind matrices. Every mesh that uses the skin shares these very arrays. */
export function readOffsetMatrices(context: Context, skin: Skin): Float32Array[] {
  const what = `skin ${context.numberOf(skin)}`;
  const joints = skin.listJoints();
  context.budget.spend(joints.length * BYTES_PER_BONE, what);
  const accessor = skin.getInverseBindMatrices();
  if (!accessor) return joints.map(() => new Float32Array(IDENTITY));

  if (accessor.getElementSize() !== 16 || accessor.getCount() < joints.length) {
    throw corrupt(
      `The ${joints.length} joints of ${what} do not each have an inverse bind matrix.`,
    );
  }
  const matrices = context.floats(accessor);
  return joints.map((_, joint) => matrices.slice(joint * 16, joint * 16 + 16));
}

/**
 * glTF lists the bones of each vertex, four to a set; a Scene lists the vertices of each bone.
 * Every weight is kept, and each vertex's weights are scaled to add up to 1.
 */
export function readBones(
  context: Context,
  primitive: Primitive,
  skin: Skin,
  offsetMatrices: Float32Array[],
  what: string,
): Bone[] {
  const count = primitive.getAttribute('POSITION')?.getCount() ?? 0;
  const bones = skin.listJoints().map((joint) => ({
    node: context.numberOf(joint),
    vertices: [] as number[],
    weights: [] as number[],
  }));
  const sets = readWeightSets(context, primitive, count, what);
  context.budget.spend((bones.length + 1) * BYTES_PER_BONE, what.toLowerCase());
  context.budget.spend(sets.length * count * 4 * 24, what.toLowerCase());
  if (sets.length === 0) return [];

  const pull = (joint: number, vertex: number, weight: number) => {
    const bone = bones[joint];
    if (!bone) throw corrupt(`${what} uses joint ${joint}, but its skin has ${bones.length}.`);
    bone.vertices.push(vertex);
    bone.weights.push(weight);
  };

  let weightless = 0;
  for (let vertex = 0; vertex < count; vertex++) {
    const first = vertex * 4;
    let total = 0;
    for (const { weights } of sets) {
      for (let at = first; at < first + 4; at++) total += Math.max(weights[at], 0);
    }
    for (const { joints, weights } of sets) {
      for (let at = first; at < first + 4; at++) {
        if (weights[at] > 0) pull(joints[at], vertex, weights[at] / total);
      }
    }
    if (total > 0) continue;
    // Left alone, the vertex would collapse to the origin.
    pull(sets[0].joints[first], vertex, 1);
    weightless++;
  }
  if (weightless > 0) {
    context.warn(`${what}: ${weightless} vertices have no weights, and follow their first joint.`);
  }

  return bones.map(({ node, vertices, weights }, joint) => ({
    node,
    offsetMatrix: offsetMatrices[joint],
    vertices: new Uint32Array(vertices),
    weights: new Float32Array(weights),
  }));
}

function readWeightSets(context: Context, primitive: Primitive, count: number, what: string) {
  const sets: { joints: Float32Array; weights: Float32Array }[] = [];
  for (let set = 0; count > 0; set++) {
    const joints = primitive.getAttribute(`JOINTS_${set}`);
    const weights = primitive.getAttribute(`WEIGHTS_${set}`);
    if (!joints || !weights) break;
    sets.push({
      joints: context.sized(joints, count, 4, `${what}: JOINTS_${set}`),
      weights: context.sized(weights, count, 4, `${what}: WEIGHTS_${set}`),
    });
  }
  return sets;
}
