// The library in a page of someone else's, bundled by Vite and served under a base path.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { build, preview } from 'vite';
import { buildAvatar } from '../../src/world/avatar/build-avatar.ts';
import { corpus, corpusBytes } from '../support/corpus.ts';
import { skinnedTriangle, turn } from '../support/gltf.ts';
import { BVH, OBJ, collada, compressed, fbx } from '../support/models.ts';

test.describe.configure({ mode: 'default' });

const base64 = (file) => Buffer.from(file).toString('base64');
let outDir;
let server;
let address;
let requests;

test.beforeAll(async () => {
  outDir = mkdtempSync(join(tmpdir(), 'halfspace-models-'));
  const config = {
    configFile: false,
    logLevel: 'error',
    root: 'tests/e2e/model-page',
    base: '/some/base/',
    resolve: {
      alias: [{ find: /^halfspace\/(\w+)$/, replacement: resolve('src/lib/$1/index.ts') }],
    },
    worker: { format: 'es' },
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  };
  await build(config);
  server = await preview(config);
  [address] = server.resolvedUrls.local;
});

test.afterAll(async () => {
  await server?.close();
  rmSync(outDir, { recursive: true, force: true });
});

test.beforeEach(async ({ page, context }) => {
  requests = [];
  context.on('request', (request) => requests.push(request.url()));
  await page.goto(address);
  await page.waitForFunction(() => globalThis.models);
});

for (const inWorker of [false, true]) {
  test(`every format loads in a ${inWorker ? 'worker' : 'page'}, and fetches its code only then`, async ({
    page,
  }) => {
    const avatar = await buildAvatar();
    const files = [
      [/import-gltf/, avatar, 1.7],
      [/draco_decoder.*\.wasm/, await compressed(avatar, 'draco'), 1.7],
      [/meshopt_decoder/, await compressed(avatar, 'meshopt'), 1.7],
      [/import-obj/, OBJ, 2],
      [/import-collada/, collada(), 1],
      [/babylon-/, fbx(), 1],
      [/import-bvh/, BVH, -Infinity],
    ];
    for (const [code, file, height] of files) {
      expect(requests.join()).not.toMatch(code);
      const { max } = await page.evaluate((args) => models.load(...args), [base64(file), inWorker]);
      expect(max[1], String(code)).toBeCloseTo(height, 1);
      expect(requests.join()).toMatch(code);
    }
    expect(requests.filter((url) => !url.startsWith(address))).toEqual([]);
  });
}

/** Pixels on an edge may fall either way. A wrong picture differs in hundreds. */
const FEW = 25;

async function compare(page, file, clip, seconds) {
  return page.evaluate((args) => models.compare(...args), [base64(file), clip, seconds]);
}

test('the GPU and the CPU draw the running avatar alike, normals and shadow too', async ({
  page,
}) => {
  const differences = await compare(page, await buildAvatar(), 2, 0.2);
  expect(differences.cpu).toBeLessThan(FEW);
  expect(differences.withRestNormals).toBeGreaterThan(20 * FEW);
});

test('they agree on seven weights a vertex, with a morph target', async ({ page }) => {
  const file = skinnedTriangle([3, 3, 3, 3, 2, 2, 2]);
  file.primitive.targets = [{ POSITION: file.accessor('VEC3', [0, 0, 0, 1, 1, 0, 0, 0, 0]) }];
  const turns = [5, 6, 7].map((node) => [node, 'rotation', [0], [0.5, 0.5, 0.5, 0.5]]);
  file.clip('bend', [0, 'weights', [0], [0.4]], [1, 'rotation', [0], turn(30)], ...turns);
  const differences = await compare(page, file.glb(), 0, 0);
  expect(differences.cpu).toBeLessThan(FEW);
  expect(differences.withFourWeights).toBeGreaterThan(20 * FEW);
});

for (const [file, clip, seconds] of [
  ['collada/thinmatrix/model.dae', 0, 0.4],
  ['fbx/blender_279_sausage_7400_binary.fbx', 1, 0.33],
  ['khronos/Fox/glTF-Binary/Fox.glb', 2, 0.3],
]) {
  test(`they agree on ${file}`, async ({ page }) => {
    test.skip(!corpus, 'HALFSPACE_CORPUS is not set.');
    const differences = await compare(page, corpusBytes(`models/${file}`), clip, seconds);
    expect(differences.cpu).toBeLessThan(FEW);
    expect(differences.withRestNormals).toBeGreaterThan(4 * FEW);
  });
}
