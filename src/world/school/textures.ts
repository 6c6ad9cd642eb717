// The school's textures, each a function from a texel to an index in Quake's palette. A texture in
// view is a draw call, so there are fewer than sixty.

import { MATERIALS as BORROWED, partitionArt } from '../annexe/textures.ts';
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
import { material, plain, type Materials } from '../kit/materials.ts';
import { noise, pick, smoothed, smoothNoise, type Painter } from '../kit/painting.ts';
import { clock, lessons, signs, stacked } from './pictures.ts';

// More places in the palette. Honey and brick get lighter as the index rises.
const HONEY = 95;
const BRICK = 103;
const PUTTY = 12;
const CRIMSON = 79;

/** Rows of blocks, each shifted by half a block. The texture must be 64 texels wide. */
function courses(length: number, height: number, joint: number, colours: number[]): Painter {
  return (x, y) => {
    const row = Math.floor(y / height);
    const along = (x + (length / 2) * (row % 2)) % 64;
    if (y % height === 0 || along % length === 0) return joint;
    return pick(colours, noise(Math.floor(along / length), row, joint));
  };
}

const slates = courses(8, 8, CHARCOAL + 1, [5, 5, 6, 6, 6, 7]);

/** Herringbone, of blocks that are four times as long as they are wide. */
const parquet: Painter = (x, y) => {
  const [column, row] = [x >> 3, y >> 3];
  const step = (column - row + 16) % 8;
  const liesAcross = step < 4;
  const block = liesAcross
    ? noise((column - step) & 15, row, 1)
    : noise(column, (row + step) & 15, 2);
  const isJoint = liesAcross
    ? y % 8 === 0 || (step === 0 && x % 8 === 0)
    : x % 8 === 0 || (step === 7 && y % 8 === 0);
  return isJoint ? WOOD - 6 : pick([WOOD - 5, WOOD - 4, WOOD - 4, WOOD - 3], block);
};

/** Squares of two stones, laid corner to corner. */
const chequer = (light: number, dark: number, unitsPerTexel: number) =>
  material(64, 64, unitsPerTexel, (x, y) =>
    Math.abs(x - 31.5) + Math.abs(y - 31.75) < 32 ? light : dark,
  );

/** Framed panels, a metre high, under a white rail. */
const panelling = (colour: number, shadow: number) =>
  material(48, 64, 0.5, (x, y) => {
    if (y < 4 || y >= 56) return y === 3 || y === 58 ? WHITE - 3 : WHITE;
    const inset = Math.min(x - 6, 41 - x, y - 11, 48 - y);
    return inset === 0 || y === 4 ? shadow : colour;
  });

const woven = (colour: number, other: number) =>
  material(32, 32, 0.5, (x, y) => (noise(x, y, 3) < 0.6 ? colour : other));

const timber = (base: number) =>
  material(64, 32, 1, (x, y) => base - Number(noise(((x + 23 * y) >> 5) % 2, y, 4) > 0.75));

/** A rack of computers, in one of two frames of its blinking. */
const rack = (frame: number) =>
  material(32, 64, 'fit', (x, y) => {
    if (x < 2 || x > 29 || y % 8 === 0) return 1;
    const isLamp = y % 8 === 3 && x > 17 && x % 3 === 0 && noise(x, y, frame) > 0.4;
    if (isLamp) return pick([GLOWING.blue, GLOWING.amber], noise(x, y));
    return x < 16 && x % 2 === 0 && y % 8 > 1 && y % 8 < 7 ? 2 : CHARCOAL + 1;
  });

/** A corridor in one-point perspective, as a monitor of 1998 showed it. */
const oldScreen: Painter = (x, y) => {
  if (x < 3 || x > 28 || y < 3 || y > 25) return y === 28 && x === 26 ? GLOWING.amber : PUTTY;
  const [across, down] = [Math.abs(x - 15.5) / 13, Math.abs(y - 14) / 11.5];
  if (Math.max(across, down) < 0.25) return GLOWING.paleBlue;
  if (down > across) return y > 14 ? 229 : 239;
  return Math.floor(2.5 / across) % 2 ? 236 : 234;
};

