// The level that `halfspace serve --level` offers, read and checked once at the start.

import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readBsp, type Level } from '../bsp/index.ts';
import { naming, readInput, warn, withExtension } from './input-file.ts';

export interface LevelFile {
  name: string;
  level: Level;
  bsp: Uint8Array;
  /** Coloured light, from the .lit file of the same name. */
  lit: Uint8Array | undefined;
}

/** Where a built site keeps the school that its walkthrough opens by default. */
export function schoolIn(site: string): string {
  return join(site, 'generated', 'school.bsp');
}

export async function readLevelFile(path: string): Promise<LevelFile> {
  const bsp = await readInput(path);
  const lit = await readLitBeside(path);
  const level = await naming(path, () => readBsp(bsp, { lit }));
  for (const warning of level.warnings) warn(path, warning);
  return { name: basename(path), level, bsp, lit };
}

/** The .lit file that has a level's name, if there is one. */
export async function readLitBeside(path: string): Promise<Uint8Array | undefined> {
  const litPath = ['.lit', '.LIT'].map((end) => withExtension(path, end)).find(existsSync);
  return litPath === undefined ? undefined : readInput(litPath);
}
