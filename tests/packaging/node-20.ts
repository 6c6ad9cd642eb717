// The tests run on a current Node, but the package promises to run on Node 20.

import { spawnSync } from 'node:child_process';
import { delimiter, join, resolve } from 'node:path';

const PREFIX = resolve('.tools/node-20');
const FETCHED = process.platform === 'win32' ? PREFIX : join(PREFIX, 'bin');

function holdsNode20(folder) {
  const { stdout } = spawnSync(join(folder, 'node'), ['--version'], { encoding: 'utf8' });
  return stdout?.startsWith('v20.');
}

/** The folder of a Node 20: one on PATH, or else one fetched from conda-forge. */
export function findNode20() {
  const found = [...process.env.PATH.split(delimiter), FETCHED].find(holdsNode20);
  if (found) return found;
  const create = ['create', '-y', '-q', '-p', PREFIX, '--override-channels', '-c', 'conda-forge'];
  for (const conda of ['micromamba', 'conda']) {
    spawnSync(conda, [...create, 'nodejs=20'], { stdio: 'inherit' });
    if (holdsNode20(FETCHED)) return FETCHED;
  }
  throw new Error('The packaging tests need Node 20 on PATH, or micromamba to fetch it.');
}
