import { readFileSync } from 'node:fs';
import {
  contentsAt,
  leafAt,
  readBsp,
  trace,
  visibleLeaves,
  writeBsp,
  writeLit,
} from 'halfspace/bsp';
import { compileMap } from 'halfspace/compiler';
import { seededRandom } from 'halfspace/math';
import { describe, expect, test } from 'vitest';
import { corpus, corpusPath } from '../support/corpus.ts';
import { askDarkPlaces, hasDarkPlaces } from '../support/darkplaces.ts';
import { randomOpenPoint, randomPoint } from '../support/level-checks.ts';
import { block, clutteredRoom, entity, start, walls, world } from '../support/maps.ts';

const CODES = { empty: -1, solid: -2, water: -3, slime: -4, lava: -5, sky: -6 };

/** Compiles a map, and holds the engine's answers about the file to ours. */
async function expectEngineToAgree(text, format) {
  const compiled = (await compileMap(text)).level;
  const files = {
    bsp: writeBsp(compiled),
    lit: compiled.lighting.length > 0 && writeLit(compiled),
  };
  const level = readBsp(files.bsp);
  expect(level.format).toBe(format);

  // Odd sixteenths are exact in QuakeC's numbers, and lie on none of the walls.
  const random = seededRandom(3);
  const snap = (point) => point.map((part) => Math.floor(8 * part) / 8 + 1 / 16);
  const lines = Array.from({ length: 300 }, (_, i) => [
    snap(i % 4 ? randomOpenPoint(level, random) : randomPoint(level.models[0].bounds, random)),
    snap(randomOpenPoint(level, random)),
  ]);
  const { answers, log } = askDarkPlaces(files, lines);
  expect(log).not.toMatch(/error|corrupt|invalid|funny|bad /i);
  expect(answers).toHaveLength(lines.length);

  lines.forEach(([from, to], i) => {
    const contents = contentsAt(level, from);
    expect(answers[i].contents, `at ${from}`).toBe(CODES[contents]);
    const blocked = [1, 2].map((hull) => contentsAt(level, from, hull) === 'solid');
    expect(answers[i].blocked, `at ${from}`).toEqual(blocked);
    if (contents === 'solid' || contents === 'sky') return;
    expect(answers[i].fraction, `from ${from}`).toBeCloseTo(trace(level, from, to).fraction, 2);
    const inPvs = visibleLeaves(level, leafAt(level, from)).includes(leafAt(level, to));
    // The engine adds what the leaves round the eye see, so it may see more.
    if (inPvs) expect(answers[i].inPvs, `from ${from}`).toBe(true);
  });
  return answers;
}

// CI installs the engine, so there its absence is a failure.
describe.skipIf(!hasDarkPlaces && process.env.CI !== 'true')('DarkPlaces', () => {
  test('loads a lit level, and finds the same contents, walls and PVS', async () => {
    const extras =
      entity({ classname: 'light', origin: '64 64 150', _color: '1 0 0', style: 5 }) +
      entity({ classname: 'func_group' }, [block([0, 0, 0], [192, 768, 48], '*slime')]) +
      entity({ classname: 'func_detail_fence' }, [block([600, 0, 0], [660, 200, 192], '{grate')]);
    const answers = await expectEngineToAgree(clutteredRoom(1).text + extras, 'bsp29');
    expect(new Set(answers.map(({ contents }) => contents))).toEqual(new Set([-1, -2, -4]));
    expect(answers.some(({ contents, inPvs }) => contents === -1 && !inPvs)).toBe(true);
  });

  test('loads a level with too many faces for version 29, as BSP2', async () => {
    const room = walls([0, 0, 0], [2048, 2048, 128], 'wall', '0 0 0 0.05 0.05');
    await expectEngineToAgree(world(room) + start(), 'bsp2');
  });

  test.skipIf(!corpus).each(['qbspfeatures', 'lqdm2', 'start'])('loads our %s', async (name) => {
    await expectEngineToAgree(readFileSync(corpusPath(`quake/map/${name}.map`), 'utf8'), 'bsp29');
  });
});
