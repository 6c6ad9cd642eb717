import { LOCAL_SIZE, MATRIX_SIZE, POSITION, ROTATION, SCALE } from './layout.ts';
import type { Pose } from './pose.ts';

const IDENTITY = Float64Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);

// #region worldMatrices
/**
 * Multiplies a pose down the tree: `worldFromNode = worldFromParent × parentFromNode`.
 *
 * A matrix is four columns: the node's x, y and z axes, and its origin. For each node, parents
 * first:
 * 1. Turn its quaternion into three axes, and stretch them by its scale.
 * 2. Express those axes, and its position, in terms of the parent's columns.
 *
 * @param out - Sixteen numbers for each node, column-major.
 */
export function worldMatrices(pose: Pose, out: Float64Array): Float64Array {
  const { locals } = pose;
  const { order, parents } = pose.rig;

  for (let step = 0; step < order.length; step++) {
    const node = order[step];
    const local = node * LOCAL_SIZE;
    const x = locals[local + ROTATION];
    const y = locals[local + ROTATION + 1];
    const z = locals[local + ROTATION + 2];
    const w = locals[local + ROTATION + 3];
    const scaleX = locals[local + SCALE];
    const scaleY = locals[local + SCALE + 1];
    const scaleZ = locals[local + SCALE + 2];

    // `xy` is the y part of the node's x axis, and so on.
    const xx = scaleX * (1 - 2 * (y * y + z * z));
    const xy = scaleX * 2 * (x * y + z * w);
    const xz = scaleX * 2 * (x * z - y * w);
    const yx = scaleY * 2 * (x * y - z * w);
    const yy = scaleY * (1 - 2 * (x * x + z * z));
    const yz = scaleY * 2 * (y * z + x * w);
    const zx = scaleZ * 2 * (x * z + y * w);
    const zy = scaleZ * 2 * (y * z - x * w);
    const zz = scaleZ * (1 - 2 * (x * x + y * y));
    const originX = locals[local + POSITION];
    const originY = locals[local + POSITION + 1];
    const originZ = locals[local + POSITION + 2];

    const isRoot = parents[node] === -1;
    const above = isRoot ? IDENTITY : out;
    const parent = isRoot ? 0 : parents[node] * MATRIX_SIZE;
    const at = node * MATRIX_SIZE;
    for (let row = 0; row < 3; row++) {
      const alongX = above[parent + row];
      const alongY = above[parent + 4 + row];
      const alongZ = above[parent + 8 + row];
      out[at + row] = alongX * xx + alongY * xy + alongZ * xz;
      out[at + 4 + row] = alongX * yx + alongY * yy + alongZ * yz;
      out[at + 8 + row] = alongX * zx + alongY * zy + alongZ * zz;
      out[at + 12 + row] =
        alongX * originX + alongY * originY + alongZ * originZ + above[parent + 12 + row];
    }
    // The bottom row is always 0, 0, 0, 1, and a new array already holds the zeros.
    out[at + 15] = 1;
  }
  return out;
}
// #endregion
