import { readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { WebIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import {
  createPose,
  localToWorld,
  matchJoints,
  posedBounds,
  posedVertices,
  retargetClip,
  sampleClip,
  skinVertex,
} from 'halfspace/animation';
import { v3, type Vec3 } from 'halfspace/math';
import {
  applySteps,
  largestFour,
  loadModel,
  readAccessor,
  readGlb,
  vertexInfluences,
} from 'halfspace/model';
import { describe, expect, test } from 'vitest';
import { buildAvatar } from '~/world/avatar/build-avatar.ts';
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

  test('51 files have reference poses', () => {
    expect(referenced).toHaveLength(51);
  });

  test.for(referenced)('%s reaches every reference pose', async (file) => {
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

  test('the lamp has five point lights, and Suzanne a directional one', async () => {
    const lamp = await load('khronos/LightsPunctualLamp/glTF/LightsPunctualLamp.gltf');
    const suzanne = await load('khronos/IridescenceSuzanne/glTF-Binary/IridescenceSuzanne.glb');
    expect(lamp.lights.map((light) => light.type)).toEqual(Array(5).fill('point'));
    expect(lamp.textures).toHaveLength(7);
    expect(suzanne.lights.map((light) => light.type)).toEqual(['directional']);
  });

  test.for(filesIn('models', /\.glb$/).filter((file) => !/meshopt|Draco/.test(file)))(
    'our accessor reader agrees with glTF Transform on %s',
    async (file) => {
      const bytes = corpusBytes(`models/${file}`);
      const theirs = await new WebIO().registerExtensions(ALL_EXTENSIONS).readBinary(bytes);
      const glb = readGlb(bytes);
      for (const [index, accessor] of theirs.getRoot().listAccessors().entries()) {
        const elements = Array.from({ length: accessor.getCount() }, (_, at) =>
          accessor.getElement(at, []),
        );
        expect([...readAccessor(glb, index)].join(), `accessor ${index}`).toBe(elements.join());
      }
    },
  );
});

const points = (flat) =>
  Array.from({ length: flat.length / 3 }, (_, at) => [...flat.subarray(at * 3, at * 3 + 3)]);

/** Every vertex that a scene shows, with its number in the file. */
function posedPoints(scene, pose) {
  return scene.nodes.flatMap(({ meshes }, node) =>
    meshes.flatMap((mesh, slot) =>
      points(posedVertices(scene, pose, node, slot)).map((point, vertex) => ({
        point,
        source: scene.meshes[mesh].sourceVertices[vertex],
      })),
    ),
  );
}

const referencesFor = (pattern) =>
  filesIn('models/expected', pattern).map((path) => corpusJson(`models/expected/${path}`));

describe.skipIf(!corpus)('COLLADA files by other people', () => {
  const references = referencesFor(/\.dae\.json$/);
  const worstMiss = (scene, { vertices, samples }) => {
    const misses = samples.flatMap(({ time, positions }) => {
      const posed = posedPoints(scene, sampleClip(scene.clips[0], time, createPose(scene)));
      return vertices.map((vertex, index) =>
        v3.distance(posed.find(({ source }) => source === vertex).point, positions[index]),
      );
    });
    return Math.max(...misses);
  };

  test('2 files have reference poses', () => {
    expect(references).toHaveLength(2);
  });

  test.for(references)(
    '$file reaches every reference pose, before and after the steps',
    async ({ file, tolerance, clips }) => {
      const scene = await load(file);
      const steps = {
        triangulate: true,
        joinIdenticalVertices: true,
        normals: true,
        tangents: true,
      };
      expect(worstMiss(scene, clips[0])).toBeLessThanOrEqual(tolerance);
      expect(worstMiss(applySteps(scene, steps), clips[0])).toBeLessThanOrEqual(tolerance);
    },
  );

  test('the cowboy keeps his fifth and sixth weights, and warns of his missing texture', async () => {
    const scene = await load('collada/thinmatrix/model.dae');
    const [{ bones, sourceVertices }] = scene.meshes;
    const counts = sourceVertices.map(
      (_, vertex) => bones.filter((bone) => bone.vertices.includes(vertex)).length,
    );
    expect(new Set(sourceVertices.filter((_, vertex) => counts[vertex] > 4)).size).toBe(25);
    expect(scene.warnings).toEqual([expect.stringMatching(/character.*Texture.png" is missing/)]);
  });

  test('the lesson on skin is right about what dropping those weights does to him', async () => {
    const scene = await load('collada/thinmatrix/model.dae');
    const [mesh] = scene.meshes;
    const [clip] = scene.clips;
    const { min, max } = posedBounds(scene, createPose(scene));
    const height = max[1] - min[1];
    const worstMove = (keep) => {
      let worst = 0;
      for (let step = 0; step <= 40; step++) {
        const worlds = localToWorld(
          sampleClip(clip, (clip.duration * step) / 40, createPose(scene)),
        );
        for (const [vertex, all] of vertexInfluences(mesh).entries()) {
          if (all.length <= 4) continue;
          const inMesh = [...mesh.positions.subarray(3 * vertex, 3 * vertex + 3)] as Vec3;
          const [right, got] = [all, keep(all)].map((kept) =>
            skinVertex(inMesh, kept, mesh.bones, worlds),
          );
          worst = Math.max(worst, v3.distance(right, got));
        }
      }
      return worst / height;
    };
    // The file lists each vertex's bones in the order of their numbers.
    const firstFour = (all) => all.toSorted((a, b) => a.bone - b.bone).slice(0, 4);
    expect(worstMove(firstFour)).toBeCloseTo(0.29, 2);
    expect(worstMove((all) => largestFour(firstFour(all)))).toBeCloseTo(0.03, 2);
    expect(worstMove(largestFour)).toBeCloseTo(0.002, 3);
  });

  test('named clips begin at 0, and lights keep their kinds', async () => {
    const { clips } = await load('collada/assimp/library_animation_clips.dae');
    expect(clips.map(({ name, duration }) => [name, Math.round(duration * 24)])).toEqual([
      ['bend', 14],
      ['turn', 20],
    ]);
    const { lights, warnings } = await load('collada/assimp/lights.dae');
    expect(new Set(lights.map(({ type }) => type))).toEqual(
      new Set(['point', 'spot', 'directional']),
    );
    expect(lights.find(({ type }) => type === 'spot').outerConeAngle).toBeCloseTo(Math.PI / 8);
    expect(warnings).toEqual([expect.stringContaining('ambient')]);
  });
});

describe.skipIf(!corpus)('BVH files by other people', () => {
  const references = referencesFor(/\.bvh\.json$/);

  test('2 files have reference poses', () => {
    expect(references).toHaveLength(2);
  });

  test.for(references)(
    '$file reaches every reference pose',
    async ({ file, tolerance, joints, samples, frameTime }) => {
      const scene = await load(file);
      expect(scene.nodes.map(({ name }) => name)).toEqual(joints);
      expect(scene.clips[0].ticksPerSecond).toBeCloseTo(1 / frameTime);
      for (const { time, positions } of samples) {
        const worlds = localToWorld(sampleClip(scene.clips[0], time, createPose(scene)));
        const misses = worlds.map((world, joint) =>
          v3.distance(world.slice(12, 15), positions[joint]),
        );
        expect(Math.max(...misses), `at ${time} s`).toBeLessThanOrEqual(tolerance);
      }
    },
  );

  test.for(references)('$file plays on the avatar, upright and on the floor', async ({ file }) => {
    const [source, avatar] = [await load(file), await loadModel(await buildAvatar())];
    expect(matchJoints(source, avatar)).toHaveLength(19);
    const clip = retargetClip(source, source.clips[0], avatar);
    const { min, max } = posedBounds(avatar, sampleClip(clip, 0.5, createPose(avatar)));
    expect(Math.abs(min[1])).toBeLessThan(0.03);
    expect(max[1]).toBeGreaterThan(1.55);
  });
});

describe.skipIf(!corpus)('FBX files by other people', () => {
  const references = referencesFor(/\.fbx\.json$/);
  const poses = references.flatMap(({ poses, ...file }) =>
    poses.map((pose) => ({ ...file, ...pose })),
  );
  const farthest = (from, to) =>
    Math.max(...from.map((a) => Math.min(...to.map((b) => v3.distance(a, b)))));

  test('there are 11 poses, 6 of them in both binary and text', () => {
    expect([new Set(poses.map(({ mesh }) => mesh)).size, poses.length]).toEqual([11, 17]);
  });

  test.for(poses)(
    '$file reaches $mesh',
    async ({ file, clip, time, clipStart, mesh, relativeTolerance }) => {
      const [scene, reference] = [await load(file), await load(mesh)];
      const take = scene.clips.find(({ name }) => name === clip);
      const {
        scale,
        rotation: [x, y, z, w],
      } = scene.conversion;
      const ours = posedPoints(scene, sampleClip(take, time - clipStart, createPose(scene))).map(
        ({ point }) => v3.scale(v3.rotate(point, [-x, -y, -z, w]), 1 / scale),
      );
      const theirs = reference.meshes.flatMap(({ positions }) => points(positions));
      const { min, max } = posedBounds(reference, createPose(reference));
      const miss = Math.max(farthest(ours, theirs), farthest(theirs, ours));
      expect(miss / v3.distance(min, max)).toBeLessThanOrEqual(relativeTolerance);
    },
  );

  test.for(references)('$file is called truncated when it is cut short', async ({ file }) => {
    const bytes = corpusBytes(`models/${file}`);
    for (const share of [0.01, 0.3, 0.6, 0.9]) {
      const cut = bytes.subarray(0, bytes.length * share);
      await expect(loadModel(cut), `at ${share}`).rejects.toMatchObject({ code: 'truncated' });
    }
  });
});
