import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import type { Measurement } from '../../harness.ts';

/** What a page must import to run the scene. The WebAssembly engines come whole. */
const IMPORTS = {
  Halfspace: `export { World } from '../dist/physics/index.js';
    export { box, heightfield, sphere } from '../dist/collision/index.js';`,
  'Halfspace, with every shape and the character': `export * from '../dist/physics/index.js';
    export { box, capsule, editHeights, heightfield, hull, mesh, sphere, triangle } from '../dist/collision/index.js';`,
  crashcat: `export { addBroadphaseLayer, addObjectLayer, box, createWorld, createWorldSettings, enableCollision,
    MotionType, registerAll, rigidBody, sphere, triangleMesh, updateWorld } from 'crashcat';`,
  'cannon-es': `export { Body, Box, Heightfield, Quaternion, SAPBroadphase, Sphere, Vec3, World } from 'cannon-es';`,
  Rapier: `export { default } from '@dimforge/rapier3d-compat';`,
  'Rapier SIMD': `export { default } from '@dimforge/rapier3d-simd-compat';`,
  Jolt: `export { default } from 'jolt-physics';`,
};

const entry = fileURLToPath(new URL('../../page.js', import.meta.url));

async function kilobytes(source: string): Promise<number> {
  const result = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [
      {
        name: 'page',
        resolveId: (id) => (id === entry ? id : null),
        load: (id) => (id === entry ? source : null),
      },
    ],
    build: {
      write: false,
      minify: true,
      rolldownOptions: {
        input: entry,
        preserveEntrySignatures: 'strict',
        external: [/^node:/],
        output: { comments: false },
      },
    },
  });
  const files = 'output' in result ? result.output : [];
  const code = files.map((file) => ('code' in file ? file.code : '')).join('');
  return Number((gzipSync(code).length / 1000).toPrecision(4));
}

export async function bundleSizes(): Promise<Measurement[]> {
  const rows: Measurement[] = [];
  for (const [engine, source] of Object.entries(IMPORTS)) {
    const size = await kilobytes(source);
    const common = { group: 'Download', case: 'Minified and gzipped', unit: 'kB' };
    rows.push({ ...common, engine, median: size, min: size, max: size });
  }
  return rows;
}
