// A level's nodes and leaves are objects, scattered through memory. A walk through ten thousand of
// them on every frame spends its time waiting for each to be fetched. So what it needs most is
// copied into arrays.

import type { Vec3 } from '../math/types.ts';
import type { Level } from './level.ts';

/** What `planesThatCut` gives for a box that is out of view. */
export const OUTSIDE = -1;

export class FlatTree {
  /** For each node, its front child and then its back child. */
  readonly children: Int32Array;
  /** The faces of all the leaves, end to end. */
  readonly faces: Uint32Array;
  /** Where each leaf's faces begin, and one last entry for where they all end. */
  readonly firstFace: Uint32Array;
  /** The world's leaves but the solid one, in such an order that each node's are side by side. */
  readonly leaves: Uint32Array;
  /** For each node, where its leaves begin in that list, and then where they end. */
  readonly spans: Uint32Array;
  /** For each node, its plane: the normal, and then the distance. */
  readonly #planes: Float64Array;
  /**
   * The middle and the half size of each box: the leaves', last first, and then the nodes'. A file
   * holds them in 32 bits or fewer, and the smaller they are, the fewer fetches a walk waits for.
   */
  readonly #boxes: Float32Array;
  readonly #leafCount: number;

  constructor({ nodes, leaves, planes, models }: Level) {
    this.children = new Int32Array(2 * nodes.length);
    this.#planes = new Float64Array(4 * nodes.length);
    for (const [node, { plane, front, back }] of nodes.entries()) {
      this.children[2 * node] = front;
      this.children[2 * node + 1] = back;
      this.#planes.set(planes[plane].normal, 4 * node);
      this.#planes[4 * node + 3] = planes[plane].distance;
    }

    const inOrder: number[] = [];
    this.spans = new Uint32Array(2 * nodes.length);
    const waiting = [{ child: models[0].roots[0], isDone: false }];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const { child, isDone } = next;
      if (child < -1) inOrder.push(~child);
      if (child < 0) continue;
      this.spans[2 * child + Number(isDone)] = inOrder.length;
      if (isDone) continue;
      const { front, back } = nodes[child];
      waiting.push({ child, isDone: true }, { child: back, isDone }, { child: front, isDone });
    }
    this.leaves = Uint32Array.from(inOrder);

    this.#leafCount = leaves.length;
    this.#boxes = new Float32Array(6 * (leaves.length + nodes.length));
    for (const [index, { bounds }] of [...leaves.toReversed(), ...nodes].entries()) {
      for (let axis = 0; axis < 3; axis++) {
        this.#boxes[6 * index + axis] = (bounds.max[axis] + bounds.min[axis]) / 2;
        this.#boxes[6 * index + 3 + axis] = (bounds.max[axis] - bounds.min[axis]) / 2;
      }
    }

    this.firstFace = new Uint32Array(leaves.length + 1);
    for (const [leaf, { faces }] of leaves.entries()) {
      this.firstFace[leaf + 1] = this.firstFace[leaf] + faces.length;
    }
    this.faces = new Uint32Array(this.firstFace[leaves.length]);
    for (const [leaf, { faces }] of leaves.entries()) this.faces.set(faces, this.firstFace[leaf]);
  }

  /** 0 if a point is in front of a node's plane, and otherwise 1: an offset into `children`. */
  sideOf(node: number, point: Readonly<Vec3>): number {
    const planes = this.#planes;
    const at = 4 * node;
    const along = planes[at] * point[0] + planes[at + 1] * point[1] + planes[at + 2] * point[2];
    return along > planes[at + 3] ? 0 : 1;
  }

  /**
   * Of the planes in a mask, those that pass through the box of a node or a leaf; or `OUTSIDE` if it
   * is behind one. It is `sideOfBox`, for many planes.
   *
   * @param planes - Four numbers each, as the nodes' are.
   */
  planesThatCut(child: number, planes: Float64Array, mask: number): number {
    const boxes = this.#boxes;
    const box = 6 * (this.#leafCount + child);
    let cutting = 0;
    for (let left = mask; left !== 0; left &= left - 1) {
      const bit = left & -left;
      const at = 4 * (31 - Math.clz32(bit));
      const x = planes[at];
      const y = planes[at + 1];
      const z = planes[at + 2];
      const height = x * boxes[box] + y * boxes[box + 1] + z * boxes[box + 2] - planes[at + 3];
      const reach =
        Math.abs(x) * boxes[box + 3] + Math.abs(y) * boxes[box + 4] + Math.abs(z) * boxes[box + 5];
      if (height < -reach) return OUTSIDE;
      if (height <= reach) cutting |= bit;
    }
    return cutting;
  }
}
