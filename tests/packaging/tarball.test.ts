// The package as a stranger gets it: packed, installed in an empty folder, and run on Node 20.
// The tests share that folder, and run in order.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { buildAvatar } from '../../src/world/avatar/build-avatar.ts';
import { OBJ, collada, compressed, fbx } from '../support/models.ts';
import { findNode20 } from './node-20.ts';

const entries = Object.keys(manifest.exports)
  .filter((path) => path !== './package.json')
  .map((path) => `halfspace/${path.slice(2)}`);

const folder = mkdtempSync(join(tmpdir(), 'halfspace-consumer-'));
const installed = join(folder, 'node_modules/halfspace');
const asConsumer = { cwd: folder, env: { ...process.env } };
let tarball;
let packedFiles;

async function run(command, args, options = {}) {
  try {
    const { stdout } = await promisify(execFile)(command, args, { timeout: 600_000, ...options });
    return stdout.trim();
  } catch (error) {
    // tsc, publint and attw give their findings on standard output.
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

const tool = (name, ...args) => run(resolve('node_modules/.bin', name), args);
const evaluate = (code) => run('node', ['--input-type=module', '-e', code], asConsumer);
const install = (...names) =>
  run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...names], asConsumer);

beforeAll(async () => {
  if (!existsSync('dist') || !existsSync('build')) throw new Error('Run "npm run build" first.');
  asConsumer.env.PATH = [findNode20(), process.env.PATH].join(delimiter);
  const pack = ['pack', '--json', '--ignore-scripts', '--pack-destination', folder];
  const [{ filename, files }] = Object.values(JSON.parse(await run('npm', pack)));
  tarball = join(folder, filename);
  packedFiles = files.map(({ path }) => path);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await install(tarball);
}, 900_000);

afterAll(() => rmSync(folder, { recursive: true, force: true }), 120_000);

test('the consumer runs Node 20, which has no WebSocket of its own', async () => {
  expect(await evaluate('console.log(process.version, typeof WebSocket)')).toMatch(
    /^v20\.\S+ undefined$/,
  );
});

test('the tarball holds the library, its source and the site, and nothing else', () => {
  const wanted = /^(dist\/|build\/|src\/lib\/|(package\.json|README\.md|LICENSE)$)/;
  expect(packedFiles.filter((path) => !wanted.test(path))).toEqual([]);
  expect(packedFiles).toEqual(expect.arrayContaining(['LICENSE', 'build/index.html']));
});

test.each(entries.filter((entry) => entry !== 'halfspace/three'))(
  '%s loads without three.js',
  async (entry) => {
    expect(existsSync(join(folder, 'node_modules/three'))).toBe(false);
    const names = await evaluate(`console.log(Object.keys(await import('${entry}')).length)`);
    expect(Number(names)).toBeGreaterThan(0);
  },
);

test('two people meet through startRelay, and the program then exits', async () => {
  cpSync('tests/packaging/consumer/meet.js', join(folder, 'meet.js'));
  const seen = await run('node', ['meet.js'], { ...asConsumer, timeout: 60_000 });
  expect(JSON.parse(seen)).toEqual({ name: 'Red', text: 'Hello', position: [2, 0, 5] });
});

test('compressed glTF and the other formats load, and FBX says when its parser is absent', async () => {
  const avatar = await buildAvatar();
  const files = {
    'draco.glb': await compressed(avatar, 'draco'),
    'meshopt.glb': await compressed(avatar, 'meshopt'),
    'a.obj': OBJ,
    'a.dae': collada(),
    'a.fbx': fbx(),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  cpSync('tests/packaging/consumer/models.js', join(folder, 'models.js'));
  const heights = (...names) => run('node', ['models.js', ...names], asConsumer);
  expect(await heights(...Object.keys(files))).toBe('1.7\n1.7\n2.0\n1.0\n1.0');

  const parser = join(folder, 'node_modules/@babylonjs');
  renameSync(parser, `${parser}-away`);
  onTestFinished(() => renameSync(`${parser}-away`, parser));
  expect(await heights('a.obj', 'a.fbx')).toMatch(/^2.0\nunsupported: .*@babylonjs\/loaders/);
});

test('npx halfspace serve gives the home page, the walkthrough and a level', async () => {
  const level = packedFiles.find((path) => /^build\/.*\.bsp$/.test(path));
  const bytes = readFileSync(join(installed, level));
  writeFileSync(join(folder, 'mine.bsp'), bytes);
  const args = ['--no', 'halfspace', 'serve', '--port', '0', '--level', 'mine.bsp'];
  const server = spawn('npx', args, { ...asConsumer, detached: true, stdio: [0, 'pipe', 2] });
  // npx starts a shell, which starts the server, so the signal goes to their whole group.
  onTestFinished(() => void process.kill(-server.pid, 'SIGTERM'));
  const signal = AbortSignal.timeout(60_000);
  const [line] = await once(createInterface(server.stdout), 'line', { signal });
  const [address] = line.match(/http:\/\/127\.0\.0\.1:\d+\//);

  const get = async (path) => {
    const response = await fetch(new URL(path, address));
    expect(response.status, path).toBe(200);
    return Buffer.from(await response.arrayBuffer());
  };
  const home = String(await get('/'));
  expect(home).toMatch(/<title>[^<]*Halfspace/);
  const walk = String(await get('/walk/'));
  expect(walk).toMatch(/<script/);
  for (const [asset] of (home + walk).matchAll(/\/_astro\/[^"' )]+/g)) await get(asset);
  expect(bytes.equals(await get(level.slice('build'.length)))).toBe(true);
  const offer = JSON.parse(await get('/server.json'));
  expect(bytes.equals(await get(offer.level.url))).toBe(true);
});

test('halfspace/three loads once three.js is installed', async () => {
  await install(
    ...['three', '@types/three'].map((name) => `${name}@${manifest.devDependencies[name]}`),
  );
  const names = await evaluate(`console.log(Object.keys(await import('halfspace/three')).length)`);
  expect(Number(names)).toBeGreaterThan(0);
});

test.each([
  ['nodenext', 'nodenext'],
  ['preserve', 'bundler'],
])('a strict TypeScript program checks against the types (%s, %s)', async (module, resolution) => {
  cpSync('tests/packaging/consumer/typed.ts', join(folder, 'typed.ts'));
  const everything = entries.map((entry, index) => `export * as entry${index} from '${entry}';`);
  writeFileSync(join(folder, 'everything.ts'), everything.join('\n'));
  // No skipLibCheck and no @types/node: the declarations must stand on their own.
  const compilerOptions = { strict: true, noEmit: true, target: 'es2022', types: [], module };
  const config = {
    compilerOptions: { ...compilerOptions, moduleResolution: resolution },
    files: ['typed.ts', 'everything.ts'],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  expect(await tool('tsc', '-p', folder)).toBe('');
});

test('publint finds nothing', async () => {
  expect(await tool('publint', 'run', tarball, '--strict')).toMatch(/All good/);
});

test('the types are right for every way of importing ESM', async () => {
  const report = await tool('attw', tarball, '--profile', 'esm-only', '--format', 'ascii');
  expect(report).toContain('halfspace/net');
});
