// What the figures of the chapter on skeletons do with a reader's own files.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { houseFile } from '../../src/widgets/figures/skeletons/shared/house.ts';
import { corpus, corpusPath } from '../support/corpus.ts';
import { houseBuffer, houseGltf } from '../support/loose-model.ts';
import { centreOf, openFigure } from '../support/pages.ts';
import { expect, test } from '../support/site.ts';

const file = (name, bytes) => ({ name, mimeType: '', buffer: Buffer.from(bytes) });
const pictureOf = (figure) => figure.locator('canvas').evaluate((canvas) => canvas.toDataURL());

async function openViewer(page) {
  const viewer = await openFigure(page, 'skeletons/viewer');
  return {
    viewer,
    readout: viewer.locator('.readout'),
    notes: viewer.locator('.file-notes'),
    open: (files) => viewer.getByLabel('Open files…').setInputFiles(files),
  };
}

/** A drop from the desktop, which unlike a scripted event can hold a folder. */
async function drop(page, figure, files) {
  const [x, y] = await centreOf(figure.locator('.stage'));
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await browser.send('Input.dispatchDragEvent', { type, x, y, data });
  }
}

test('the viewer opens a .gltf with its files, as a dropped folder and as a chosen one', async ({
  page,
}) => {
  const folder = test.info().outputPath('model');
  mkdirSync(`${folder}/my data`, { recursive: true });
  writeFileSync(`${folder}/house.gltf`, houseGltf());
  writeFileSync(`${folder}/my data/House.BIN`, houseBuffer);
  const { viewer, readout, open } = await openViewer(page);

  await drop(page, viewer, [folder]);
  await expect(readout).toContainText('house.gltf has 1 node, 1 mesh, 5 vertices');
  await open([file('House.BIN', houseBuffer), file('OTHER.GLTF', houseGltf())]);
  await expect(readout).toContainText('OTHER.GLTF has 1 node, 1 mesh, 5 vertices');
  await viewer.getByLabel('Open a folder…').setInputFiles(folder);
  await expect(readout).toContainText('house.gltf has');
});

