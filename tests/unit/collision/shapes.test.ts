import { box, capsule, hull, separation, sphere, triangle } from 'halfspace/collision';
import { rotationAbout, seededRandom, signedDistance, v3 } from 'halfspace/math';
import { expect, test } from 'vitest';

const random = seededRandom(3);
const anywhere = () => [random() - 0.5, random() - 0.5, random() - 0.5];
const counts = ({ vertices, edges, faces }) => [vertices.length, edges.length, faces.length];
const shuffled = (items) =>
  items
    .map((item) => [random(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
const ticks = [-1, -0.3, 0.5, 1];
const lattice = ticks.flatMap((x) => ticks.flatMap((y) => ticks.map((z) => [x, y, z])));

function expectToWrap(shape, points, tolerance) {
  const [vertices, edges, faces] = counts(shape);
  expect(vertices - edges + faces).toBe(2);
  const heights = shape.faces.map((face) =>
    Math.max(...points.map((point) => signedDistance(face, point))),
  );
  expect(Math.max(...heights.map(Math.abs))).toBeLessThan(tolerance);
}

test('a box and a triangle are closed surfaces whose faces look outwards', () => {
  const brick = box([1, 2, 3]);
  expect(counts(brick)).toEqual([8, 12, 6]);
  expectToWrap(brick, brick.vertices, 1e-15);
  expect(counts(triangle([0, 0, 0], [1, 0, 0], [0, 1, 0]))).toEqual([3, 3, 2]);
});

test('repeated, inner and coplanar points leave a clean cube at any angle, scale and distance', () => {
  for (const [size, away] of [
    [1, 0],
    [1e-3, 0],
    [1e3, 0],
    [1e-3, 1e4],
    [1, 1e4],
  ]) {
    for (let i = 0; i < 12; i++) {
      const rotation = rotationAbout(anywhere(), i);
      const place = (point) => v3.addScaled([away, 0, away], v3.rotate(point, rotation), size);
      expect(counts(hull(shuffled([...lattice, ...lattice]).map(place)))).toEqual([8, 12, 6]);
    }
  }
});

test('a turned cube that was saved in 32 bits still has six faces', () => {
  for (let i = 0; i < 50; i++) {
    const rotation = rotationAbout(anywhere(), i);
    const saved = lattice.map((point) => v3.rotate(point, rotation).map(Math.fround));
    expect(counts(hull(saved))).toEqual([8, 12, 6]);
  }
});

test('a hull wraps its points whatever the size of the noise on them', () => {
  for (let exponent = -16; exponent < 0; exponent += 0.125) {
    const points = [...lattice, ...lattice].map((point) =>
      v3.addScaled(point, anywhere(), 10 ** exponent),
    );
    expectToWrap(hull(points), points, 2e-6);
  }
});

test('every point of a sphere is a corner of its hull', () => {
  const points = Array.from({ length: 500 }, () => v3.normalize(anywhere()));
  const shape = hull(points);
  expect(shape.vertices).toEqual(points);
  expectToWrap(shape, points, 1e-6);
});

test('points in one plane give a two-sided polygon', () => {
  const rotation = rotationAbout([1, 2, 3], 1);
  expect(counts(hull(lattice.map(([x, y]) => v3.rotate([x, y, 0], rotation))))).toEqual([4, 4, 2]);
});

test('shapes survive structuredClone, and do not share the points that made them', () => {
  const corner = [0, 0, 0];
  const shapes = [
    triangle(corner, [1, 0, 0], [0, 1, 0]),
    hull([corner, [1, 0, 0], [0, 1, 0]]),
    box(corner),
  ];
  const copies = structuredClone(shapes);
  corner[0] = 9;
  expect(shapes).toEqual(copies);
});

test.each([
  [() => sphere(-1), /radius .*negative.*-1/],
  [() => sphere(NaN), /radius .*NaN/],
  [() => sphere('1'), /radius .*"1"/],
  [() => capsule(1, -2), /halfHeight .*-2/],
  [() => box([1, -2, 3]), /halfExtents\[1\] .*-2/],
  [() => box([1, NaN, 3]), /halfExtents .*NaN/],
  [() => box(1), /halfExtents must be 3 finite numbers/],
  [() => hull([]), /it has 0/],
  [
    () =>
      hull([
        [0, 0, 0],
        [1, 1, 1],
        [2, 2, 2],
        [3, 3, 3],
      ]),
    /one line/,
  ],
  [
    () =>
      hull([
        [1, 1, 1],
        [1, 1, 1],
        [1, 1, 1],
      ]),
    /one line/,
  ],
  [() => hull([...lattice, [0, Infinity, 0]]), /Point 64 .*Infinity/],
  [() => triangle([0, 0, 0], [1, 0, 0], [2, 0, 0]), /no area/],
])('a bad shape is refused by name: %s', (make, message) => {
  expect(make).toThrow(message);
  expect(make).toThrow(expect.objectContaining({ code: 'invalid-argument' }));
});

test('a hull that is nearly a sheet or a needle still holds all its points', () => {
  const rotation = rotationAbout([1, 2, 3], 1);
  for (let trial = 0; trial < 300; trial++) {
    const thickness = 10 ** (-9 + 5 * random());
    const width = trial % 3 ? 1 : 10 ** (-5 * random());
    const squash = ([x, y, z]) => v3.rotate([x, y * thickness, z * width], rotation);
    const points = Array.from({ length: 20 }, () => squash(anywhere()));
    const shape = hull(points);
    expectToWrap(shape, points, 1e-6);
    const distanceTo = (position) =>
      separation(shape, { position: [0, 0, 0] }, sphere(0), { position }).distance;
    expect(Math.max(...points.map(distanceTo))).toBeLessThan(1e-6);
  }
});
