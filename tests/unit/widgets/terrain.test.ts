// What the terrain chapter tells the reader to try must still happen when the engine is tuned.

import { describe, expect, test } from 'vitest';
import {
  resolveFlat,
  land,
  velocityAt,
} from '~/widgets/figures/terrain/contacts-to-motion/landing.ts';
import { readoutOf } from '../../support/readout.ts';

const readout = (name, patch) => readoutOf(`terrain/${name}`, patch);

describe('terrain', () => {
  test.for([
    ['ghost', {}, /pushed it backwards/],
    ['ghost', { corrected: true, step: 49 }, /now moves at 6\.0 m\/s.*upwards/],
    ['seam', {}, /backwards/],
    ['seam', { centre: [-0.4, 0.4] }, /pushes it up/],
    ['settle', {}, /(0\.9|1\.0|1\.1) times/],
    ['settle', { step: 0 }, /in the air/],
    ['impulse', {}, /spins clockwise/],
    ['impulse', { angle: -0.35 }, /spins anticlockwise/],
    ['impulse', { angle: Math.atan2(2, 1) }, /6\.0 kg m\/s.*does not spin/],
    ['friction', { angle: 0.44 }, /held/],
    ['friction', { angle: 0.49 }, /slid/],
    ['friction', { angle: 0.75, friction: 1 }, /held/],
    ['stack', {}, /by (\d{3}|[3-9]\d) cm/],
    ['stack', { warm: true }, /by 1?\d cm/],
    ['stack', { doublings: 5 }, /by 1?\d cm/],
    ['tunnel', {}, /passes through/],
    ['tunnel', { speed: 10 }, /caught/],
    ['tunnel', { swept: true }, /caught/],
    ['tunnel', { swept: true, speed: 90 }, /caught/],
    ['thirteen', {}, /edge × edge, with a gap/],
    ['thirteen', { position: [0, 1.5, 0] }, /triangle’s normal, with a gap/],
    ['gjk', { rock: [-2, 2], step: 9 }, /after 2 questions/],
    ['gjk', { rock: [0.3, 0.2], step: 9 }, /overlap/],
  ])('%s with %j says %s', async ([name, patch, words]) => {
    expect(await readout(name, patch)).toMatch(words);
  });

  test('without a sweep, a faster ball is sometimes caught where a slower one was not', async () => {
    const speeds = Array.from({ length: 41 }, (_, index) => 10 + 2 * index);
    const outcomes = await Promise.all(speeds.map((speed) => readout('tunnel', { speed })));
    expect(outcomes.join()).toMatch(/passes through.*caught/);
  });

  test.for([
    ['first', /apart.*pinned/],
    ['second', /overlapping.*pinned/],
    ['third', /apart.*pinned/],
  ])('the %s puzzle is open at first, and can be won', async ([puzzle, words]) => {
    expect(await readout('blindfold', { puzzle })).not.toMatch(/pinned/);
    const asked = Array.from({ length: 120 }, (_, step) => (step * Math.PI) / 60);
    expect(await readout('blindfold', { puzzle, asked })).toMatch(words);
  });

  test('a corner leaves the floor at its restitution times the speed at which it came', () => {
    const { body, touch } = land({ angle: 0.4, velocity: [1, -3], spin: 1, restitution: 0.5 });
    const [before, after] = [body, resolveFlat(body, touch)].map(
      (motion) => velocityAt(motion, touch.arm)[1],
    );
    expect(after).toBeCloseTo(-0.5 * before, 12);
  });
});
