// The textures of a plan's building, each a function from a texel to an index in Quake's palette.
// They repeat with the grid, so that a picture or a screen needs no aligning.

import type { Texture } from '../../bsp/level.ts';
import { quakePalette } from '../../bsp/palette.ts';
import { writeWad } from '../../bsp/wad.ts';
import { seededRandom } from '../../math/random.ts';

type Painter = (x: number, y: number) => number;
type Design = [width: number, height: number, unitsPerTexel: number, painter: Painter];

// Greys and wood get lighter as the index rises; sage and stone get darker.
const [CHARCOAL, WHITE, BLUE, RED, GOLD, WOOD, STONE, SAGE] = [3, 15, 46, 105, 108, 127, 160, 176];
const GLOWING = { amber: 238, blue: 244, paleBlue: 245, ice: 246, cream: 253, white: 254 };

/** A whole number below `count` that depends only on the others. */
const dice = (count: number, x: number, y = 0) =>
  Math.floor(count * seededRandom(x * 7919 + y * 104_729)());

const flat = (colour: number, scale = 1): Design => [16, 16, scale, () => colour];

/** One storey tall: a skirting board, painted panelling, a rail, and then plaster. */
function wall(colour: number, groove: number): Design {
  const painter: Painter = (x, y) => {
    const height = 127 - y;
    if (height < 4 || height > 32) return WHITE;
    if (height > 30) return WOOD - 3;
    return x % 8 === 0 ? groove : colour;
  };
  return [16, 128, 1, painter];
}

function planks(lightest: number): Design {
  const painter: Painter = (x, y) => {
    const along = (x + 40 * (y >> 3)) % 128;
    const shade = lightest - dice(2, y >> 3, 5);
    return y % 8 === 0 || along === 0 ? lightest - 3 : shade - Number(dice(7, along >> 4, y) === 0);
  };
  return [128, 64, 0.5, painter];
}

const tiles: Painter = (x, y) => {
  if (x % 32 === 0 || y % 32 === 0) return STONE + 2;
  return (x ^ y) & 32 ? STONE : WHITE - 1;
};

/** Shelves 16 units apart. The bookcase's sides cover the 14th unit on each side of the origin. */
const books: Painter = (x, y) => {
  if (y % 32 >= 28 || Math.abs(x - 32) < 6) return WOOD - 3;
  const book = Math.floor(x / 3);
  if (y % 32 < 4 + dice(9, book, y >> 5)) return WOOD - 12;
  return [SAGE, RED, BLUE, GOLD, WHITE - 2, SAGE + 4, RED - 2][dice(7, book, 9 + (y >> 5))];
};

/** Lines of text. A screen is centred on a corner of the grid, from 26 to 37 units up. */
const screen: Painter = (x, y) => {
  const [across, down] = [(x + 16) % 32, (y + 10) % 32];
  if (across < 1 || across > 30 || down < 1 || down > 20) return CHARCOAL - 2;
  const isText = down % 3 === 0 && across > 3 && across < 12 + dice(16, down);
  return isText ? [GLOWING.blue, GLOWING.amber, GLOWING.ice][dice(3, across >> 3, down)] : 36;
};

/** A painter for the middle of a square's wall, in units to the side and up from eye level. */
function hung(painter: Painter): Design {
  return [128, 128, 0.5, (x, y) => painter((x - 63.5) / 2, (63.5 - ((y + 64) % 128)) / 2)];
}

/** A sun that sets behind two hills. */
const print: Painter = (x, y) => {
  const edge = Math.max(Math.abs(x), Math.abs(y));
  if (edge > 12) return edge > 15 ? CHARCOAL : WHITE;
  if (y < -5 - x / 3) return SAGE + 4;
  if (y < -2 + x / 4) return SAGE;
  return Math.hypot(x + 3, y - 2) < 6 ? RED : GOLD + 1;
};

