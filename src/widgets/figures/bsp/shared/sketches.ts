// The little levels of this chapter, in Quake's units.

import { seededRandom, type Vec2 } from 'halfspace/math';
import type { Rect, Sketch } from './map-text.ts';

/** An upright wall from `bottom` to `top`, with a doorway at each height in `doors`. */
function upright(x: number, bottom: number, top: number, doors: number[], width = 40): Rect[] {
  const ends = [bottom, ...doors.flatMap((door) => [door - width / 2, door + width / 2]), top];
  const spans = ends.flatMap((from, i): Rect[] => (i % 2 ? [] : [[x, from, x + 8, ends[i + 1]]]));
  return spans.filter((span) => span[3] > span[1]);
}

/** The same, lying along x. */
const level = (...wall: Parameters<typeof upright>) =>
  upright(...wall).map(([a, b, c, d]): Rect => [b, a, d, c]);

/** Two rooms, a pillar and a cut corner. */
export const FLAT: Sketch = {
  bounds: [0, 0, 448, 256],
  solids: [
    [176, 0, 192, 96],
    [176, 160, 192, 256],
    [288, 96, 336, 144],
    [
      [448, 176],
      [448, 256],
      [368, 256],
    ],
  ],
  start: [64, 64],
};

/** Twelve rooms in three rows. */
export const WARREN: Sketch = {
  bounds: [0, 0, 600, 376],
  solids: [
    ...level(120, 0, 600, [36, 564]),
    ...level(248, 0, 600, [108, 340]),
    ...upright(144, 0, 120, [92]),
    ...upright(296, 0, 120, [28]),
    ...upright(448, 0, 120, [60]),
    ...upright(144, 128, 248, [156]),
    ...upright(296, 128, 248, []),
    ...upright(448, 128, 248, [220]),
    ...upright(144, 256, 376, [348]),
    ...upright(296, 256, 376, [284]),
    ...upright(448, 256, 376, [348]),
  ],
  start: [64, 64],
};

/** The x of the walls between the four rooms of the chain. */
export const CHAIN_WALLS = [120, 248, 376];

/** Four rooms in a row, with a doorway 32 units wide at each of three heights. */
export const chain = (doors: number[]): Sketch => ({
  bounds: [0, 0, 504, 192],
  solids: CHAIN_WALLS.flatMap((x, i) => upright(x, 0, 192, [doors[i]], 32)),
  hints: CHAIN_WALLS.flatMap((x) => [x, x + 8]).map((x): [Vec2, Vec2] => [
    [x, 0],
    [x, 192],
  ]),
  start: [64, 64],
});

/** A corridor between six rooms of desks. `screens` stand inside the doors, and block the view. */
export function computerRooms(doorWidth: number, screens: boolean): Sketch {
  const lefts = [0, 208, 416];
  const doors = lefts.map((left) => left + 100);
  const south = lefts.flatMap((left): Rect[] => [
    ...[24, 88, 152].map((x): Rect => [left + x, 24, left + x + 24, 56]),
    ...(screens ? [[left, 104, left + 168, 112] as Rect] : []),
  ]);
  const north = south.map(([a, b, c, d]): Rect => [a, 368 - d, c, 368 - b]);
  return {
    bounds: [0, 0, 616, 368],
    solids: [
      ...level(144, 0, 616, doors, doorWidth),
      ...level(216, 0, 616, doors, doorWidth),
      ...[200, 408].flatMap((x) => [...upright(x, 0, 144, []), ...upright(x, 224, 368, [])]),
      ...south,
      ...north,
    ],
    start: [32, 184],
  };
}

/** Where the near side of the wall stands in {@link thinLeaf}. */
export const WALL_X = 192;

/** Two rooms with a wall between. The plane of a pillar's face runs `depth` in front of the wall. */
export const thinLeaf = (depth = 16, thickness = 8): Sketch => ({
  bounds: [0, 0, 320, 160],
  solids: [
    [WALL_X, 0, WALL_X + thickness, 128],
    [WALL_X - depth, 0, WALL_X, 24],
  ],
  hints: [
    [
      [WALL_X - depth, 0],
      [WALL_X - depth, 160],
    ],
  ],
  start: [64, 64],
});

/**
 * Stairs from the side. The plane of the landing runs on over them. The drawing has the same shape
 * as {@link thinLeaf}'s, so that a figure can swap the two and keep its height.
 */
export const STAIRS: Sketch = {
  drawing: 'section',
  bounds: [0, 0, 400, 204],
  solids: [1, 2, 3, 4, 5, 6, 7, 8].map((step): Rect => [
    48 + 32 * step,
    12 * step - 12,
    400,
    12 * step,
  ]),
  hints: [
    [
      [0, 96],
      [400, 96],
    ],
    ...[1, 2, 3, 4, 5, 6, 7].map((step): [Vec2, Vec2] => [
      [48 + 32 * step, 0],
      [48 + 32 * step, 96],
    ]),
  ],
  start: [32, 64],
};

/** A room with a blunt corner, a sharp one and a pointed block. */
export const YARD: Sketch = {
  bounds: [0, 0, 448, 288],
  solids: [
    [
      [288, 0],
      [448, 0],
      [448, 144],
    ],
    [
      [448, 144],
      [448, 288],
      [288, 288],
    ],
    [
      [80, 128],
      [192, 160],
      [80, 192],
    ],
  ],
  start: [240, 64],
};

/** Stairs, a drop, a block too tall to step on and a ramp, from the side. */
export const COURSE: Sketch = {
  drawing: 'section',
  bounds: [0, 0, 640, 192],
  solids: [
    ...[1, 2, 3, 4].map((step): Rect => [56 + 32 * step, 12 * step - 12, 248, 12 * step]),
    [344, 0, 384, 28],
    [
      [448, 0],
      [640, 0],
      [640, 64],
      [576, 64],
    ],
  ],
  start: [32, 64],
};

/** Fifty small rooms, joined by just enough doorways to reach them all. */
export function maze(): Sketch {
  const [columns, rows, pitch] = [10, 5, 64];
  const random = seededRandom(3);
  const solids: Rect[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const [x, y] = [column * pitch, row * pitch];
      const opensEast = row === rows - 1 || (column < columns - 1 && random() < 0.5);
      const door = (from: number) => [from + (random() < 0.5 ? 12 : 44)];
      if (column < columns - 1)
        solids.push(...upright(x + 56, y, y + 56, opensEast ? door(y) : [], 24));
      if (row < rows - 1) solids.push(...level(y + 56, x, x + pitch, opensEast ? [] : door(x), 24));
    }
  }
  return { bounds: [0, 0, columns * pitch - 8, rows * pitch - 8], solids, start: [24, 24] };
}

export const SLIDING_WIDTH = 144;
export const SEALED_AT = 304;

/** The two rooms, with the fifth brush of their outer wall slid to `left`. */
export const looseWall = (left: number): Sketch => ({
  ...FLAT,
  unwalled: true,
  solids: [
    [-16, -16, 0, 272],
    [0, 256, 448, 272],
    [448, -16, 464, 272],
    [0, -16, SEALED_AT, 0],
    [left, -16, left + SLIDING_WIDTH, 0],
    ...FLAT.solids,
  ],
});

/** A corner that is blunter than a right angle. */
export const BLUNT: Sketch = {
  bounds: [0, 0, 160, 160],
  solids: [
    [
      [120, 0],
      [160, 0],
      [160, 80],
    ],
    [
      [160, 80],
      [160, 160],
      [120, 160],
    ],
  ],
  start: [40, 80],
};
