import { mat4, vec4 } from 'gl-matrix';
import { boxInFrustum, frustumFromMatrix, seededRandom } from 'halfspace/math';
import { expect, test } from 'vitest';

const view = mat4.lookAt([], [1, 2, 3], [0, 0, -4], [0, 1, 0]);

test.each([
  ['a perspective', mat4.perspective([], 1.2, 1.5, 0.5, 9), 6],
  ['an endless', mat4.perspective([], 1.2, 1.5, 0.5, Infinity), 5],
  ['an orthographic', mat4.ortho([], -4, 5, -3, 6, 1, 9), 6],
])('%s frustum holds just the points that are not clipped', (_, projection, planes) => {
  const matrix = mat4.multiply([], projection, view);
  const frustum = frustumFromMatrix(matrix);
  expect(frustum).toHaveLength(planes);
  const random = seededRandom(planes);
  let seen = 0;
  for (let i = 0; i < 2000; i++) {
    const point = [0, 0, 0].map(() => random() * 20 - 10);
    const [x, y, z, w] = vec4.transformMat4([], [...point, 1], matrix);
    const inside = [x, y, z].every((value) => Math.abs(value) <= w);
    expect(boxInFrustum(frustum, { min: point, max: point })).toBe(inside);
    if (inside) seen++;
  }
  expect(seen).toBeGreaterThan(20);
});

test('a box that surrounds the frustum is in it, though none of its corners is', () => {
  const frustum = frustumFromMatrix(mat4.perspective([], 1, 1, 1, 9));
  expect(boxInFrustum(frustum, { min: [-99, -99, -99], max: [99, 99, 99] })).toBe(true);
  expect(boxInFrustum(frustum, { min: [-99, -99, 0], max: [99, 99, 99] })).toBe(false);
});
