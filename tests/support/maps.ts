// Small .map files written by code, for the compiler's tests.

import { rotationAbout, seededRandom, v3 } from 'halfspace/math';

/** The corners of a box, numbered by their bits: 1 for greater x, 2 for y, 4 for z. */
export const boxCorners = (min, max) =>
  Array.from({ length: 8 }, (_, bits) =>
    [0, 1, 2].map((axis) => ((bits >> axis) & 1 ? max : min)[axis]),
  );

const SIDES = [
  [0, 2, 4],
  [1, 5, 3],
  [0, 4, 1],
  [2, 3, 6],
  [0, 1, 2],
  [4, 6, 5],
];

/** A brush in the Standard format from eight such corners, which may have been turned. */
export function brushOf(corners, texture = 'wall', mapping = '0 0 0 1 1') {
  const side = (ids) => ids.map((id) => `( ${corners[id].join(' ')} )`).join(' ');
  return `{\n${SIDES.map((ids) => `${side(ids)} ${texture} ${mapping}\n`).join('')}}\n`;
}

export const block = (min, max, texture?, mapping?) =>
  brushOf(boxCorners(min, max), texture, mapping);

/** Six walls round a box of air: west, east, south, north, floor, ceiling. */
export function walls(min, max, texture?, mapping?) {
  return [0, 1, 2].flatMap((axis) =>
    [min[axis] - 16, max[axis]].map((start) =>
      block(
        min.map((end) => end - 16).with(axis, start),
        max.map((end) => end + 16).with(axis, start + 16),
        texture,
        mapping,
      ),
    ),
  );
}

export function entity(keys, brushes = []) {
  const pairs = Object.entries(keys).map(([key, value]) => `"${key}" "${value}"\n`);
  return `{\n${pairs.join('')}${brushes.join('')}}\n`;
}

export const world = (brushes, keys = {}) => entity({ classname: 'worldspawn', ...keys }, brushes);
export const start = (origin = '32 32 32') => entity({ classname: 'info_player_start', origin });

/** A room 768 by 768 by 192 with partitions, and tumbled blocks of which every other one is detail. */
export function clutteredRoom(seed) {
  const random = seededRandom(seed);
  const between = (low, high) => low + (high - low) * random();
  const partitions = [192, 384, 576].flatMap((x) => {
    const door = 16 * Math.floor(between(2, 38));
    return [
      boxCorners([x, 0, 0], [x + 8, door, 192]),
      boxCorners([x, door + 96, 0], [x + 8, 768, 192]),
    ];
  });
  const tumbled = Array.from({ length: 10 }, () => {
    const half = [between(8, 48), between(8, 48), between(8, 48)];
    const turn = rotationAbout(v3.normalize([random(), random(), random()]), between(0, 6));
    const at = [between(128, 700), between(128, 700), between(0, 192)];
    return boxCorners(v3.scale(half, -1), half).map((corner) =>
      v3.add(v3.rotate(corner, turn), at),
    );
  });
  const structure = [...partitions, ...tumbled.slice(0, 5)].map((corners) => brushOf(corners));
  const detail = tumbled.slice(5).map((corners) => brushOf(corners));
  const text =
    world([...walls([0, 0, 0], [768, 768, 192]), ...structure]) +
    entity({ classname: 'func_detail' }, detail) +
    start();
  return { text, solids: [...partitions, ...tumbled] };
}
