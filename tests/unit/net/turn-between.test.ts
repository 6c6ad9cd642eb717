import { turnBetween } from 'halfspace/net';
import { expect, test } from 'vitest';

test('a turn between two yaws goes the short way round', () => {
  expect(turnBetween(1, 2)).toBeCloseTo(1);
  expect(turnBetween(3, -3)).toBeCloseTo(2 * Math.PI - 6);
  expect(turnBetween(-3, 3)).toBeCloseTo(6 - 2 * Math.PI);
});
