import { expect, test } from 'vitest';
import { statementsOf } from '~/site/markdown/statements.ts';

const { raw } = String;

test.each([
  [raw`a = 1\qquad\quad b = \{2 \qquad{c}`, ['a = 1', raw` b = \{2`, '{c}']],
  [raw`\leftarrow a\qquad b`, [raw`\leftarrow a`, ' b']],
])('%s is cut at its wide gaps', (tex, statements) => {
  expect(statementsOf(tex)).toEqual(statements);
});

test.each([
  raw`a \quad\text{so}\quad b`,
  raw`\frac{a \qquad b}{c}`,
  raw`\left( a \qquad b \right)`,
  raw`\begin{aligned} a \qquad b \end{aligned}`,
])('%s stays whole', (tex) => {
  expect(statementsOf(tex)).toEqual([tex]);
});
