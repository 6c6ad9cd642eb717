// The two sums that the graphics card does for each pixel of a face.

import type { Vec2, Vec3 } from '../math/types.ts';
import { dot } from '../math/v3.ts';
import type { TextureMapping } from './level.ts';

/** The smallest of the four sizes that a level stores of each texture. */
const LAST_MIP = 3;

/** The column and row of the texel that a point shows. The texture repeats without end. */
export function texelAt(
  point: Readonly<Vec3>,
  mapping: Pick<TextureMapping, 's' | 'sOffset' | 't' | 'tOffset'>,
  size: { width: number; height: number },
): Vec2 {
  const s = Math.floor(dot(point, mapping.s) + mapping.sOffset);
  const t = Math.floor(dot(point, mapping.t) + mapping.tOffset);
  return [
    s - size.width * Math.floor(s / size.width),
    t - size.height * Math.floor(t / size.height),
  ];
}

/**
 * Which of a texture's four stored sizes to draw with: the one whose texels are nearest in size to
 * a pixel, by ratio.
 *
 * @param texelsPerPixel - How many full-size texels lie between one pixel and the next.
 */
export function mipLevelFor(texelsPerPixel: number): number {
  return Math.max(0, Math.min(LAST_MIP, Math.round(Math.log2(texelsPerPixel))));
}
