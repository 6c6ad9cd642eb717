import { validateBytes } from 'gltf-validator';
import { createPose, posedBounds, posedVertices, sampleClip } from 'halfspace/animation';
import { loadModel } from 'halfspace/model';
import { expect, test } from 'vitest';
import { buildAvatar } from '~/world/avatar/build-avatar.ts';

const bytes = await buildAvatar();
const scene = await loadModel(bytes);
const body = scene.nodes.findIndex((node) => node.meshes.length > 0);
const clipNamed = (name) => scene.clips.find((clip) => clip.name === name);
const verticesAt = (clip, seconds) =>
  posedVertices(scene, sampleClip(clip, seconds, createPose(scene)), body, 0);
const names = ['idle', 'walk', 'run', 'jump', 'wave'];

test("Khronos's validator finds no error and no warning", async () => {
  const { issues } = await validateBytes(bytes);
  expect(issues.messages.filter((message) => message.severity < 2)).toEqual([]);
  expect([issues.numErrors, issues.numWarnings, scene.warnings.length]).toEqual([0, 0, 0]);
});

test('it is the same file every time: under 200 kB, in two draw calls', async () => {
  expect(Buffer.compare(await buildAvatar(), bytes)).toBe(0);
  expect(bytes.length).toBeLessThan(200_000);
  expect(scene.meshes.map((mesh) => scene.materials[mesh.material].name)).toEqual([
    'body',
    'shirt',
  ]);
  expect(scene.clips.map((clip) => clip.name)).toEqual(names);
});

test('it stands on the ground, about 1.7 m tall, with its eyes towards +Z', () => {
  const { min, max } = posedBounds(scene, createPose(scene));
  expect(min[1]).toBeCloseTo(0, 5);
  expect(max[1]).toBeCloseTo(1.7, 1);
  expect(scene.nodes.find((node) => node.name === 'leftEye').position[2]).toBeGreaterThan(0.1);
});

test.for(names)('%s ends as it began, and never sinks a centimetre into the ground', (name) => {
  const clip = clipNamed(name);
  const last = verticesAt(clip, clip.duration);
  const gaps = verticesAt(clip, 0).map((value, at) => Math.abs(value - last[at]));
  expect(Math.max(...gaps)).toBeLessThan(0.001);
  for (let frame = 0; frame < 100; frame++) {
    const pose = sampleClip(clip, (clip.duration * frame) / 100, createPose(scene));
    expect(posedBounds(scene, pose).min[1], `at ${frame}%`).toBeGreaterThan(-0.01);
  }
});

test.for([
  ['idle', 0, 1],
  ['wave', 0, 1],
  ['walk', 1.5, 1],
  ['run', 4.5, 0.45],
])('in %s, at %f m/s, no part of a sole slides a centimetre', ([name, speed, timeOnGround]) => {
  const clip = clipNamed(name);
  expect(clip.extras.groundSpeed ?? 0).toBe(speed);

  const FRAMES = 200;
  const TOUCHING = 0.002;
  const footprints = new Map();
  let worst = 0;
  let grounded = 0;
  for (let frame = 0; frame < FRAMES; frame++) {
    const seconds = (clip.duration * frame) / FRAMES;
    const vertices = verticesAt(clip, seconds);
    for (let at = 0; at < vertices.length; at += 3) {
      if (vertices[at + 1] > TOUCHING) {
        footprints.delete(at);
        continue;
      }
      const here = [vertices[at], vertices[at + 2] + speed * seconds];
      if (!footprints.has(at)) footprints.set(at, here);
      const [x, z] = footprints.get(at);
      worst = Math.max(worst, Math.hypot(here[0] - x, here[1] - z));
    }
    if (footprints.size > 0) grounded++;
  }
  expect(worst).toBeLessThan(0.01);
  expect(grounded / FRAMES).toBeGreaterThanOrEqual(timeOnGround);
});
