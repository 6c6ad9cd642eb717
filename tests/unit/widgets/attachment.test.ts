import { createPose, posedVertices, worldMatrix } from 'halfspace/animation';
import { aabbOfPoints, rotationAbout, v3 } from 'halfspace/math';
import { loadModel } from 'halfspace/model';
import { expect, test } from 'vitest';
import {
  holding,
  usualNode,
} from '~/widgets/figures/skeletons/one-scene-many-formats/attachment.ts';
import { chainOf, flatTransform } from '~/widgets/figures/skeletons/shared/flat.ts';
import { houseFile } from '~/widgets/figures/skeletons/shared/house.ts';
import { buildAvatar } from '~/world/avatar/build-avatar.ts';
import { buildTool } from '~/world/avatar/tool.ts';
import { boxCorners } from '../../support/maps.ts';

const mallet = await loadModel(await buildTool());

/** A solid cube about its only node. */
function cube(side) {
  const corners = boxCorners([-side / 2, -side / 2, -side / 2], [side / 2, side / 2, side / 2]);
  const faces = ['1 3 4 2', '5 6 8 7', '1 2 6 5', '3 7 8 4', '1 5 7 3', '2 4 8 6'];
  const lines = [...corners.map((at) => `v ${at.join(' ')}`), ...faces.map((face) => `f ${face}`)];
  return loadModel(new TextEncoder().encode(lines.join('\n')));
}

/** The vertices of the mallet, which is the last mesh of a scene that holds it. */
function malletIn(scene) {
  const node = scene.nodes.findLastIndex(({ meshes }) => meshes.length > 0);
  const flat = posedVertices(scene, createPose(scene), node);
  return Array.from({ length: flat.length / 3 }, (_, at) => [...flat.subarray(3 * at, 3 * at + 3)]);
}

test.each([0.001, 0.3, 1, 6, 5000])('the mallet can be seen on a cube of side %d', async (side) => {
  const vertices = malletIn(holding(await cube(side), mallet, 0, true).scene);
  const { min, max } = aabbOfPoints(vertices);
  expect(v3.distance(min, max) / side).toBeGreaterThan(0.3);
  expect(v3.distance(min, max) / side).toBeLessThan(0.8);

  const reaches = vertices.map((vertex) => Math.max(...vertex.map(Math.abs)) / (side / 2));
  expect(reaches.filter((reach) => reach > 1).length / reaches.length).toBeGreaterThan(0.7);
  const middle = v3.lerp(min, max, 0.5);
  expect(middle[2], 'it is on the side of the reader').toBeGreaterThan(side / 4);
  expect(Math.min(...reaches), 'it still touches the cube').toBeLessThan(1);
});

test("a reader's own file keeps its size, but does not stay buried", async () => {
  const { scene, scale } = holding(await cube(3), mallet, 0);
  expect(scale).toEqual([1, 1, 1]);
  expect(Math.max(...malletIn(scene).flat().map(Math.abs))).toBeGreaterThan(1.7);
});

test.each([0, 1, 2, 3, 4, 5])(
  'a host that faces %d radians round does not hide it',
  async (yaw) => {
    const host = await cube(2);
    host.nodes[0].rotation = rotationAbout([0, 1, 0], yaw);
    const { min, max } = aabbOfPoints(malletIn(holding(host, mallet, 0, true).scene));
    expect(v3.lerp(min, max, 0.5)[2]).toBeGreaterThan(0.5);
  },
);

test('our avatar holds it in the right hand, just as it was made', async () => {
  const avatar = await loadModel(await buildAvatar());
  const node = usualNode(avatar);
  expect(avatar.nodes[node].name).toBe('rightHand');
  const { scene } = holding(avatar, mallet, node);
  const pose = createPose(scene);
  const hand = worldMatrix(pose, node).map((value) => expect.closeTo(value, 5));
  expect(worldMatrix(pose, scene.nodes.length - 1)).toEqual(hand);
});

test('an attachment keeps its size and shape on a joint that is scaled', async () => {
  const host = chainOf([flatTransform([0, 0], 0, [0.01, 40]), flatTransform([300, 0])]);
  const { scene } = holding(host, await loadModel(houseFile()), 0);
  const world = worldMatrix(createPose(scene), scene.nodes.length - 1);
  expect([world[0], world[5], world[10]]).toEqual(Array(3).fill(expect.closeTo(1)));
});

test('a joint of no size, or a guest with no mesh, gives no NaN', async () => {
  const bare = chainOf([flatTransform([0, 0], 0, [0, 0])]);
  for (const [host, guest] of [
    [bare, mallet],
    [await cube(1), bare],
  ]) {
    const { scene } = holding(host, guest, 0);
    const world = worldMatrix(createPose(scene), scene.nodes.length - 1);
    expect(world.every(Number.isFinite)).toBe(true);
  }
});
