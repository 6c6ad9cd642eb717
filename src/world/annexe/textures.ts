// Every texture of the building, as a function from a texel to an index in Quake's palette.
// The palette was made for dungeons, so these keep to the light end of each of its ramps.

import { seededRandom, type Vec2 } from 'halfspace/math';
import { distanceToLine, distanceToWord } from '../kit/lettering.ts';
import {
  BLUE,
  CHARCOAL,
  GLOWING,
  MUSTARD,
  TEAL,
  TERRACOTTA,
  WHITE,
  WOOD,
} from '../kit/materials.ts';
import { material, plain, type Material, type Materials } from '../kit/materials.ts';
import { noise, pick, smoothed, smoothNoise, type Painter } from '../kit/painting.ts';

/** Streaks along x, one shade darker than `base`. */
function grain(base: number, x: number, y: number): number {
  return base - Number(noise(Math.floor((x + 32 * noise(y)) / 16) % 4, y, 1) > 0.8);
}

const boards: Painter = (x, y) => {
  const row = y >> 3;
  const along = (x + 48 * row) % 128;
  const base = WOOD - pick([0, 1, 1, 2], noise(row, 0, 2));
  return y % 8 === 0 || along === 0 ? base - 2 : grain(base, x, y);
};

/** Pale squares, with a small teal diamond where four meet. */
const tiles: Painter = (x, y) => {
  const fromCorner = Math.min(x % 64, 64 - (x % 64)) + Math.min(y % 64, 64 - (y % 64));
  if (fromCorner < 7) return TEAL;
  if (x % 64 === 0 || y % 64 === 0) return 163;
  return (x ^ y) & 64 ? 160 : 161;
};

/** A metre of boarding, between an oak rail and a white skirting board. */
const dado = (colour: number, groove: number) =>
  material(16, 64, 0.5, (x, y) => {
    if (y < 4) return WOOD - [1, 2, 2, 4][y];
    if (y >= 54) return y === 56 ? WHITE - 3 : WHITE;
    return x === 0 || y === 4 ? groove : colour;
  });

const brick: Painter = (x, y) => {
  const row = y >> 2;
  const along = (x + 8 * (row % 2)) % 64;
  if (y % 4 === 0 || along % 16 === 0) return 162;
  return pick([122, 123, 123, 124, TERRACOTTA], noise(along >> 4, row, 3));
};

/** Two shelves of books with ragged tops. */
const books: Painter = (x, y) => {
  const down = y % 32;
  if (down >= 29) return WOOD - (down === 29 ? 0 : 1);
  const book = Math.floor(x / 4 + 0.4 * Math.sin(x * 0.9));
  const top = 4 + Math.floor(8 * noise(book, y >> 5, 4));
  if (down < top) return 116;
  if (down === top + 3 && noise(book, y >> 5, 5) > 0.4) return 160;
  return pick(
    [TEAL, TEAL + 3, BLUE, 41, TERRACOTTA, 103, MUSTARD, 107, 13],
    noise(book, y >> 5, 6),
  );
};

const lockers: Painter = (x, y) => {
  const across = x % 32;
  const down = y % 64;
  if (across === 0 || down === 0) return CHARCOAL + 2;
  const isVent = down >= 8 && down < 18 && down % 3 === 0 && across > 8 && across < 24;
  const isHandle = across >= 26 && across < 28 && down >= 28 && down < 38;
  if (isVent || isHandle) return CHARCOAL + 1;
  return pick(
    [MUSTARD, WHITE - 1, TEAL, MUSTARD, TERRACOTTA, WHITE - 1],
    noise(x >> 5, y >> 6, 12),
  );
};

/** Lines of code. */
const screen: Painter = (x, y) => {
  if (x < 2 || y < 2 || x > 45 || y > 29) return 1;
  const start = 5 + 3 * Math.floor(3 * noise(y, 0, 7));
  const isCode = y % 3 === 1 && y < 28 && x >= start && x < start + 10 + 22 * noise(y, 0, 8);
  if (!isCode || noise(x, y, 9) < 0.15) return 36;
  return pick([GLOWING.blue, GLOWING.amber, GLOWING.ice], noise(x >> 3, y, 10));
};

/** A picture of a BSP tree: cut the canvas along a line, then cut each side, and colour the leaves. */
export function partitionArt(width: number, height: number, depth: number, seed: number): Material {
  const colours = [WHITE, MUSTARD, TEAL, 160, TERRACOTTA, WHITE, BLUE];
  const random = seededRandom(seed);
  const grow = (texels: Vec2[], levels: number): Painter => {
    if (levels === 0 || texels.length < 8) {
      const colour = pick(colours, random());
      return () => colour;
    }
    const angle = Math.PI * ((levels % 2) / 2 + 0.36 * (random() - 0.5));
    const along = (x: number, y: number) => x * Math.cos(angle) + y * Math.sin(angle);
    const cut = pick(
      texels.map(([x, y]) => along(x, y)).sort((a, b) => a - b),
      0.3 + 0.4 * random(),
    );
    const front = grow(
      texels.filter(([x, y]) => along(x, y) > cut),
      levels - 1,
    );
    const back = grow(
      texels.filter(([x, y]) => along(x, y) <= cut),
      levels - 1,
    );
    return (x, y) => {
      const distance = along(x, y) - cut;
      return Math.abs(distance) < 0.4 + 0.2 * levels
        ? CHARCOAL
        : (distance > 0 ? front : back)(x, y);
    };
  };
  const lattice = Array.from({ length: 1024 }, (_, i): Vec2 => [
    ((i % 32) * width) / 32,
    ((i >> 5) * height) / 32,
  ]);
  const art = grow(lattice, depth);
  const framed: Painter = (x, y) =>
    Math.min(x, y, width - x, height - y) < 2 ? CHARCOAL : art(x, y);
  return material(width, height, 'fit', smoothed(framed));
}