/** A circle, a box, and the line that separates them. */
const chalkboard: Painter = (x, y) => {
  if (Math.abs(x) > 24.5 || Math.abs(y) > 14.5) return WOOD - 3;
  const distances = [
    Math.hypot(x + 12, y - 1) - 7,
    Math.max(Math.abs(x - 13), Math.abs(y + 2)) - 6,
    Math.abs(y) < 11 ? x - y / 4 : Infinity,
  ];
  return distances.some((distance) => Math.abs(distance) < 0.4) ? WHITE : SAGE + 7;
};

/** The left half is clouds, in which 0 is clear. They drift over the right half. */
const sky: Painter = (x, y) => {
  if (x >= 128) return GLOWING.blue;
  const wave = (across: number, down: number, phase: number) =>
    Math.sin(((across * x + down * y) * Math.PI) / 64 + phase);
  const cloud = wave(1, 2, 0) + wave(2, -1, 1) + 0.6 * wave(3, 4, 2) + 0.4 * wave(7, -5, 3);
  return cloud < 0.7
    ? 0
    : [GLOWING.paleBlue, GLOWING.ice, GLOWING.white][Math.min(2, Math.floor(2 * cloud - 1.4))];
};

const DESIGNS: Record<string, Design> = {
  plaster: flat(WHITE),
  oak: flat(WOOD - 4),
  birch: flat(WOOD - 1),
  steel: flat(CHARCOAL + 1),
  cloth_red: flat(RED),
  cloth_gold: flat(GOLD),
  glow: flat(GLOWING.cream),
  riser: [16, 16, 0.5, (_, y) => (y < 3 ? WOOD - 6 : WHITE)],
  wall_hall: wall(SAGE, SAGE + 1),
  wall_classroom: wall(GOLD, GOLD - 1),
  wall_computers: wall(BLUE + 1, BLUE),
  wall_library: wall(RED, RED - 1),
  floor_hall: [64, 64, 1, tiles],
  floor_classroom: planks(WOOD),
  floor_computers: [32, 32, 1, (x, y) => BLUE - 1 - Number((x ^ y) & 16 ? x % 2 : y % 2)],
  floor_library: planks(WOOD - 3),
  books: [64, 128, 0.5, books],
  screen: [32, 32, 0.5, screen],
  print: hung(print),
  chalkboard: hung(chalkboard),
  sky_plan: [256, 128, 1, sky],
};

export const unitsPerTexel = (texture: string) => DESIGNS[texture]?.[2] ?? 1;

/** Half the size. Of each four texels it keeps the one nearest their mean, so no new colour glows. */
function halved(image: Uint8Array, width: number, palette: Uint8Array): Uint8Array {
  const brightness = (index: number) =>
    palette[3 * index] + palette[3 * index + 1] + palette[3 * index + 2];
  return Uint8Array.from({ length: image.length / 4 }, (_, i) => {
    const at = 2 * (i % (width / 2)) + 2 * width * Math.floor(i / (width / 2));
    const four = [image[at], image[at + 1], image[at + width], image[at + width + 1]];
    const mean = four.reduce((sum, index) => sum + brightness(index), 0) / 4;
    const error = (index: number) => Math.abs(brightness(index) - mean);
    return four.reduce((best, index) => (error(index) < error(best) ? index : best));
  });
}

/** The bytes of the .wad file that holds every texture that {@link planToMap} names. */
export function planWad(): Uint8Array {
  const palette = quakePalette();
  const textures = Object.entries(DESIGNS).map(([name, [width, height, , painter]]): Texture => {
    const texel = (_: unknown, i: number) => painter(i % width, Math.floor(i / width));
    const mips: Uint8Array[] = [Uint8Array.from({ length: width * height }, texel)];
    for (const step of [1, 2, 4]) mips.push(halved(mips.at(-1)!, width / step, palette));
    return { name, width, height, mips };
  });
  return writeWad(textures);
}
