import { vertexInfluences, type Bone } from 'halfspace/model';

export interface BoneList {
  vertices: number[];
  weights: number[];
}

export interface Slots {
  joints: ArrayLike<number>;
  weights: ArrayLike<number>;
}

export const SLOTS = 4;

/** The library's lists of influences, each padded to four slots. */
export function toSlots(lists: BoneList[], vertexCount: number): Slots {
  const bones = lists.map(({ vertices, weights }, node): Bone => ({
    node,
    offsetMatrix: new Float32Array(16),
    vertices: new Uint32Array(vertices),
    weights: new Float32Array(weights),
  }));
  const slots = vertexInfluences({ bones, positions: new Float32Array(3 * vertexCount) }).flatMap(
    (pulls) => Array.from({ length: SLOTS }, (_, slot) => pulls[slot] ?? { bone: 0, weight: 0 }),
  );
  return { joints: slots.map(({ bone }) => bone), weights: slots.map(({ weight }) => weight) };
}

/** What a vertex's slots hold, in words that do not depend on their order. */
export function pullsOn({ joints, weights }: Slots, vertex: number): string {
  const slots = Array.from({ length: SLOTS }, (_, slot) => vertex * SLOTS + slot);
  const used = slots
    .filter((at) => weights[at] !== 0)
    .map((at) => `${Number(Number(weights[at]).toFixed(4))} of bone ${joints[at]}`);
  return used.sort().join(', ') || 'nothing';
}
