import { box, capsule, hull, raycast, sphere, triangle } from 'halfspace/collision';
import { seededRandom, v3 } from 'halfspace/math';
import { expect, test } from 'vitest';
import { gapAlong, exactSeparation, heightOver, placedCore } from './oracle.ts';
import { randomPair, SCALES, TYPES } from './random-pairs.ts';

const origin = { position: [0, 0, 0] };
const solids = [sphere(1), capsule(0.5, 0.5), box([1, 1, 1]), hull(box([1, 1, 1]).vertices)];
const random = seededRandom(8);
const anywhere = (size) => [
  size * (random() - 0.5),
  size * (random() - 0.5),
  size * (random() - 0.5),
];

test.each(TYPES)('a ray stops where it first meets a %s, by brute force', (type) => {
  let hits = 0;
  for (let trial = 0; trial < 120; trial++) {
    const [shape, at] = randomPair(random, type, 'sphere', 'deep', SCALES['1 m at 10 km']);
    const core = placedCore(shape, at, at.position);
    const from = anywhere(6);
    const heading = v3.normalize(v3.subtract(anywhere(1.5), from));
    const along = (distance) => v3.addScaled(from, heading, distance);
    const hit = raycast(
      shape,
      at,
      v3.add(from, at.position),
      v3.scale(heading, 10 ** (6 * random() - 3)),
    );
    if (hit?.distance === 0) {
      expect(heightOver(core, from)).toBeLessThan(0);
      continue;
    }
    const travelled = { radius: 0, points: [from, along(hit ? hit.distance - 1e-6 : 20)] };
    expect(exactSeparation(core, travelled).distance).toBeGreaterThan(0);
    if (!hit) continue;
    hits++;
    expect(heightOver(core, along(hit.distance))).toBeCloseTo(0, 9);
    expect(gapAlong(core, { radius: 0, points: [along(hit.distance)] }, hit.normal)).toBeCloseTo(
      0,
      9,
    );
    expect(v3.dot(hit.normal, heading)).toBeLessThan(0);
  }
  expect(hits).toBeGreaterThan(10);
});

test.each(solids)('rays along the axis of a $type', (shape) => {
  const cast = (y, speed, options) => raycast(shape, origin, [0, y, 0], [0, speed, 0], options);
  for (const speed of [1e-200, 1, 7, 1e200])
    expect(cast(3, -speed)).toEqual({ distance: 2, normal: [0, 1, 0] });
  expect(cast(1e9, -1)).toEqual({ distance: 1e9 - 1, normal: [0, 1, 0] });
  expect(cast(3, 1)).toBeNull();
  expect(cast(3, -1, { maxDistance: 1.9 })).toBeNull();
  expect(cast(0.2, 1)).toEqual({ distance: 0, normal: [0, -1, 0] });
  // From the surface, a ray that leaves is free, and one that enters hits at once.
  expect(cast(1, 1)).toBeNull();
  expect(cast(1, -1)).toEqual({ distance: 0, normal: [0, 1, 0] });
});

test('no ray slips between two triangles that share an edge, from either side', () => {
  for (let trial = 0; trial < 300; trial++) {
    const [a, b, c, from] = [anywhere(2), anywhere(2), anywhere(2), anywhere(9)];
    const halves = [triangle(a, b, c), triangle(b, a, v3.subtract(v3.add(a, b), c))];
    const direction = v3.subtract(v3.lerp(a, b, random()), from);
    expect(halves.some((half) => raycast(half, origin, from, direction))).toBe(true);
  }
});

test('a ray down the side of a box hits its top, and one beside a flat box misses', () => {
  expect(raycast(box([1, 1, 1]), origin, [1, 3, 1], [0, -1, 0])).toEqual({
    distance: 2,
    normal: [0, 1, 0],
  });
  expect(raycast(box([1, 0, 1]), origin, [0, 3, 0], [0.1, -1, 0]).normal).toEqual([0, 1, 0]);
  expect(raycast(box([1, 0, 1]), origin, [2, 3, 0], [0, -1, 0])).toBeNull();
});

test('a bad ray is refused by name', () => {
  expect(() => raycast(solids[0], origin, [0, 0, 0], [0, 0, 0])).toThrow(
    /direction .*longer than zero/,
  );
  expect(() => raycast(solids[0], origin, [NaN, 0, 0], [1, 0, 0])).toThrow(/origin .*NaN/);
});
