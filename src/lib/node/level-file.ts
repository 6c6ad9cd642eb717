// The level that `halfspace serve --level` offers, read and checked once at the start.

import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { readBsp } from '../bsp/index.ts';
import { naming, readInput, warn, withExtension } from './input-file.ts';

export interface LevelFile {
  name: string;
  bsp: Uint8Array;
  /** Coloured light, from the .lit file of the same name. */
  lit: Uint8Array | undefined;
}

export async function readLevelFile(path: string): Promise<LevelFile> {
  const bsp = await readInput(path);
  const litPath = ['.lit', '.LIT'].map((end) => withExtension(path, end)).find(existsSync);
  const lit = litPath === undefined ? undefined : await readInput(litPath);
  const { warnings } = await naming(path, () => readBsp(bsp, { lit }));
  for (const warning of warnings) warn(path, warning);
  return { name: basename(path), bsp, lit };
}
