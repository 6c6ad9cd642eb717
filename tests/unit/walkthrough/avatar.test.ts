import { createPose, posedBounds } from 'halfspace/animation';
import { loadModel } from 'halfspace/model';
import { Avatar, fitAvatar } from 'halfspace/walkthrough';
import { expect, test } from 'vitest';
import { buildAvatar } from '~/world/avatar/build-avatar.ts';

const scene = await loadModel(await buildAvatar());
const fit = fitAvatar(scene);

const withClips = (names) => ({
  ...scene,
  clips: names.map((name) => ({ ...scene.clips[1], name, extras: {} })),
});

function after(seconds, person, avatar = new Avatar(fit)) {
  for (let frame = 0; frame < seconds * 60; frame++) avatar.update(person, 1 / 60);
  return avatar;
}

const moving = (velocity, yaw = 0) => ({ yaw, velocity });
const boundsOf = (avatar) => posedBounds(scene, avatar.pose);

test.each([
  [
    ['Survey', 'Walk', 'Run'],
    ['Survey', 'Walk', 'Run'],
  ],
  [
    ['Rig|WalkBack', 'Rig|Walk', 'Rig|Idle_Loop', 'Drunk'],
    ['Rig|Idle_Loop', 'Rig|Walk', undefined],
  ],
  [
    ['Death', 'Standing', 'FastRunning'],
    ['Standing', 'FastRunning', 'FastRunning'],
  ],
  [['mixamo.com'], [undefined, 'mixamo.com', undefined]],
  [
    ['Death', 'IDLE'],
    ['IDLE', undefined, undefined],
  ],
  [[], [undefined, undefined, undefined]],
])('of the clips %j, idle, walk and run are %j', (names, chosen) => {
  const named = fitAvatar(withClips(names));
  const { idle, walk, run } = named.clips;
  expect([idle?.name, walk?.name, run?.name]).toEqual(chosen);
  const fastest = after(0.1, moving([0, 0, -6]), new Avatar(named));
  expect(fastest.clip).toBe(run ?? walk ?? idle);
});

test.each([0.01, 100])('a model at %d times life size is fitted, feet on the floor', (factor) => {
  const root = { ...scene.nodes[0], parent: -1, children: scene.roots, meshes: [] };
  const placement = {
    position: [5, -7, 9],
    rotation: [0, 0, 0, 1],
    scale: [factor, factor, factor],
  };
  const index = scene.nodes.length;
  const nodes = scene.nodes.map((node) => (node.parent < 0 ? { ...node, parent: index } : node));
  const big = { ...scene, clips: [], roots: [index], nodes: [...nodes, { ...root, ...placement }] };
  const { scale, offset, height } = fitAvatar(big);
  const { min, max } = posedBounds(big, createPose(big));
  expect(height).toBeGreaterThan(1.5);
  expect(height).toBeLessThan(1.8);
  expect(min[1] * scale + offset[1]).toBeCloseTo(0);
  expect(((min[0] + max[0]) / 2) * scale + offset[0]).toBeCloseTo(0);
});

test('a model with nothing to draw is refused', () => {
  const nodes = scene.nodes.map((node) => ({ ...node, meshes: [] }));
  expect(() => fitAvatar({ ...scene, nodes })).toThrow(/nothing to draw/);
});

test('speed chooses the clip, which does not flicker at the boundary', () => {
  const avatar = new Avatar(fit);
  const clips = [0, 2.5, 3.7, 3.9, 3.7, 2.5, 0].map(
    (speed) => after(0.1, moving([0, 0, -speed]), avatar).clip.name,
  );
  expect(clips).toEqual(['idle', 'walk', 'walk', 'run', 'run', 'walk', 'idle']);
  expect(after(0.1, moving([0, 5, 0]), avatar).clip.name).toBe('jump');
});

test('the stride follows the distance covered, not the time taken', () => {
  const slow = boundsOf(after(1, moving([0, 0, -1])));
  const fast = boundsOf(after(0.5, moving([0, 0, -2])));
  expect(fast.max[2]).toBeCloseTo(slow.max[2], 5);
  expect(boundsOf(after(0.5, moving([0, 0, -1]))).max[2]).not.toBeCloseTo(slow.max[2], 2);
});

test('the body turns gradually, and the short way round', () => {
  const avatar = after(0.1, moving([0, 0, 0], 3));
  avatar.update(moving([0, 0, 0], -3), 1 / 60);
  expect(avatar.yaw).toBeGreaterThan(3);
  expect(avatar.yaw).toBeLessThan(3.1);
  expect(after(1, moving([0, 0, 0], -3), avatar).yaw).toBeCloseTo(2 * Math.PI - 3);
});

test('the body faces a step to the side, but not a step backwards', () => {
  expect(after(1, moving([-2, 0, 0])).yaw).toBeCloseTo(Math.PI / 2);
  expect(Math.cos(after(1, moving([0, 0, 2])).yaw)).toBeCloseTo(1);
});
