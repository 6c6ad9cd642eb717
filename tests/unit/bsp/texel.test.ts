import { lumpSizes, mipLevelFor, texelAt, writeBsp } from 'halfspace/bsp';
import { compileMapSync } from 'halfspace/compiler';
import { expect, test } from 'vitest';
import { mapText } from '~/widgets/figures/bsp/shared/map-text.ts';
import { FLAT } from '~/widgets/figures/bsp/shared/sketches.ts';

test('a texture repeats on both sides of the origin', () => {
  const mapping = { s: [2, 0, 0], sOffset: 3, t: [0, 0, -1], tOffset: 0 };
  expect(texelAt([30, 9, 0.5], mapping, { width: 48, height: 16 })).toEqual([15, 15]);
  expect(texelAt([-25.5, 9, -16], mapping, { width: 48, height: 16 })).toEqual([0, 0]);
});

test('the mip level rises by one as texels per pixel double, from 0 to 3', () => {
  expect([0, 0.5, 1.4, 1.5, 2, 4, 8, 100].map(mipLevelFor)).toEqual([0, 0, 0, 1, 1, 2, 3, 3]);
});

test('the planes lump has twenty bytes for each plane', () => {
  const { level } = compileMapSync(mapText(FLAT));
  expect(lumpSizes(writeBsp(level))[1]).toEqual({
    name: 'planes',
    length: 20 * level.planes.length,
  });
});
