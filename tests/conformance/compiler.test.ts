import { readFileSync } from 'node:fs';
import { contentsAt, readBsp, writeBsp } from 'halfspace/bsp';
import { compileMap } from 'halfspace/compiler';
import { seededRandom } from 'halfspace/math';
import { describe, expect, test } from 'vitest';
import { corpus, corpusBytes, corpusPath } from '../support/corpus.ts';
import { checkSightLines, randomOpenPoint } from '../support/level-checks.ts';

const compile = (name, options?) =>
  compileMap(readFileSync(corpusPath(`quake/map/${name}.map`), 'utf8'), options);

describe.skipIf(!corpus)("other people's maps", () => {
  test.each(['qbsp_simple_sealed', 'stairsteptest', 'qbspfeatures', 'lqdm2', 'start', 'lqdm3'])(
    '%s is sealed, survives a file, and has a conservative PVS',
    async (name) => {
      const { level, leak } = await compile(name);
      expect(leak).toBeNull();
      expect(checkSightLines(readBsp(writeBsp(level)), seededRandom(1), 150).missed).toEqual([]);
    },
  );

  test('q1_detail_non_sealing leaks', async () => {
    expect((await compile('q1_detail_non_sealing')).leak.length).toBeGreaterThan(1);
  });

  test.each(['lqdm2', 'start', 'lqdm3'])(
    '%s has the contents of its published .bsp',
    async (name) => {
      const { level } = await compile(name, { vis: 'none', light: false });
      const reference = readBsp(corpusBytes(`quake/bsp/${name}.bsp`));
      const random = seededRandom(1);
      for (let i = 0; i < 2000; i++) {
        const point = randomOpenPoint(i % 2 ? reference : level, random);
        expect(contentsAt(level, point)).toBe(contentsAt(reference, point));
      }
    },
  );
});
