import { WebIO } from '@gltf-transform/core';
import { createPose, posedVertices } from 'halfspace/animation';
import { seededRandom, v3 } from 'halfspace/math';
import {
  applySteps,
  loadModel,
  locateAccessor,
  readAccessor,
  readGlb,
  vertexInfluences,
  HalfspaceError,
} from 'halfspace/model';
import { describe, expect, test } from 'vitest';
import { buildAvatar } from '~/world/avatar/build-avatar.ts';
import { rounded, skinnedTriangle, triangle } from '../../support/gltf.ts';
import { OBJ, bytesOf } from '../../support/models.ts';

const meshesOf = async (text, steps?) => (await loadModel(bytesOf(text), { steps })).meshes;
const vector = (numbers, at) => [...numbers.subarray(at * 3, at * 3 + 3)];
const areasOf = ({ indices, positions }) =>
  Array.from({ length: indices.length / 3 }, (_, face) => {
    const [a, b, c] = vector(indices, face).map((vertex) => vector(positions, vertex));
    return v3.cross(v3.subtract(b, a), v3.subtract(c, a))[2] / 2;
  });
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

const ROOF =
  'v 0 1 0\nv 0 1 1\nv 1 0 1\nv 1 0 0\nv -1 0 0\nv -1 0 1\nf 1 2 3\nf 1 3 4\nf 2 1 5 6\n';

describe('import steps', () => {
  test('a mixed mesh is sorted into triangles, lines and points', async () => {
    const meshes = await meshesOf(OBJ, { triangulate: true, sortByPrimitiveType: true });
    expect(meshes.map(({ primitive, indices }) => [primitive, indices.length])).toEqual([
      ['triangles', 12],
      ['lines', 4],
      ['points', 1],
    ]);
    expect([...meshes[1].sourceVertices]).toEqual([5, 4, 3]);
  });

  test('the triangles of a concave polygon cover it once', async () => {
    const random = seededRandom(3);
    for (let corners = 4; corners < 60; corners++) {
      const step = (2 * Math.PI) / corners;
      const radii = Array.from({ length: corners }, () => 0.2 + random());
      const points = radii.map(
        (r, at) => `v ${r * Math.cos(at * step)} ${r * Math.sin(at * step)} 0\n`,
      );
      const [mesh] = await meshesOf(
        `${points.join('')}f ${radii.map((_, at) => at + 1).join(' ')}`,
        { triangulate: true },
      );
      const area = sum(radii.map((r, at) => (r * radii.at(at - 1) * Math.sin(step)) / 2));
      expect(areasOf(mesh)).toHaveLength(corners - 2);
      expect(sum(areasOf(mesh).map(Math.abs))).toBeCloseTo(area, 5);
    }
  });

  test('smooth normals do not depend on how faces were cut, and flat ones keep a crease', async () => {
    const [smooth] = await meshesOf(ROOF, { normals: true });
    expect(rounded(smooth.normals.subarray(0, 6))).toEqual([0, 1, 0, 0, 1, 0]);
    const [flat] = await meshesOf(ROOF, { normals: 'flat', joinIdenticalVertices: true });
    expect(rounded(vector(flat.normals, 0))).toEqual([0.70711, 0.70711, 0]);
    expect([...flat.sourceVertices]).toEqual([0, 1, 2, 3, 1, 0, 4, 5]);
  });

  test.for([
    ['vt 0 0\nvt 1 0\nvt 0 1', [1, 0, 0, 1]],
    ['vt 1 0\nvt 0 0\nvt 1 1', [-1, 0, 0, -1]],
  ])('a tangent follows u, and tells a mirrored picture', async ([uvs, tangent]) => {
    const [mesh] = await meshesOf(`v 0 0 0\nv 1 0 0\nv 0 1 0\n${uvs}\nf 1/1 2/2 3/3`, {
      normals: true,
      tangents: true,
    });
    expect(rounded(mesh.tangents.subarray(0, 4))).toEqual(tangent);
  });

  test('the four largest weights are kept and renormalised, in a copy', async () => {
    const scene = await skinnedTriangle([1, 2, 2, 2, 4]).load();
    const limited = applySteps(scene, { limitBoneWeights: true });
    const [pulls] = vertexInfluences(limited.meshes[0]);
    expect(pulls.map(({ bone }) => bone)).toEqual([1, 2, 3, 4]);
    expect(rounded(pulls.map(({ weight }) => weight))).toEqual([0.2, 0.2, 0.2, 0.4]);
    expect(vertexInfluences(scene.meshes[0])[0]).toHaveLength(5);
  });

  test('vertices in one place stay apart if their weights differ', async () => {
    const file = skinnedTriangle();
    file.primitive.attributes.POSITION = file.accessor('VEC3', Array(9).fill(0));
    file.primitive.attributes.WEIGHTS_0 = file.accessor(
      'VEC4',
      [1, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0],
    );
    file.json.nodes[2].translation = [5, 0, 0];
    const scene = await file.load({ steps: { joinIdenticalVertices: true } });
    expect([...scene.meshes[0].indices]).toEqual([0, 0, 1]);
    expect([...posedVertices(scene, createPose(scene), 0)]).toEqual([0, 0, 0, 5, 0, 0]);
  });

  test('a misspelt step is refused', async () => {
    await expect(meshesOf(OBJ, { triangulated: true })).rejects.toThrow('no step "triangulated"');
  });
});

