// How the pixels of a picture map to its world, for marks, handles and the pointer.

import { v3, type Vec2, type Vec3 } from 'halfspace/math';
import type { View } from '../../kit/view.ts';
import type { Lens } from '../kernel/protocol.ts';

/** A canvas stands whole in the middle of its stage. Its y runs down. */
export function canvasView([across, down]: Vec2, width: number, height: number): View {
  const scale = Math.min(width / across, height / down);
  const [left, top] = [(width - across * scale) / 2, (height - down * scale) / 2];
  return {
    width,
    height,
    scale,
    toScreen: ([x, y]) => [left + x * scale, top + y * scale],
    toWorld: ([x, y]) => [(x - left) / scale, (y - top) / scale],
  };
}

/** Gives NaN for a point behind the eye. */
function project(matrix: number[], [x, y, z]: Readonly<Vec3>): Vec3 {
  const row = (at: number) =>
    matrix[at] * x + matrix[at + 4] * y + matrix[at + 8] * z + matrix[at + 12];
  const w = row(3) > 0 ? row(3) : NaN;
  return [row(0) / w, row(1) / w, row(2) / w];
}

/** From -1 to 1, with y up. */
export const toClip = ([x, y]: Vec2, width: number, height: number): Vec2 => [
  (2 * x) / width - 1,
  1 - (2 * y) / height,
];

export function rayThrough({ worldFromClip }: Lens, [x, y]: Vec2) {
  const [origin, beyond] = [-1, 0].map((depth) => project(worldFromClip, [x, y, depth]));
  return { origin, direction: v3.normalize(v3.subtract(beyond, origin)) };
}

/** A handle slides in the plane that faces the eye. */
export function lensView(lens: Lens, width: number, height: number): View {
  return {
    width,
    height,
    scale: 1,
    toScreen(point) {
      const [x, y] = project(lens.clipFromWorld, point as Vec3);
      return [((x + 1) * width) / 2, ((1 - y) * height) / 2];
    },
    toWorld(pixel, near) {
      const [, , depth] = project(lens.clipFromWorld, near as Vec3);
      return project(lens.worldFromClip, [...toClip(pixel, width, height), depth]);
    },
  };
}
