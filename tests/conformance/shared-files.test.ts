// The limits on what a room shares must lie well above what people really bring.

import { globSync } from 'node:fs';
import { posix } from 'node:path';
import { loadModel, measureModel } from 'halfspace/model';
import { AVATAR_LIMITS } from 'halfspace/walkthrough';
import { describe, expect, test } from 'vitest';
import { readNow } from '~/widgets/walk/reading/jobs.ts';
import { corpus, corpusBytes } from '../support/corpus.ts';

const filesLike = (pattern) =>
  corpus ? globSync(pattern, { cwd: corpus }).map((path) => path.replaceAll('\\', '/')) : [];

describe.skipIf(!corpus)('files by other people', () => {
  test('every model that loads at all costs under half of each limit of an avatar', async () => {
    let loaded = 0;
    for (const path of filesLike('models/**/*.{glb,gltf,dae,fbx,obj}')) {
      const resolve = (name) => corpusBytes(posix.join(posix.dirname(path), name));
      const load = (limits?) => loadModel(corpusBytes(path), { resolve, limits });
      if (!(await load().catch(() => false))) continue;
      const cost = measureModel(await load(AVATAR_LIMITS));
      const close = Object.keys(cost).filter((each) => cost[each] > AVATAR_LIMITS[each] / 2);
      expect(close, path).toEqual([]);
      loaded++;
    }
    expect(loaded).toBeGreaterThan(70);
  });

  test.for(filesLike('quake/bsp/*.bsp'))('%s may be shared', async (name) => {
    const file = { name, bytes: corpusBytes(name) };
    expect((await readNow({ kind: 'level-bundle', file })).level.faces).not.toEqual([]);
  });
});
