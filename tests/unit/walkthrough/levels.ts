// Small levels, compiled from boxes. Boxes are in Quake's frame: Z up, 32 units to a metre.

import { compileMap } from 'halfspace/compiler';

export function box([x0, y0, z0], [x1, y1, z1], texture = 'wall') {
  const sides = [
    [x0, 0, 0, x0, 1, 0, x0, 0, 1],
    [x1, 0, 0, x1, 0, 1, x1, 1, 0],
    [0, y0, 0, 0, y0, 1, 1, y0, 0],
    [0, y1, 0, 1, y1, 0, 0, y1, 1],
    [0, 0, z0, 1, 0, z0, 0, 1, z0],
    [0, 0, z1, 0, 1, z1, 1, 0, z1],
  ];
  const point = (side, at) => `( ${side.slice(at, at + 3).join(' ')} )`;
  const line = (side) => `${[0, 3, 6].map((at) => point(side, at)).join(' ')} ${texture} 0 0 0 1 1`;
  return `{\n${sides.map(line).join('\n')}\n}`;
}

/** Walls round a room that is 32 m square and 16 m tall, with its floor at 0. */
export const room = [
  box([-528, -528, -16], [528, 528, 0]),
  box([-528, -528, 512], [528, 528, 528]),
  box([-528, -528, 0], [-512, 528, 512]),
  box([512, -528, 0], [528, 528, 512]),
  box([-512, -528, 0], [512, -512, 512]),
  box([-512, 512, 0], [512, 528, 512]),
];

export function entity(keys, brushes = []) {
  const pairs = Object.entries(keys).map(([key, value]) => `"${key}" "${value}"`);
  return ['{', ...pairs, ...brushes, '}'].join('\n');
}

/** A level whose player starts at `origin`, facing +Y: our -Z. */
export async function levelOf(brushes, origin = '0 0 25', ...others) {
  const world = entity({ classname: 'worldspawn' }, brushes);
  const start = entity({ classname: 'info_player_start', origin, angle: 90 });
  const text = [world, start, ...others].join('\n');
  return (await compileMap(text, { vis: 'none', light: false })).level;
}

/** A snapshot for each frame. */
export const frames = (walk, seconds, input = {}, rate = 60) =>
  Array.from({ length: Math.round(seconds * rate) }, () => walk.advance(1 / rate, input));
