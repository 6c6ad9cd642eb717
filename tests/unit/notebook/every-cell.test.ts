import { expect, test } from 'vitest';
import { compile } from '~/widgets/notebook/code/compile.ts';
import { linkCells, runOrder } from '~/widgets/notebook/code/links.ts';
import { testKernel } from '../../support/kernel.ts';
import { figureStates, lessons } from '../../support/lessons.ts';

test('the course has lessons with cells', () => {
  expect(lessons.flatMap(({ parts }) => parts).some(({ kind }) => kind === 'cell')).toBe(true);
});

test.for(lessons)('every cell of $id runs, from top to bottom', async (lesson) => {
  const cells = lesson.parts.filter(({ kind }) => kind === 'cell');
  const links = linkCells(cells.map(({ id, source }) => ({ id, ...compile(source) })));
  expect(runOrder(links)).toEqual(cells.map(({ id }) => id));

  const kernel = testKernel();
  for (const [figure, state] of Object.entries(await figureStates(lesson))) {
    await kernel.send({ type: 'figure', figure, state });
  }
  const automatic = cells.filter(({ manual }) => !manual);
  await kernel.run(Object.fromEntries(automatic.map(({ id, source }) => [id, source])));
  await kernel.play(30);
  expect([...kernel.stills.values()].filter((still) => still.fault)).toEqual([]);

  for (const { id } of automatic) {
    const faults = kernel.runs
      .get(id)
      .outputs.filter(({ kind }) => ['error', 'blocked', 'notice'].includes(kind));
    expect(faults, `cell=${id}`).toEqual([]);
  }
});
