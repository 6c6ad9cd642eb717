import { contentsAt, moveAmongFaces, trace, walkAmongFaces } from 'halfspace/bsp';
import { compileMapSync } from 'halfspace/compiler';
import { seededRandom, v3 } from 'halfspace/math';
import { expect, test } from 'vitest';
import { mapText } from '~/widgets/figures/bsp/shared/map-text.ts';
import { STAIRS, thinLeaf, WALL_X } from '~/widgets/figures/bsp/shared/sketches.ts';

const rooms = compileMapSync(mapText(thinLeaf())).level;
const stairs = compileMapSync(mapText(STAIRS)).level;

test('the end leaves stop a move from inside the thin leaf, and miss one from before it', () => {
  expect(moveAmongFaces(rooms, [184, 80, 0], [220, 80, 0], 'ends').end[0]).toBeLessThan(WALL_X);
  expect(moveAmongFaces(rooms, [170, 80, 0], [220, 80, 0], 'ends').end).toEqual([220, 80, 0]);
});

test('the leaves in the box stop a move where a trace does', () => {
  const random = seededRandom(1);
  for (let trial = 0; trial < 500; trial++) {
    const from = [1 + 170 * random(), 1 + 158 * random(), 0];
    const to = [400 * random(), 200 * random() - 20, 160 * random() - 80];
    const { end } = moveAmongFaces(rooms, from, to, 'box');
    expect(v3.distance(end, trace(rooms, from, to).end)).toBeLessThan(1e-6);
  }
});

test.for([
  ['ends', true],
  ['box', false],
])('searching the %s loses the floor on the stairs: %s', ([search, losesFloor]) => {
  let eye = [30, 0, 46];
  let lost = false;
  for (let frame = 0; frame < 80; frame++) {
    const { end, face } = walkAmongFaces(stairs, eye, [4, 0, 0], search);
    eye = end;
    lost ||= face === null;
    // The fault starts only where the eye rises above the landing, and never drops anyone through a step.
    if (frame < 40) expect(lost).toBe(false);
    expect(contentsAt(stairs, eye)).toBe('empty');
  }
  expect(lost).toBe(losesFloor);
  if (!losesFloor) expect(eye[2]).toBeCloseTo(96 + 46, 1);
});
