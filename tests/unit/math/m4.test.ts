import { m4, rotationAbout } from 'halfspace/math';
import { expect, test } from 'vitest';

const near = (point) => point.map((part) => expect.closeTo(part, 12));
const frame = m4.compose({
  position: [5, 0, 0],
  rotation: rotationAbout([0, 0, 1], Math.PI / 2),
  scale: [2, 1, 1],
});

test('a composed matrix scales, then turns, then moves', () => {
  expect(m4.transformPoint(frame, [1, 0, 0])).toEqual(near([5, 2, 0]));
  expect(m4.originOf(frame)).toEqual([5, 0, 0]);
});

test('a product applies its last matrix first', () => {
  const step = m4.compose({ position: [1, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] });
  expect(m4.originOf(m4.multiply(frame, step))).toEqual(near([5, 2, 0]));
  expect(m4.originOf(m4.multiply(step, frame))).toEqual(near([6, 0, 0]));
});

test('an inverse takes a point back', () => {
  expect(m4.transformPoint(m4.invert(frame), [5, 2, 0])).toEqual(near([1, 0, 0]));
});