test('a bad file gets its message and the model stays; warnings show, and names stay text', async ({
  page,
}) => {
  const { viewer, readout, notes, open } = await openViewer(page);
  const before = await pictureOf(viewer);
  await open(file('cut.glb', houseFile().subarray(0, 300)));
  await expect(notes).toContainText('cut.glb: The GLB file is truncated');
  await open(file('alone.gltf', houseGltf()));
  await expect(notes).toContainText('House.BIN');
  await expect(readout).toContainText('avatar.glb');
  expect(await pictureOf(viewer)).toBe(before);

  const name = '<img src=x><b>roof</b>';
  const changes = {
    nodes: [{ mesh: 0, name }],
    images: [{ uri: 'lost.png' }],
    textures: [{ source: 0 }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
  };
  await open([file('house.gltf', houseGltf(changes)), file('House.BIN', houseBuffer)]);
  await expect(notes).toContainText(/^Warning.*lost\.png/);
  await viewer.getByRole('radio', { name }).check();
  await expect(viewer.locator('svg text')).toHaveText(name);
  await expect(viewer.locator('img')).toHaveCount(0);

  const long = `${'Armature_'.repeat(5)}RightHandIndex1`;
  const longNamed = houseGltf({ nodes: [{ mesh: 0, name: long }] });
  await open([file('long.gltf', longNamed), file('house.bin', houseBuffer)]);
  await viewer.getByRole('radio', { name: long }).check();
  await expect(viewer.locator('svg text')).toHaveText(/^Armature.*….*RightHandIndex1$/);
  const nodes = viewer.getByRole('radiogroup', { name: 'Nodes' });
  expect(await nodes.evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
});

test('the avatar dances a BVH, and holds a second model at the chosen joint', async ({ page }) => {
  const { viewer, readout, open } = await openViewer(page);
  await open(file('dance.BVH', readFileSync('public/generated/synthetic-dance.bvh')));
  await expect(readout).toContainText('dance.BVH on our avatar');
  await expect(viewer.getByRole('radio', { name: 'motion 4.00 s' })).toBeChecked();
  const first = await pictureOf(viewer);
  await viewer.getByRole('slider', { name: 'Time' }).fill('1.3');
  await expect.poll(() => pictureOf(viewer)).not.toBe(first);

  await viewer.getByRole('radio', { name: 'leftHand' }).check();
  const bare = await pictureOf(viewer);
  await viewer.getByLabel('Attach a file…').setInputFiles('public/generated/mallet.glb');
  await expect(readout).toContainText('mallet.glb hangs from leftHand');
  expect(await pictureOf(viewer)).not.toBe(bare);
  await viewer.getByRole('button', { name: 'Detach' }).click();
  await expect.poll(() => pictureOf(viewer)).toBe(bare);
});

test('a new clip fades in from the pose that the last one had', async ({ page }) => {
  await page.clock.install();
  const { viewer } = await openViewer(page);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const bones = () => viewer.locator('.skeleton path').first().getAttribute('d');
  const waving = await bones();
  await viewer.getByRole('radio', { name: 'At rest' }).press('Space');
  expect(await bones()).toBe(waving);
  await page.clock.runFor(200);
  const between = await bones();
  await page.clock.runFor(300);
  const resting = await bones();
  expect(new Set([waving, between, resting]).size).toBe(3);
  await page.clock.runFor(100);
  expect(await bones()).toBe(resting);
});

test(
  'the viewer shows models of every format, and their lights',
  { tag: '@slow' },
  async ({ page }) => {
    test.skip(!corpus, 'HALFSPACE_CORPUS is not set.');
    const { viewer, readout, open } = await openViewer(page);
    const paths = [
      'derived/Fox-meshopt.glb',
      'collada/thinmatrix/model.dae',
      'fbx/blender_279_sausage_7400_binary.fbx',
      'bvh/01_01.bvh',
      'collada/assimp/lights.dae',
    ];
    for (const path of paths) {
      await open(corpusPath(`models/${path}`));
      await expect(readout).toContainText(path.split('/').at(-1));
    }
    await expect(viewer.getByRole('radio', { name: /spot light/ })).toHaveCount(1);

    const lights = [{ type: 'point', color: [1, 0, 0], intensity: 500 }];
    const lamp = { translation: [0, 0, 3], extensions: { KHR_lights_punctual: { light: 0 } } };
    const lit = houseGltf({
      extensionsUsed: ['KHR_lights_punctual'],
      extensions: { KHR_lights_punctual: { lights } },
      nodes: [{ mesh: 0 }, lamp],
      scenes: [{ nodes: [0, 1] }],
    });
    await open([file('lit.gltf', lit), file('House.BIN', houseBuffer)]);
    await expect(readout).toContainText('1 light');
    const studio = await pictureOf(viewer);
    await viewer.getByLabel('The file’s lights').check();
    await expect.poll(() => pictureOf(viewer)).not.toBe(studio);
    await viewer.getByLabel('The file’s lights').uncheck();
    await expect.poll(() => pictureOf(viewer)).toBe(studio);
  },
);

test('the map of a GLB takes a dropped file, and keeps it when the next is no GLB', async ({
  page,
}) => {
  const path = test.info().outputPath('house.glb');
  writeFileSync(path, houseFile());
  const figure = await openFigure(page, 'skeletons/inspect');
  await drop(page, figure, [path]);
  await expect(figure.locator('.readout')).toContainText('house.glb has 732 bytes');
  await figure.getByLabel('Open a .glb…').setInputFiles(file('house.gltf', houseGltf()));
  await expect(figure.locator('.file-notes')).toContainText('house.gltf: This is not a GLB file');
  await expect(figure.locator('.readout')).toContainText('house.glb');
});

test('pointing at a byte picks its accessor and its element', async ({ page }) => {
  const figure = await openFigure(page, 'skeletons/bytes');
  await figure.locator('.byte').nth(61).hover();
  await expect(figure.locator('.readout')).toContainText('Bytes 60 to 63 are colour 3');
  await expect(figure.locator('.byte.lit')).toHaveText(['eb', '46', '3c', 'ff']);
});
