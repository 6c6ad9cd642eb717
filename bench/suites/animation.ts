// Crowds of one character, beside three.js. Fox comes from the folder named by HALFSPACE_CORPUS.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { AnimationMixer, Vector3, type Object3D, type SkinnedMesh } from 'three';
import { GLTFLoader, type GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import * as animation from '../../dist/animation/index.js';
import { loadModel, type Scene } from '../../dist/model/index.js';
import { buildAvatar } from '../../src/world/avatar/build-avatar.ts';
import type { Comparison, Suite } from '../harness.ts';

const CROWD = 500;
const FRAME = 1 / 60;
/** The largest difference allowed, as a share of the largest number compared. */
const AGREEMENT = 1e-4;

interface Character {
  name: string;
  scene: Scene;
  gltf: GLTF;
  clip: number;
}

async function load(name: string, file: Uint8Array, clipName: string): Promise<Character> {
  // three.js needs a page to decode pictures, and they play no part here.
  const document = await new NodeIO().readBinary(file);
  for (const texture of document.getRoot().listTextures()) texture.dispose();
  const bytes = await new NodeIO().writeBinary(document);
  const scene = await loadModel(bytes);
  const gltf = await new GLTFLoader().parseAsync(bytes.slice().buffer, '');
  return { name, scene, gltf, clip: scene.clips.findIndex((clip) => clip.name === clipName) };
}

function skinnedMeshesOf(root: Object3D): SkinnedMesh[] {
  return root.getObjectsByProperty('isSkinnedMesh', true) as SkinnedMesh[];
}

function agree(ours: number[], theirs: number[]): Record<string, number> {
  const largest = (numbers: number[]) =>
    numbers.reduce((most, n) => Math.max(most, Math.abs(n)), 0);
  const error = largest(ours.map((value, at) => value - theirs[at])) / largest(theirs);
  if (ours.length !== theirs.length || !(error < AGREEMENT)) {
    throw new Error(`The engines differ by ${error} of the largest number.`);
  }
  return { error: Number(error.toPrecision(2)) };
}

/** Everyone is at another point of the clip, and each run is one more frame. */
function posing({ name, scene, gltf, clip }: Character): Comparison<() => number[]> {
  const starts = Array.from(
    { length: CROWD },
    (_, at) => (at / CROWD) * scene.clips[clip].duration,
  );
  const ours = starts.map((start) => {
    const animator = new animation.Animator(scene);
    animator.play(clip);
    return { animator, matrices: animation.skinningMatrices(scene, animator.update(start)) };
  });
  const theirs = starts.map((start) => {
    const root = clone(gltf.scene);
    const mixer = new AnimationMixer(root);
    mixer.clipAction(gltf.animations[clip]).play();
    // The meshes of one character can share a skeleton, so only one is updated.
    return { root, mixer: mixer.update(start), skeleton: skinnedMeshesOf(root)[0].skeleton };
  });
  const stepOurs = () => {
    for (const { animator, matrices } of ours) {
      animation.skinningMatrices(scene, animator.update(FRAME), matrices);
    }
  };
  const stepTheirs = () => {
    for (const { root, mixer, skeleton } of theirs) {
      mixer.update(FRAME);
      root.updateMatrixWorld();
      skeleton.update();
    }
  };

  // The engines make unequally many runs, so both are wound back before they are compared.
  const joints = scene.meshes[0].bones.map((_, bone) =>
    Math.max(...scene.meshes.map((__, mesh) => animation.jointNumbers(scene, mesh)[bone])),
  );
  const matricesAt = (matrices: Float32Array, places: number[]) =>
    places.flatMap((at, bone) =>
      joints[bone] < 0 ? [] : [...matrices.subarray(at * 16, at * 16 + 16)],
    );
  const answerOfOurs = () => {
    ours.forEach(({ animator }, at) => (animator.time = starts[at]));
    stepOurs();
    return ours.flatMap(({ matrices }) => matricesAt(matrices, joints));
  };
  const answerOfTheirs = () => {
    theirs.forEach(({ mixer }, at) => mixer.setTime(starts[at]));
    stepTheirs();
    return theirs.flatMap(({ skeleton }) => matricesAt(skeleton.boneMatrices!, [...joints.keys()]));
  };

  return {
    group: `Sampling and posing ${CROWD} characters`,
    case: name,
    unit: 'ms',
    warmUpMs: 1000,
    rounds: 21,
    turnMs: 100,
    entrants: [
      { engine: 'Halfspace', run: () => (stepOurs(), answerOfOurs) },
      { engine: 'three.js', run: () => (stepTheirs(), answerOfTheirs) },
    ],
    check: (ourAnswer, theirAnswer) => agree(ourAnswer(), theirAnswer()),
  };
}

/** Our time includes working out the pose's matrices. three.js has its own ready beforehand. */
function skinning({ name, scene, gltf, clip }: Character): Comparison<Float64Array[]> {
  const seconds = 0.3;
  const pose = animation.sampleClip(scene.clips[clip], seconds, animation.createPose(scene));
  const node = scene.nodes.findIndex(({ meshes }) => meshes.length > 0);
  const room = () => scene.meshes.map(({ positions }) => new Float64Array(positions.length));
  const [ours, theirs] = [room(), room()];

  const root = clone(gltf.scene);
  const mixer = new AnimationMixer(root);
  mixer.clipAction(gltf.animations[clip]).play();
  mixer.update(seconds);
  root.updateMatrixWorld();
  const meshes = skinnedMeshesOf(root);
  const point = new Vector3();

  return {
    group: 'Skinning one vertex on the CPU',
    case: name,
    unit: 'ns',
    operations: ours.reduce((sum, positions) => sum + positions.length / 3, 0),
    warmUpMs: 500,
    rounds: 21,
    entrants: [
      {
        engine: 'Halfspace',
        run: () => ours.map((out, slot) => animation.posedVertices(scene, pose, node, slot, out)),
      },
      {
        engine: 'three.js',
        run: () =>
          theirs.map((out, slot) => {
            const mesh = meshes[slot];
            const { position } = mesh.geometry.attributes;
            for (let vertex = 0; vertex < position.count; vertex++) {
              mesh.applyBoneTransform(vertex, point.fromBufferAttribute(position, vertex));
              point.toArray(out, vertex * 3);
            }
            return out;
          }),
      },
    ],
    check: (a, b) =>
      agree(
        a.flatMap((out) => [...out]),
        b.flatMap((out) => [...out]),
      ),
  };
}

export default {
  peers: ['three'],
  async *comparisons() {
    const characters = [await load('The avatar, walking', await buildAvatar(), 'walk')];
    const corpus = process.env.HALFSPACE_CORPUS;
    if (corpus) {
      const fox = readFileSync(join(corpus, 'models/khronos/Fox/glTF-Binary/Fox.glb'));
      characters.push(await load('Fox, walking', fox, 'Walk'));
    } else {
      console.log('Fox is left out, since HALFSPACE_CORPUS is not set.');
    }
    for (const character of characters) yield posing(character);
    for (const character of characters) yield skinning(character);
  },
} satisfies Suite;
