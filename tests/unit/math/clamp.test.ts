import { clamp } from 'halfspace/math';
import { expect, test } from 'vitest';

test('clamp gives the nearest number in the range', () => {
  expect([-Infinity, -1, 0.5, 2, 3].map((value) => clamp(value, -1, 2))).toEqual([
    -1, -1, 0.5, 2, 2,
  ]);
});