describe('the GLB reader', () => {
  /** Accessor 1 is strided and normalised, 2 is sparse over zeros, and 3 sparse over a view. */
  function awkward() {
    const file = triangle();
    const bufferView = file.view(Int16Array.of(9, 9, -32768, 32767, 9, 9, 0, 16384), {
      byteStride: 8,
    });
    const sparse = {
      count: 1,
      indices: { bufferView: file.view(Uint8Array.of(1)), componentType: 5121 },
      values: { bufferView: file.view(Float32Array.of(7, 8, 9)) },
    };
    file.json.accessors.push(
      { bufferView, byteOffset: 4, type: 'VEC2', componentType: 5122, normalized: true, count: 2 },
      { type: 'VEC3', componentType: 5126, count: 2, sparse },
      { ...file.json.accessors[0], sparse },
    );
    return new Uint8Array(file.glb());
  }

  test.for([
    ['awkward accessors', awkward],
    ['the avatar', buildAvatar],
  ])('it agrees with glTF Transform on %s', async ([, make]) => {
    const bytes = await make();
    const accessors = (await new WebIO().readBinary(bytes)).getRoot().listAccessors();
    const glb = readGlb(bytes);
    expect(accessors.length).toBeGreaterThan(3);
    for (const [index, accessor] of accessors.entries()) {
      const elements = Array.from({ length: accessor.getCount() }, (_, at) =>
        accessor.getElement(at, []),
      );
      expect([...readAccessor(glb, index)].join()).toBe(elements.join());
    }
  });

  test('chunks tile the file, and an accessor says where its bytes are', () => {
    const glb = readGlb(awkward());
    const [json, binary] = glb.chunks;
    expect([json.type, json.header.start, binary.type]).toEqual(['JSON', 12, 'BIN']);
    expect([binary.header.start, binary.data.end]).toEqual([json.data.end, glb.bytes.length]);
    expect(locateAccessor(glb, 1)).toMatchObject({
      start: binary.data.start + 40,
      stride: 8,
      elementBytes: 4,
      offsets: [0, 2],
    });
  });

  test('the columns of a matrix of bytes are padded to four', () => {
    const file = triangle();
    const index = file.accessor('VEC4', Uint8Array.of(1, 2, 0, 0, 3, 4, 0, 0), {
      type: 'MAT2',
      count: 1,
    });
    expect([...readAccessor(readGlb(file.glb()), index)]).toEqual([1, 2, 3, 4]);
  });

  test('with seeded damage, it reads or throws its own error', () => {
    const random = seededRandom(11);
    const original = awkward();
    let refused = 0;
    for (let round = 0; round < 3000; round++) {
      const bytes = original.slice();
      bytes[Math.floor(random() * bytes.length)] = round % 2 ? 45 + random() * 13 : random() * 256;
      try {
        const glb = readGlb(bytes);
        for (const index of [0, 1, 2, 3]) readAccessor(glb, index);
      } catch (error) {
        expect(error).toBeInstanceOf(HalfspaceError);
        refused++;
      }
    }
    expect(refused).toBeGreaterThan(100);
  });
});
