// The cell's rooms must have their thin leaf whatever splitters the compiler prefers.

import { expect, test } from 'vitest';
import { testKernel } from '../../support/kernel.ts';
import { lessons } from '../../support/lessons.ts';

test('the wall of 1998 fails as often as its lesson predicts', async () => {
  const { parts } = lessons.find(({ id }) => id === 'bsp/two-bugs-from-1998');
  const { source } = parts.find(({ id }) => id === 'how-often');
  const errors = 'runs.map((run) => Math.abs(run.failed - Math.max(0, 1 - width / run.stride)))';
  const kernel = testKernel();
  await kernel.run({ cell: `${source}\nMath.max(...${errors});` });
  // Fifty starts measure a share to the nearest fiftieth.
  expect(Number(kernel.shown('cell'))).toBeLessThanOrEqual(1 / 50);
});
