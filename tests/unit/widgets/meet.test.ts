// What the lesson on meeting says of its figures.

import { v3 } from 'halfspace/math';
import { expect, test } from 'vitest';
import {
  BY_THE_DOOR,
  disagreement,
  LEAVES_AT,
} from '~/widgets/figures/school/meet/meeting/places.ts';
import { clockGaps, roundOf } from '~/widgets/figures/school/meet/meeting/rounds.ts';
import {
  charge,
  chargeAlone,
  comeLate,
  shapesOf,
  tug,
} from '~/widgets/figures/school/meet/meeting/scripts.ts';
import { readSchool } from '../../support/built-levels.ts';

const level = readSchool();
const shapes = shapesOf(level);

const gapsOf = ([one, other]) =>
  one.map(({ frame }, tick) => disagreement(frame, other[tick].frame, shapes));
const ownerAtEnd = (film) => film.at(-1).owners[BY_THE_DOOR];

test.each([
  [0, 0],
  [0.3, 0],
  [0, 0.3],
  [0.4, 0.3],
])(
  'with a delay of %f s and a loss of %f, the crates part and end together',
  async (delay, loss) => {
    const gaps = gapsOf(await charge(level, { delay, loss }));
    expect(Math.max(...gaps)).toBeGreaterThan(0.1);
    expect(gaps.at(-1)).toBeLessThan(0.015);
  },
);

test('a run repeats exactly, and a millimetre moves a crate by far more', () => {
  const [first, again, aside] = [0, 0, 0.001].map((metres) => chargeAlone(level, metres)[1]);
  expect(disagreement(first, again, shapes)).toBe(0);
  expect(disagreement(first, aside, shapes)).toBeGreaterThan(0.2);
});

test.each([
  [0, 0.2],
  [0, 0.3],
  [1.5, 0.3],
])('when Ben waits %f s, with a delay of %f s, the crate ends as his', async (later, delay) => {
  const films = await tug(level, later, delay);
  expect(films[0].some(({ owners }) => owners[BY_THE_DOOR] === 'Ada')).toBe(true);
  expect(films.map(ownerAtEnd)).toEqual(['Ben', 'Ben']);
  expect(gapsOf(films).at(-1)).toBeLessThan(0.015);
});

test('a latecomer adopts the crate where it was left, unless the room has emptied', async () => {
  const [hers, early] = await comeLate(level, LEAVES_AT - 1);
  const [, late] = await comeLate(level, LEAVES_AT + 1);
  expect(ownerAtEnd(early)).toBe('Cleo');
  expect(disagreement(hers.findLast(Boolean).frame, early.at(-1).frame, shapes)).toBeLessThan(
    0.015,
  );
  expect(ownerAtEnd(late)).toBeUndefined();
  expect(disagreement(hers[0].frame, late.at(-1).frame, shapes)).toBeLessThan(0.015);
});

test('the bot keeps to the round that is drawn, and the room’s clock undoes a fast one', async () => {
  const { route, botAt } = roundOf(level);
  const places = Array.from({ length: 400 }, (_, n) => botAt(n / 4).position);
  for (const corner of route) {
    expect(Math.min(...places.map((place) => v3.distance(place, corner)))).toBeLessThan(0.5);
  }
  const { own, shared } = await clockGaps(30);
  expect(own).toBeCloseTo(30);
  expect(Math.abs(shared)).toBeLessThan(0.1);
});
