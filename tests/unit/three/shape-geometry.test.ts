import { expect, test } from 'vitest';
import { box, capsule, hull, sphere } from 'halfspace/collision';
import { v3 } from 'halfspace/math';
import { shapeGeometry } from 'halfspace/three';

/** Positive only if the triangles face outwards, and right only if they close. */
function enclosedVolume(geometry) {
  const { array } = (geometry.index ? geometry.toNonIndexed() : geometry).attributes.position;
  let volume = 0;
  for (let at = 0; at < array.length; at += 9) {
    const [a, b, c] = [0, 3, 6].map((corner) => array.slice(at + corner, at + corner + 3));
    volume += v3.dot(a, v3.cross(b, c)) / 6;
  }
  return volume;
}

test.each([
  ['box', box([1, 2, 3]), 48],
  [
    'hull',
    hull([
      [0, 0, 0],
      [1, 0, 0],
      [0, 2, 0],
      [0, 0, 3],
    ]),
    1,
  ],
  ['sphere', sphere(2), (32 / 3) * Math.PI],
  ['capsule', capsule(1, 2), (4 + 4 / 3) * Math.PI],
])("a %s's geometry encloses the shape's volume", (_, shape, volume) => {
  expect(Math.abs(enclosedVolume(shapeGeometry(shape)) / volume - 1)).toBeLessThan(0.02);
});
