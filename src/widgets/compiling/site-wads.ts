// The site's own maps name .wad files that it can paint for itself, so nobody need supply them.

import { planWad } from 'halfspace/compiler';

const SITE_WADS = new Map<string, () => Promise<Uint8Array>>([
  ['plan', async () => planWad()],
  ['school', async () => (await import('../../world/school/index.ts')).schoolWad()],
  ['building', async () => (await import('../../world/annexe/index.ts')).annexeWad()],
]);

/**
 * Those of the site's .wad files that a map's `wad` key names. They share some names of textures, so
 * only the key can say which is meant. An editor adds a folder to each, and a browser may add " (1)".
 */
export function siteWadsFor(map: string): Promise<Uint8Array[]> {
  const paths = /^[ \t{]*"_?wad"[ \t]+"([^"\n]*)"/m.exec(map)?.[1].split(';') ?? [];
  const stems = paths.map((path) =>
    path
      .trim()
      .toLowerCase()
      .replace(/^.*[\\/]|( ?\(\d+\))?\.wad$/g, ''),
  );
  return Promise.all([...new Set(stems)].flatMap((stem) => SITE_WADS.get(stem)?.() ?? []));
}
