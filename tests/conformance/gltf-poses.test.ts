import { readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { createPose, posedVertices, sampleClip } from 'halfspace/animation';
import { loadModel } from 'halfspace/model';
import { describe, expect, test } from 'vitest';
import { corpus, corpusBytes, corpusJson, corpusPath } from '../support/corpus.ts';

const filesIn = (folder, pattern) =>
  corpus
    ? readdirSync(corpusPath(folder), { recursive: true })
        .map((path) => String(path).replaceAll('\\', '/'))
        .filter((path) => pattern.test(path))
        .sort()
    : [];

const load = (file) =>
  loadModel(corpusBytes(`models/${file}`), {
    resolve: (path) => corpusBytes(posix.join('models', posix.dirname(file), path)),
  });

describe.skipIf(!corpus)('glTF files by other people', () => {
  const referenced = filesIn('models/expected', /\.(gltf|glb)\.json$/).map((path) =>
    path.replace(/\.json$/, ''),
  );
  const compressed = referenced.filter((file) => /Draco|meshopt/.test(file));
  const plain = referenced.filter((file) => !compressed.includes(file));

  test('48 plain files and 3 compressed ones have reference poses', () => {
    expect([plain.length, compressed.length]).toEqual([48, 3]);
  });

  test.for(plain)('%s reaches every reference pose', async (file) => {
    const { tolerance, clips } = corpusJson(`models/expected/${file}.json`);
    const scene = await load(file);
    const pose = createPose(scene);
    expect(scene.warnings).toEqual([]);

    for (const { animation, duration, vertices, samples } of clips) {
      if (animation !== null) expect(scene.clips[animation].duration).toBeCloseTo(duration, 4);
      for (const { time, positions } of samples) {
        if (animation !== null) sampleClip(scene.clips[animation], time, pose);
        for (const [index, [node, slot, vertex]] of vertices.entries()) {
          const posed = posedVertices(scene, pose, node, slot);
          const miss = positions[index].map((value, axis) => value - posed[vertex * 3 + axis]);
          const where = `clip ${animation} at ${time} s, node ${node}, vertex ${vertex}`;
          expect(Math.hypot(...miss), where).toBeLessThanOrEqual(tolerance);
        }
      }
    }
  });

  test.for(compressed)('%s is refused, and its compression named', async (file) => {
    await expect(load(file)).rejects.toMatchObject({
      code: 'unsupported',
      message: expect.stringContaining(`${file.match(/Draco|meshopt/)[0]} compression`),
    });
  });

  test('the lamp has five point lights, and Suzanne a directional one', async () => {
    const lamp = await load('khronos/LightsPunctualLamp/glTF/LightsPunctualLamp.gltf');
    const suzanne = await load('khronos/IridescenceSuzanne/glTF-Binary/IridescenceSuzanne.glb');
    expect(lamp.lights.map((light) => light.type)).toEqual(Array(5).fill('point'));
    expect(lamp.textures).toHaveLength(7);
    expect(suzanne.lights.map((light) => light.type)).toEqual(['directional']);
  });

  test.for(filesIn('models', /\.(dae|fbx|obj)$/))('%s is named for what it is', async (file) => {
    const format = { dae: 'COLLADA', fbx: 'FBX', bvh: 'BVH', obj: 'OBJ' }[file.slice(-3)];
    await expect(load(file)).rejects.toMatchObject({
      code: 'unsupported',
      message: expect.stringContaining(`${format} format`),
    });
  });
});
