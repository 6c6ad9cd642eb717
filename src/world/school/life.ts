// What moves: where people arrive, the rounds that bots walk, and things to push.

import type { Vec3 } from 'halfspace/math';
import type { Marker } from '../kit/shapes.ts';

/** From the feet up to the origin of the player's box. */
const WAIST = 24;

/** Each is a ring of places for the feet. */
const ROUNDS: Record<string, Vec3[]> = {
  hall: [
    [0, 200, 0],
    [0, 340, 0],
    [0, 640, 128],
    [-200, 640, 128],
    [0, 640, 128],
    [0, 340, 0],
  ],
  lawn: [
    [0, 60, 0],
    [0, -700, 0],
    [-60, -1150, 0],
    [300, -1650, 0],
    [880, -1520, 0],
    [300, -600, 0],
    [0, -300, 0],
  ],
};

function start(classname: string, [x, y, z]: Vec3, angle: number): Marker {
  return { origin: [x, y, z + WAIST + 1], keys: { classname, angle } };
}

function prop(kind: 'crate' | 'ball', [x, y, z]: Vec3, size: number, angle = 0): Marker {
  return { origin: [x, y, z + size / 2], keys: { classname: `prop_${kind}`, size, angle } };
}

export function life(): Marker[] {
  const corners = Object.entries(ROUNDS).flatMap(([name, ring]) =>
    ring.map(([x, y, z], i): Marker => ({
      origin: [x, y, z + WAIST],
      keys: {
        classname: 'path_corner',
        targetname: `${name}${i}`,
        target: `${name}${(i + 1) % ring.length}`,
      },
    })),
  );
  return [
    start('info_player_start', [0, 0, 0], 90),
    ...[-128, -64, 64, 128].map((x) => start('info_player_deathmatch', [x, 48, 0], 90)),
    ...corners,
    prop('crate', [36, -200, 0], 24),
    prop('crate', [-140, -460, -4], 24, 20),
    prop('crate', [150, 160, 0], 24, 30),
    prop('ball', [-100, 160, 0], 24),
    prop('ball', [160, -460, -4], 32),
  ];
}
