// The level that `halfspace serve --level` offers, read once at the start.

import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { readInput, withExtension } from './input-file.ts';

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
  return { name: basename(path), bsp, lit };
}
