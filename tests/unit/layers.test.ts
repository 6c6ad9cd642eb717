import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';

const forbidden = [
  ['lib/core', '../math/index.ts'],
  ['lib/collision/narrow', '../../grounds/floor.ts'],
  ['widgets/kit', '../../site/chapters.ts'],
  ['lib/math', '../collision/index.ts'],
  ['lib/collision', '../physics/index.ts'],
  ['lib/net', '../bsp/level.ts'],
  ['lib/walkthrough', '../compiler/index.ts'],
  ['lib/model/gltf', '../../animation/index.ts'],
  ['lib/bsp', 'three'],
  ['lib/net', 'node:dgram'],
  ['lib/net', 'dgram'],
  ['lib/three', '../../widgets/kit/tone.ts'],
  ['widgets/start', '../../lib/math/plane.ts'],
  ['widgets/start', '~/content/docs/start/lesson.ts'],
];
const allowed = [
  ['lib/physics', '../math/index.ts'],
  ['lib/node', '../collision/index.ts'],
  ['lib/three', 'three'],
  ['lib/node', 'node:dgram'],
  ['widgets/start', 'halfspace/math'],
];

test('the linter refuses exactly the imports that run the wrong way', () => {
  const root = mkdtempSync(join(tmpdir(), 'halfspace-layers-'));
  try {
    copyFileSync('oxlint.config.ts', join(root, 'oxlint.config.ts'));
    writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
    symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
    const files = [...forbidden, ...allowed].map(([folder, imported], index) => {
      const file = `src/${folder}/case${index}.ts`;
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), `import '${imported}';\n`);
      return file;
    });
    const linter = [resolve('node_modules/oxlint/bin/oxlint'), '--format=json', 'src'];
    const { stdout } = spawnSync(process.execPath, linter, { cwd: root, encoding: 'utf8' });
    const refused = new Set(JSON.parse(stdout).diagnostics.map(({ filename }) => filename));
    expect(refused).toEqual(new Set(files.slice(0, forbidden.length)));
  } finally {
    rmSync(root, { recursive: true });
  }
});
