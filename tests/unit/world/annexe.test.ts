import { contentsAt, trace } from 'halfspace/bsp';
import { seededRandom, v3 } from 'halfspace/math';
import { expect, test } from 'vitest';
import { readAnnexe } from '../../support/built-levels.ts';
import { checkSightLines } from '../../support/level-checks.ts';

const level = readAnnexe();

test('every start is free, sees the others, and has four metres of clear floor ahead', () => {
  const starts = level.entities.filter(({ classname }) => classname.startsWith('info_player'));
  const origins = starts.map(({ origin }) => origin.split(' ').map(Number));
  expect(starts).toHaveLength(9);
  origins.forEach((origin, i) => {
    const radians = (Number(starts[i].angle) * Math.PI) / 180;
    const ahead = v3.addScaled(origin, [Math.cos(radians), Math.sin(radians), 0], 128);
    expect(contentsAt(level, origin, 1)).toBe('empty');
    expect(trace(level, origin, ahead, 1).fraction).toBe(1);
    for (const other of origins) expect(trace(level, origin, other).fraction).toBe(1);
  });
});

test('the PVS hides much of the building, and nothing that is in sight', () => {
  const { missed, culledShare } = checkSightLines(level, seededRandom(1), 150);
  expect(missed).toEqual([]);
  expect(culledShare).toBeGreaterThan(0.25);
});
