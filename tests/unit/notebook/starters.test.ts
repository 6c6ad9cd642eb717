import { globSync } from 'node:fs';
import { v3 } from 'halfspace/math';
import { expect, test } from 'vitest';
import { loadStarter } from '~/widgets/notebook/starters/catalogue.ts';
import { STARTERS } from '~/widgets/notebook/starters/list.ts';
import { testKernel } from '../../support/kernel.ts';

const IDS = Object.keys(STARTERS);
const PRESS = {
  position: [0.1, 0.1],
  ray: { origin: [0, 8, 6], direction: v3.normalize([0, -8, -6]) },
  over: true,
  down: true,
  pressed: true,
  released: false,
};

test('the gallery has every starter, with a picture for each theme', () => {
  const cwd = 'src/widgets/notebook/starters';
  expect(globSync('*.md', { cwd }).toSorted()).toEqual(IDS.map((id) => `${id}.md`).toSorted());
  expect(globSync('*', { cwd: `${cwd}/pictures` }).toSorted()).toEqual(
    IDS.flatMap((id) => [`${id}.dark.webp`, `${id}.light.webp`]).toSorted(),
  );
});

test.for(IDS)('the starter %s draws, and takes the pointer and the keys', async (id) => {
  const cells = (await loadStarter(id)).cells.filter(({ kind }) => kind === 'code');
  const kernel = testKernel();
  await kernel.run(Object.fromEntries(cells.map((cell) => [cell.id, cell.source])));
  await kernel.play(5);
  await kernel.play(2, { pointer: PRESS, keys: ['ArrowUp'] });

  const outputs = cells.flatMap((cell) => kernel.runs.get(cell.id).outputs);
  expect(outputs.filter(({ kind }) => ['error', 'blocked', 'notice'].includes(kind))).toEqual([]);
  expect(outputs.some(({ kind }) => ['picture', 'drawing'].includes(kind))).toBe(true);
  expect([...kernel.stills.values()].filter((still) => still.fault)).toEqual([]);
});
