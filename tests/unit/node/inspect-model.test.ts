import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { PNG, texturedTriangle, triangle } from '../../support/gltf.ts';
import { collada } from '../../support/models.ts';

const cli = resolve('src/lib/node/cli.ts');
const cwd = mkdtempSync(join(tmpdir(), 'halfspace-inspect-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const write = (path, content) => writeFileSync(join(cwd, path), content);
const inspect = (...args) =>
  spawnSync(process.execPath, [cli, 'inspect', ...args], { cwd, encoding: 'utf8' });

mkdirSync(join(cwd, 'model/my pictures'), { recursive: true });
write('outside.png', PNG);
write('model/my pictures/inside.png', PNG);

test('a model is described by its content, and its names cannot steer the terminal', () => {
  write('model/RIG.GLB', collada().replace('name="a"', 'name="a&#x9b;2J"'));
  const { stdout, status } = inspect('model/RIG.GLB');
  expect(status).toBe(0);
  expect(stdout).toContain('COLLADA');
  expect(stdout).toContain('  0 a\ufffd2J\n    1 Head\n');
  expect(stdout).toContain('4 vertices, 1 polygon, 2 bones (up to 1 a vertex)');
  expect(stdout).toContain('4 s, 1 channel');
  expect(stdout).toMatch(/Warning: .*brick.png" is missing/);
});

test("only files inside the model's folder are read, wherever its links lead", () => {
  symlinkSync(join(cwd, 'outside.png'), join(cwd, 'model/link.png'));
  symlinkSync(cwd, join(cwd, 'model/up'), 'junction');
  symlinkSync('my pictures/inside.png', join(cwd, 'model/near.png'));
  const outside = [
    '../outside.png',
    '%2e%2e/outside.png',
    join(cwd, 'outside.png'),
    'link.png',
    'up/outside.png',
  ];
  const file = texturedTriangle({ uri: 'my%20pictures\\inside.png' });
  file.json.images.push(...['near.png', ...outside].map((uri) => ({ uri })));
  write('model/a.gltf', file.text());
  const { textures, warnings } = JSON.parse(inspect('model/a.gltf', '--json').stdout);
  expect(textures.map(({ name }) => name)).toEqual(['my%20pictures\\inside.png', 'near.png']);
  expect(warnings).toHaveLength(outside.length);
});

test('a missing buffer is named, and the command fails', () => {
  write('model/b.gltf', triangle().text('b.bin'));
  expect(inspect('model/b.gltf')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('"b.bin"'),
  });
  expect(inspect().status).toBe(2);
});
