import { heightfield, type Heightfield, type HeightfieldOptions } from 'halfspace/collision';
import type { Vec2 } from 'halfspace/math';

/** A field whose samples come from a formula in i and j. */
export function fieldOf(
  [width, length]: Vec2,
  height: (i: number, j: number) => number = () => 0,
  options: Partial<HeightfieldOptions> = {},
): Heightfield {
  const heights = Array.from({ length: width * length }, (_, at) =>
    height(at % width, Math.floor(at / width)),
  );
  return heightfield({ width, length, heights, ...options });
}
