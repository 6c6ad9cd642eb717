// Tools for painting in Quake's palette.

import { quakePalette, type Texture } from 'halfspace/bsp';
import { clamp, seededRandom } from 'halfspace/math';

/** Gives the palette index of a texel. */
export type Painter = (x: number, y: number) => number;

const PALETTE = quakePalette();
/** From here on colours glow in the dark, so only lamps, screens and the sky may use them. */
const FIRST_GLOWING = 224;
/** The last index is a hole in some textures, and is best left alone. */
const HOLE = 255;

/** A number from 0 to 1 that depends only on its arguments, which are whole numbers. */
export function noise(x: number, y = 0, seed = 0): number {
  return seededRandom(
    Math.imul(x, 73_856_093) ^ Math.imul(y, 19_349_663) ^ Math.imul(seed, 83_492_791),
  )();
}

/** Noise that varies gently between whole numbers, and repeats every `period` so that it tiles. */
export function smoothNoise(x: number, y: number, period: number): number {
  const ease = (value: number) => (value % 1) ** 2 * (3 - 2 * (value % 1));
  const at = (i: number, j: number) =>
    noise((Math.floor(x) + i) % period, (Math.floor(y) + j) % period, period);
  const row = (j: number) => at(0, j) + (at(1, j) - at(0, j)) * ease(x);
  return row(0) + (row(1) - row(0)) * ease(y);
}

/** The entry of a list that lies a fraction of the way along it. */
export function pick<Item>(items: Item[], fraction: number): Item {
  return items[clamp(Math.floor(fraction * items.length), 0, items.length - 1)];
}

/** The colour nearest to the mean of several. It glows only if most of them do. */
function mix(indices: number[]): number {
  if (indices.every((index) => index === indices[0])) return indices[0];
  const [red, green, blue] = [0, 1, 2].map(
    (channel) =>
      indices.reduce((sum, index) => sum + PALETTE[3 * index + channel], 0) / indices.length,
  );
  const glows = 2 * indices.filter((index) => index >= FIRST_GLOWING).length > indices.length;
  let nearest = 0;
  let least = Infinity;
  for (let index = glows ? FIRST_GLOWING : 0; index < (glows ? HOLE : FIRST_GLOWING); index++) {
    const at = 3 * index;
    const error =
      (PALETTE[at] - red) ** 2 + (PALETTE[at + 1] - green) ** 2 + (PALETTE[at + 2] - blue) ** 2;
    if (error < least) [nearest, least] = [index, error];
  }
  return nearest;
}

/** Smooths a painter's edges, by asking it about four points in each texel. */
export function smoothed(painter: Painter): Painter {
  return (x, y) =>
    mix([
      painter(x + 0.125, y + 0.375),
      painter(x + 0.625, y + 0.125),
      painter(x + 0.375, y + 0.875),
      painter(x + 0.875, y + 0.625),
    ]);
}

/** Paints a texture, and its three smaller copies. */
export function paintTexture(
  name: string,
  width: number,
  height: number,
  painter: Painter,
): Texture {
  const image = (step: number, texel: Painter) =>
    Uint8Array.from({ length: (width * height) / step ** 2 }, (_, i) =>
      texel(i % (width / step), Math.floor(i / (width / step))),
    );
  const mips = [image(1, painter)];
  for (const step of [2, 4, 8]) {
    const larger = mips.at(-1)!;
    const row = (2 * width) / step;
    const shrink: Painter = (x, y) =>
      mix([0, 1, row, row + 1].map((near) => larger[2 * (y * row + x) + near]));
    mips.push(image(step, shrink));
  }
  return { name, width, height, mips };
}
