// What the first two chapters tell the reader to try must still happen.

import { expect, test } from 'vitest';
import { pose } from '~/widgets/figures/separating-axes/shared/bodies.tsx';
import { readoutOf } from '../../support/readout.ts';

const DIAGONAL = Math.PI / 4;

test.for([
  ['start/shadow', {}, /^1\.50 × 0\.96 \+ 2\.00 × 0\.28 = 2\.00/],
  ['start/shadow', { point: [1.6, 1.9], angle: 0.26 }, /× 0\.26 ≈ 2\.03/],
  ['start/endless-loop-check', { step: [0, 1] }, /never arrives/],
  ['separating-axes/crossed', {}, /wrong: there is a gap of 0\.186/],
  ['separating-axes/crossed', { position: [0, 2.2, 0] }, /are apart\. That is right/],
  ['separating-axes/clip-face', {}, /The 8 corners/],
  ['separating-axes/clip-face', { degrees: 90 }, /The 4 corners/],
  ['separating-axes/bounds', {}, /spheres overlap\. The boxes are apart/],
  [
    'separating-axes/bounds',
    { a: pose(-0.95, -0.95, -DIAGONAL), b: pose(0.95, 0.95, -DIAGONAL) },
    /spheres are apart\. The boxes overlap/,
  ],
])('%s with %j says %s', async ([id, patch, words]) => {
  expect(await readoutOf(id, patch)).toMatch(words);
});
