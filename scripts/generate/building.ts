// Compiles the default building into the files that the walkthrough opens.

import { mkdirSync, writeFileSync } from 'node:fs';
import { writeBsp, writeLit } from 'halfspace/bsp';
import { compileMap } from 'halfspace/compiler';
import { buildingMap, buildingWad } from '../../src/world/building/index.ts';

const { level, warnings } = await compileMap(buildingMap(), { wads: [buildingWad()] });
if (warnings.length > 0) throw new Error(`The building has faults:\n${warnings.join('\n')}`);

mkdirSync('public/generated', { recursive: true });
writeFileSync('public/generated/building.bsp', writeBsp(level));
writeFileSync('public/generated/building.lit', writeLit(level));