/** An eight-pointed star, for the floor of the hall. */
const compass: Painter = (x, y) => {
  const [east, south] = [x - 127.5, y - 127.5];
  const radius = Math.hypot(east, south);
  const eighths = (Math.atan2(south, east) * 4) / Math.PI + 8;
  const point = Math.round(eighths);
  const angle = ((eighths - point) * Math.PI) / 4;
  const length = point % 2 ? 76 : 108;
  if (radius * Math.abs(Math.sin(angle)) < 0.24 * (length - radius * Math.cos(angle))) {
    return (point % 2 ? [MUSTARD, MUSTARD - 1] : [TERRACOTTA, BRICK])[Number(angle > 0)];
  }
  if (radius > 112) return radius < 116 ? MUSTARD - 1 : TEAL + 4;
  return Math.abs(radius - 80) < 1.5 ? TEAL : WHITE;
};

const keys: Painter = (x, y) =>
  y < 2 || y > 13 || x < 2 || x > 45 || y % 3 === 1 || x % 3 === 1 ? CHARCOAL : 9;

const { books, lockers, screen, sky_day } = BORROWED;

export const MATERIALS: Materials = {
  // Outside
  sky_day,
  turf: plain(TEAL + 2, 4),
  brick: material(
    64,
    32,
    0.75,
    courses(16, 4, 166, [BRICK, BRICK + 1, BRICK + 1, TERRACOTTA, TERRACOTTA]),
  ),
  stone: material(64, 32, 1, courses(32, 16, 11, [13])),
  paving: material(64, 64, 1, courses(32, 16, 7, [9, 9, 10])),
  slate: material(64, 64, 1.5, slates),
  slate_turned: material(64, 64, 1.5, (x, y) => slates(y, x)),
  leaves: material(64, 64, 1, (x, y) =>
    pick([186, 184, 183, 182, 181, 180], 0.6 * smoothNoise(x / 2, y / 2, 32) + 0.35 * noise(x, y)),
  ),
  clock,

  // Floors, walls and ceilings
  marble: chequer(WHITE, PUTTY, 0.5),
  lino: chequer(14, TEAL, 0.5),
  parquet: material(128, 128, 0.5, parquet),
  carpet_blue: woven(BLUE - 5, BLUE - 4),
  carpet_green: woven(TEAL + 1, TEAL + 2),
  compass: material(256, 256, 'fit', smoothed(compass)),
  plaster: plain(WHITE, 0.75),
  ceiling: material(32, 32, 1, (x, y) => (x === 0 || y === 0 ? WHITE - 2 : WHITE)),
  dado_green: panelling(TEAL + 1, TEAL + 4),
  dado_blue: panelling(BLUE - 5, BLUE - 7),
  dado_clay: panelling(TERRACOTTA, BRICK),
  riser: material(16, 16, 0.5, (_, y) => (y < 3 ? HONEY - 2 : WHITE)),
  runner: material(16, 16, 0.5, (_, y) => (y > 13 ? MUSTARD - 1 : y < 4 ? TERRACOTTA : BRICK)),
  slats: material(16, 16, 0.5, (x) => (x % 8 < 2 ? HONEY - 8 : HONEY - 1)),

  // Furniture
  paint: plain(WHITE, 1),
  steel: plain(CHARCOAL + 1, 1),
  beige: plain(PUTTY, 1),
  teal: plain(TEAL, 1),
  blue: plain(BLUE - 3, 1),
  crimson: plain(CRIMSON, 1),
  terracotta: plain(TERRACOTTA, 1),
  mustard: plain(MUSTARD, 1),
  oak: timber(HONEY - 1),
  birch: timber(WOOD - 3),
  glow: plain(GLOWING.cream, 2),
  books,
  lockers,
  screen,
  old_screen: material(32, 32, 'fit', oldScreen),
  keys: material(48, 16, 'fit', keys),
  '+0rack': rack(0),
  '+1rack': rack(1),

  // On the walls
  signs,
  lessons,
  mural: partitionArt(256, 128, 6, 11),
  prints: stacked(
    64,
    64,
    [2, 5, 8, 14].map((seed) => partitionArt(64, 64, 3, seed).painter),
  ),
};
