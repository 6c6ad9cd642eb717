import { seededRandom } from 'halfspace/math';
import { largestFour, vertexInfluences } from 'halfspace/model';
import { ModelView } from 'halfspace/three';
import { expect, onTestFinished, test, vi } from 'vitest';
import { rounded, skinnedTriangle, texturedTriangle } from '../../support/gltf.ts';

test.for([4, 5, 9])('the four slots hold the largest of %i weights', async (count) => {
  const random = seededRandom(count);
  const scene = await skinnedTriangle(Array.from({ length: count }, () => random())).load();
  const { skinIndex, skinWeight } = new ModelView(scene).children[0].geometry.attributes;
  const wanted = vertexInfluences(scene.meshes[0]).flatMap(largestFour);
  expect([...skinIndex.array]).toEqual(wanted.map(({ bone }) => bone));
  expect(rounded(skinWeight.array)).toEqual(rounded(wanted.map(({ weight }) => weight)));
});

test('materials that place one picture differently share one copy of it', async () => {
  vi.stubGlobal('createImageBitmap', async () => ({ width: 1, height: 1 }));
  onTestFinished(() => vi.unstubAllGlobals());
  const file = texturedTriangle();
  const extensions = { KHR_texture_transform: { offset: [0.5, 0] } };
  file.json.extensionsUsed = Object.keys(extensions);
  file.json.materials.push({
    pbrMetallicRoughness: { baseColorTexture: { index: 0, extensions } },
  });
  file.json.meshes[0].primitives.push({ ...file.primitive, material: 1 });
  const view = new ModelView(await file.load());
  await view.ready;
  const [first, second] = view.children.map(({ material }) => material.map);
  expect(first.matrix).not.toEqual(second.matrix);
  expect(first.source).toBe(second.source);
});
