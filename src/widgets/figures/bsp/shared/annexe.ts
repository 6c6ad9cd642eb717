// The annexe's compiled level.

import { readBsp, type Level } from 'halfspace/bsp';
import { download } from '../../../files/download.ts';
import { once, useLoaded } from '../../../kit/later.ts';

export interface LevelFile {
  name: string;
  bytes: Uint8Array;
  level: Level;
}

const loadAnnexe = once(async (): Promise<LevelFile> => {
  const [bytes, lit] = await Promise.all(
    ['bsp', 'lit'].map((kind) => download(`generated/building.${kind}`)),
  );
  return { name: 'building.bsp', bytes, level: readBsp(bytes, { lit }) };
});

/** Undefined until it has arrived. All the figures of a page share one copy. */
export const useAnnexe = () => useLoaded(loadAnnexe);
