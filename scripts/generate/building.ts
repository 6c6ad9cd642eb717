// Compiles the default building into the files that the walkthrough opens. Its light takes seconds
// to bake, so the files are kept for as long as nothing that they come from changes.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { writeBsp, writeLit } from 'halfspace/bsp';
import { compileMap } from 'halfspace/compiler';
import { buildingMap, buildingWad } from '../../src/world/building/index.ts';
import { hashFiles } from '../build-stamp.ts';

const STAMP = 'node_modules/.building';
const SOURCES = ['src/world/**', 'dist/{bsp,compiler,math}/*.js', 'scripts/generate/building.ts'];
const OUTPUT = 'public/generated/building';

/** The outputs are part of it, so one that is lost or half written is made again. */
const fingerprint = () => hashFiles([...SOURCES, `${OUTPUT}.{bsp,lit}`]);

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== fingerprint()) {
  const { level, warnings } = await compileMap(buildingMap(), { wads: [buildingWad()] });
  if (warnings.length > 0) throw new Error(`The building has faults:\n${warnings.join('\n')}`);

  mkdirSync('public/generated', { recursive: true });
  writeFileSync(`${OUTPUT}.bsp`, writeBsp(level));
  writeFileSync(`${OUTPUT}.lit`, writeLit(level));
  writeFileSync(STAMP, fingerprint());
}
