// What the lesson on the frame says of its figures.

import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { loadModel } from 'halfspace/model';
import { fitAvatar } from 'halfspace/walkthrough';
import { expect, test } from 'vitest';
import { viewsOf } from '~/widgets/figures/school/one-frame/frame/assembly.ts';
import { framesAlong, ORDER } from '~/widgets/figures/school/one-frame/frame/order.ts';
import { glimpses } from '~/widgets/figures/school/one-frame/frame/pace.ts';
import {
  ASPECT,
  beginSession,
  IN_THE_HALL,
} from '~/widgets/figures/school/one-frame/frame/session.ts';
import { swerve, TURN } from '~/widgets/figures/school/one-frame/frame/swerve.ts';
import { readSchool } from '../../support/built-levels.ts';

const level = readSchool();
const avatar = fitAvatar(await loadModel(readFileSync('public/generated/avatar.glb')));
const session = await beginSession(level, viewsOf(level, avatar, ASPECT), IN_THE_HALL);

test('the assembly imports only the library’s entry points and three.js', () => {
  const source = readFileSync('src/widgets/figures/school/one-frame/frame/assembly.ts', 'utf8');
  for (const [, from] of source.matchAll(/from '(.*)'/g)) {
    expect(from).toMatch(/^(halfspace\/\w+|three)$/);
  }
});

test('in any order, the picture is as late as the path says, and has holes only if posed after the cull', async () => {
  const orders = fc.shuffledSubarray(ORDER, { minLength: ORDER.length });
  await fc.assert(
    fc.property(orders, (order) => {
      let drawn;
      const { missing } = swerve(session, order, 0, (_, camera) => (drawn = camera.rotation.y));
      const late = framesAlong(['input', 'move', 'pose', 'draw'], order).at(-1);
      expect(-drawn / TURN).toBeCloseTo(late);

      const sinceCull = (step) => (order.indexOf(step) - order.indexOf('cull') + 7) % 7;
      expect(missing > 0).toBe(sinceCull('pose') < sinceCull('draw'));
    }),
    { seed: 1, numRuns: 40, examples: [[ORDER], [ORDER.toReversed()]] },
  );
});

test.each([15, 45, 55, 145])('at %i frames a second, only the blend is steady', (rate) => {
  const times = Array.from({ length: rate / 5 }, (_, frame) => (frame + 1) / rate);
  const seen = glimpses(level, times);
  for (const { blended } of seen) expect(blended).toBeCloseTo(2.5, 2);
  const lurches = seen.some(({ stepped }) => Math.abs(stepped - 2.5) > 0.1);
  expect(lurches).toBe(60 % rate !== 0);
});
