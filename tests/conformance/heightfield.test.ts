import { heightfield, trianglesInBox } from 'halfspace/collision';
import { describe, expect, test } from 'vitest';
import { corpus, corpusJson } from '../support/corpus.ts';

const STORES = { float: Float32Array, short: Int16Array, uchar: Uint8Array };

/** Bullet centres a field's height range on its origin; ours leaves height 0 at 0. */
function cases() {
  return corpusJson('collision/heightfield-triangles.json').fields.map((given) => {
    const { upAxis, minHeight, maxHeight, scaling, subdivision } = given;
    const rise = ((minHeight + maxHeight) / 2) * scaling[upAxis];
    const shift = (point) => point.map((value, axis) => (axis === upAxis ? value + rise : value));
    const field = heightfield({
      width: given.width,
      length: given.length,
      heights: STORES[given.dataType].from(given.data),
      heightScale: given.heightScale,
      scale: scaling,
      upAxis: (['x', 'y', 'z'] as const)[upAxis],
      diagonals: subdivision === 'flipQuadEdges' ? 'flipped' : subdivision,
    });
    return { given, field, shift };
  });
}

const key = (vertices) =>
  vertices
    .map((vertex) => vertex.map((value) => Math.round(value * 1e7 + 0.123)).join())
    .sort()
    .join(' ');

describe.skipIf(!corpus)('heightfields against Bullet', () => {
  test('every triangle has the cell and the corners that Bullet gives it', () => {
    for (const { given, field, shift } of cases()) {
      const ours = trianglesInBox(field, { min: [-1e6, -1e6, -1e6], max: [1e6, 1e6, 1e6] });
      expect(ours.map(({ cell, vertices }) => `${cell} ${key(vertices)}`).sort()).toEqual(
        given.triangles.map(({ cell, vertices }) => `${cell} ${key(vertices.map(shift))}`).sort(),
      );
    }
  });

  test('all 156 queries return what overlaps, and nothing whose bounds do not', () => {
    let queries = 0;
    for (const { given, field, shift } of cases()) {
      const keys = given.triangles.map(({ vertices }) => key(vertices.map(shift)));
      for (const { min, max, overlapping, boundsOverlapping, tag } of given.queries) {
        const found = trianglesInBox(field, { min: shift(min), max: shift(max) }).map(
          ({ vertices }) => keys.indexOf(key(vertices)),
        );
        expect(found, `${given.id} ${tag}`).toEqual(expect.arrayContaining(overlapping));
        expect(boundsOverlapping, `${given.id} ${tag}`).toEqual(expect.arrayContaining(found));
        queries++;
      }
    }
    expect(queries).toBe(156);
  });
});
