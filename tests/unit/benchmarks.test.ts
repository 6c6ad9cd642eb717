import { expect, test } from 'vitest';
import { losses } from '~/site/benchmarks/results.ts';

test('a loss is a row of ours that the best peer of the same case beats', () => {
  const rows = [
    ['boxes', 'Halfspace', 2],
    ['boxes', 'Halfspace, plain', 5],
    ['boxes', 'Slow', 4],
    ['boxes', 'Fast', 3],
    ['hulls', 'Halfspace', 9],
    ['hulls', 'Tied', 9],
    ['rays', 'Halfspace', 7],
  ].map(([name, engine, median]) => ({ group: 'Time', case: name, engine, median }));
  expect(losses(rows)).toEqual([{ ours: rows[1], peer: rows[3] }]);
});
