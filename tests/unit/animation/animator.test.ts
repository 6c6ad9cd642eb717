import { Animator } from 'halfspace/animation';
import { seededRandom } from 'halfspace/math';
import { expect, test } from 'vitest';
import { rounded, triangle, turn } from '../../support/gltf.ts';

const scene = await triangle()
  .clip('slide', [0, 'translation', [0, 2], [0, 0, 0, 2, 0, 0]])
  .clip('long', [0, 'translation', [0, 8], [0, 0, 0, 8, 0, 0]])
  .clip('far', [0, 'translation', [0], [10, 0, 0]])
  .clip('turned', [0, 'rotation', [0], turn(160)])
  .load();

function playing(clip, options?) {
  const animator = new Animator(scene);
  animator.play(clip, options);
  return animator;
}

const xAfter = (animator, ...steps) =>
  rounded(steps.map((step) => animator.update(step).locals[0]));

test('a clip loops, however long the step', () => {
  const animator = playing('slide');
  expect(xAfter(animator, 1.5, 1, 200.25)).toEqual([1.5, 0.5, 0.75]);
  expect(animator.finished).toBe(false);
});

test('without looping it holds its last key, until it is restarted', () => {
  const animator = playing('slide', { loop: false });
  expect([xAfter(animator, 1), animator.finished]).toEqual([[1], false]);
  expect([xAfter(animator, 5), animator.finished]).toEqual([[2], true]);
  animator.play('slide', { loop: false, restart: true });
  expect(xAfter(animator, 0.5)).toEqual([0.5]);
});

test('a negative speed plays from the end', () => {
  expect(xAfter(playing('slide', { speed: -2 }), 0.25, 1)).toEqual([1.5, 1.5]);
  expect(xAfter(playing('slide', { speed: -1, loop: false }), 0.5, 9)).toEqual([1.5, 0]);
});

test('asking again for the clip that is playing changes its speed, not its time', () => {
  const animator = playing('slide');
  animator.update(0.5);
  animator.play(0, { speed: 2, fade: 1 });
  expect(xAfter(animator, 0.5)).toEqual([1.5]);
});

test('both clips keep playing through a cross-fade', () => {
  const animator = playing('slide');
  animator.play('far', { fade: 1 });
  expect(xAfter(animator, 0, 0.5, 0.5, 1)).toEqual([0, 5.25, 10, 10]);
});

test('a cross-fade turns at a steady rate, and rests what the new clip does not drive', () => {
  const animator = playing('far');
  animator.play('turned', { fade: 1 });
  expect(rounded(animator.update(0.25).locals)).toEqual(rounded([7.5, 0, 0, ...turn(40), 1, 1, 1]));
});

test('fades that interrupt fades never jump', () => {
  const random = seededRandom(3);
  const animator = playing('far');
  let [last] = xAfter(animator, 0);
  let travelled = 0;
  for (let frame = 0; frame < 2000; frame++) {
    if (random() < 0.2) animator.play(random() < 0.5 ? 'far' : null, { fade: 0.25 });
    const [x] = xAfter(animator, 0.01);
    // A whole fade covers 10 in 25 frames, and one beneath it may pull the same way.
    expect(Math.abs(x - last)).toBeLessThanOrEqual(0.8);
    travelled += Math.abs(x - last);
    last = x;
  }
  expect(travelled).toBeGreaterThan(100);
});

test('a clip played in step starts as far through as the last had got', () => {
  const animator = playing('slide');
  animator.time = 2.5;
  animator.play('long', { inStep: true });
  expect([animator.clip.name, animator.time]).toEqual(['long', 2]);
});

test('a wrong name lists the right ones, and changes nothing', () => {
  const animator = playing('far');
  expect(() => animator.play('dance')).toThrow('no clip "dance". The model has "slide", "long"');
  expect(() => animator.play('slide', { speed: NaN })).toThrow('speed');
  expect(() => animator.update(undefined)).toThrow('time step');
  expect(xAfter(animator, 1)).toEqual([10]);
});

test('a model with no clips stays at rest', async () => {
  expect(xAfter(new Animator(await triangle().load()), 1)).toEqual([0]);
});