/** Two shapes and the line that separates them, and a small tree. */
const CHALK: Vec2[][] = [
  [
    [12, 22],
    [30, 12],
    [36, 34],
    [18, 42],
    [12, 22],
  ],
  [
    [50, 30],
    [66, 22],
    [64, 50],
    [50, 30],
  ],
  [
    [40, 8],
    [46, 56],
  ],
  [
    [80, 50],
    [88, 32],
    [100, 14],
    [112, 32],
    [118, 50],
  ],
  [
    [88, 32],
    [95, 50],
  ],
  [
    [112, 32],
    [105, 50],
  ],
];
const board: Painter = (x, y) => {
  if (Math.min(x, y, 128 - x, 64 - y) < 2) return WOOD - 2;
  return CHALK.some((line) => distanceToLine([x, y], line) < 0.6) ? WHITE : TEAL + 7;
};

function sign(word: string, width: number): Material {
  const height = (width * 3) / 16;
  const distance = distanceToWord(word);
  const size = width / 64;
  const painter: Painter = (x, y) =>
    distance((x - width / 2) / size, (y - height / 2) / size) < 0.5 ? WHITE : TEAL + 5;
  // A texture's sides are multiples of 16, so the smaller signs are stretched to fill theirs.
  const rows = Math.ceil(height / 16) * 16;
  return material(
    width,
    rows,
    'fit',
    smoothed((x, y) => painter(x, (y * height) / rows)),
  );
}

/** Clouds on the left, where 0 is clear, drift over the blue on the right. */
const sky: Painter = (x, y) => {
  if (x >= 128) return GLOWING.blue;
  const octave = (cells: number) => smoothNoise((x * cells) / 128, (y * cells) / 128, cells);
  const cloud = 0.6 * octave(4) + 0.28 * octave(8) + 0.12 * octave(16);
  return pick([0, GLOWING.paleBlue, GLOWING.ice, GLOWING.white], (cloud - 0.5) * 4.5);
};

const mottled = (colours: number[], unitsPerTexel: number) =>
  material(64, 64, unitsPerTexel, (x, y) =>
    pick(colours, 0.55 * smoothNoise(x / 4, y / 4, 16) + 0.45 * noise(x, y)),
  );

const ROOM_NAMES = ['welcome', 'computers', 'maths', 'cafe', 'studio', 'physics', 'library'];

export const MATERIALS: Materials = {
  plaster: plain(WHITE),
  paint: plain(WHITE, 1),
  steel: plain(CHARCOAL + 1, 1),
  teal: plain(TEAL),
  terracotta: plain(TERRACOTTA),
  mustard: plain(MUSTARD),
  glow: plain(GLOWING.cream, 2),
  riser: material(16, 16, 0.5, (_, y) => (y < 3 ? WOOD - 4 : WHITE)),
  oak: material(64, 32, 0.5, (x, y) => grain(WOOD - 3, x, y)),
  birch: material(64, 32, 0.5, (x, y) => grain(WOOD, x, y)),
  slats: material(16, 16, 0.5, (x) => WOOD - [7, 7, 0, 1, 1, 1, 1, 2][x % 8]),
  boards: material(128, 64, 0.5, boards),
  tiles: material(128, 128, 0.5, tiles),
  carpet: material(32, 32, 0.5, (x, y) => BLUE - Number(noise(x, y) > 0.5)),
  dado_teal: dado(TEAL, TEAL + 2),
  dado_blue: dado(BLUE + 1, BLUE - 1),
  dado_clay: dado(107, 106),
  brick: material(64, 32, 1, brick),
  paving: material(32, 32, 1, (x, y) =>
    x % 16 === 0 || y % 16 === 0 ? 163 : 160 + ((x ^ y) >> 4),
  ),
  grass: mottled([60, 61, 62, 63, 63], 1),
  leaves: mottled([180, 178, 62, 63, 63], 1),
  books: material(128, 64, 0.5, books),
  lockers: material(128, 128, 0.5, lockers),
  screen: material(48, 32, 'fit', screen),
  board: material(128, 64, 'fit', smoothed(board)),
  mural: partitionArt(192, 128, 5, 3),
  print_a: partitionArt(64, 64, 3, 8),
  print_b: partitionArt(64, 64, 3, 5),
  sky_day: material(256, 128, 1, sky),
  sign_halfspace: sign('halfspace', 256),
  ...Object.fromEntries(ROOM_NAMES.map((name) => [`sign_${name}`, sign(name, 128)])),
};
