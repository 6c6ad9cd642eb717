import { Walkthrough } from 'halfspace/walkthrough';
import { expect, test } from 'vitest';
import { readAnnexe } from '../../support/built-levels.ts';
import { frames } from './levels.ts';

const level = readAnnexe();

const UPPER_FLOOR = 4;
const heights = (snapshots) => snapshots.map(({ position }) => position[1]);

test('one walks up the stairs to the gallery and down again, never leaving the ground', () => {
  const walk = new Walkthrough(level);
  walk.teleport({ position: [-6.8, 0.1, 5], yaw: 0 });
  walk.advance(1);
  const up = frames(walk, 4, { forward: 1 });
  expect(heights(up).at(-1)).toBeCloseTo(UPPER_FLOOR, 1);
  walk.look(Math.PI, 0);
  const down = frames(walk, 2, { forward: 1, run: true });
  expect(heights(down).at(-1)).toBeCloseTo(0, 1);
  expect([...up, ...down].every(({ grounded }) => grounded)).toBe(true);
});

test('one falls from the height of the gallery to the floor of the hall', () => {
  const walk = new Walkthrough(level);
  walk.teleport({ position: [1, UPPER_FLOOR, 2], yaw: 0 });
  expect(walk.advance(0.3).grounded).toBe(false);
  expect(walk.advance(1)).toMatchObject({ grounded: true, position: [1, expect.closeTo(0), 2] });
});

test('a jump from the start rises 1.3 m and comes down again', () => {
  const walk = new Walkthrough(level);
  walk.advance(1);
  const jump = heights([...frames(walk, 0.1, { jump: true }), ...frames(walk, 1)]);
  expect(Math.max(...jump)).toBeCloseTo(1.3, 1);
  expect(jump.at(-1)).toBeCloseTo(0, 1);
});
