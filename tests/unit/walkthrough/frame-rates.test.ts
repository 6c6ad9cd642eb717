import { v3 } from 'halfspace/math';
import { Walkthrough } from 'halfspace/walkthrough';
import { expect, test } from 'vitest';
import { boxCorners, brushOf } from '../../support/maps.ts';
import { box, frames, levelOf, room } from './levels.ts';

// The player starts at the origin, facing +Y.
const shaped = (min, max, move) => brushOf(boxCorners(min, max).map(move));
const OBSTACLES = {
  stairs: [1, 2, 3, 4].map((step) => box([-512, step * 32, 0], [512, 512, step * 16])),
  'a slope': [shaped([-512, 32, -256], [512, 288, 0], ([x, y, z]) => [x, y, z + (y - 32) / 3])],
  'an acute corner': [-1, 1].map((side) =>
    shaped([40 * side - 8, -64, 0], [40 * side + 8, 256, 128], ([x, y, z]) => [
      x - (side * y) / 5,
      y,
      z,
    ]),
  ),
};

test.each([
  ['stairs', ([, height]) => height > 1.9],
  ['a slope', ([, height]) => height > 1],
  [
    'an acute corner',
    ([across, , along]) => Math.abs(across) < 0.01 && along > -2.1 && along < -1.9,
  ],
])('walking into %s goes alike at 30 and 144 frames a second', async (name, isExpected) => {
  const level = await levelOf([...room, ...OBSTACLES[name]]);
  const [slow, fast] = [30, 144].map((rate) => {
    const walk = new Walkthrough(level);
    return [1, 2, 3].map(() => frames(walk, 1, { forward: 1 }, rate).at(-1).position);
  });
  slow.forEach((position, i) => expect(v3.distance(position, fast[i])).toBeLessThan(1e-6));
  expect(slow[2]).toSatisfy(isExpected);
});
