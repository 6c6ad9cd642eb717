import {
  box,
  capsule,
  hull,
  nearestOnTriangle,
  overlaps,
  separation,
  sphere,
  support,
  triangle,
  triangleOverlapsAabb,
} from 'halfspace/collision';
import { rotationAbout, seededRandom, v3 } from 'halfspace/math';
import { describe, expect, test } from 'vitest';
import { exactSeparation, placedCore } from './oracle.ts';
import { pairErrors } from './pair-errors.ts';
import { ARRANGEMENTS, randomPair, SCALES, TYPES } from './random-pairs.ts';

const cube = box([0.5, 0.5, 0.5]);
const origin = { position: [0, 0, 0] };
const at = (...position) => ({ position });
const pairings = TYPES.flatMap((a) => TYPES.map((b) => [a, b]));
const random = seededRandom(5);
const anywhere = () => [2 * random() - 1, 2 * random() - 1, 2 * random() - 1];

test.each(Object.entries(SCALES))(
  'every kind of pair agrees with brute force at %s',
  (_, scale) => {
    const [small, large, away] = scale;
    for (const arrangement of ARRANGEMENTS) {
      for (const types of pairings) {
        const errors = pairErrors(randomPair(random, ...types, arrangement, scale), 0.1 * small);
        const wrong = Object.entries(errors).filter(
          ([, error]) => !(error < 1e-9 * large + 1e-15 * away),
        );
        expect(wrong, `${arrangement} ${types}`).toEqual([]);
      }
    }
  },
);

test('swapping the shapes flips the normal, and moving by the result leaves them touching', () => {
  for (const arrangement of ['separated', 'shallow', 'deep']) {
    for (const types of pairings) {
      const [a, atA, b, atB] = randomPair(random, ...types, arrangement, SCALES['1 m']);
      const { distance, normal } = separation(a, atA, b, atB);
      const moved = { ...atB, position: v3.addScaled(atB.position, normal, -distance) };
      expect(v3.length(v3.add(normal, separation(b, atB, a, atA).normal))).toBeLessThan(1e-9);
      expect(separation(a, atA, b, moved).distance).toBeCloseTo(0, 9);
    }
  }
});

describe.each([
  ['boxes', cube],
  ['hulls', hull(cube.vertices)],
])('unit cubes as %s', (_, shape) => {
  test.each([0, 1e4])('exactly 1 apart on x, %d m out, they touch with normal +x', (away) => {
    const query = [shape, at(away, away, 0), shape, at(away + 1, away, 0)];
    expect(separation(...query)).toMatchObject({ distance: 0, normal: [1, 0, 0] });
    expect(overlaps(...query)).toBe(true);
  });

  test('in one place they overlap by their width', () => {
    const { distance, normal } = separation(shape, origin, shape, origin);
    expect(distance).toBe(-1);
    expect(normal.map(Math.abs).sort()).toEqual([0, 0, 1]);
  });
});

test('round hulls of many vertices are exact, even when concentric', () => {
  const ball = hull(Array.from({ length: 600 }, () => v3.normalize(anywhere())));
  const inradius = Math.min(...ball.faces.map(({ distance }) => distance));
  expect(separation(ball, origin, sphere(0.5), origin).distance).toBeCloseTo(-inradius - 0.5, 10);
  for (let trial = 0; trial < 200; trial++) {
    const placed = {
      position: v3.scale(anywhere(), trial / 60),
      rotation: rotationAbout(anywhere(), trial),
    };
    const { distance, normal } = separation(ball, origin, ball, placed);
    const across = v3.subtract(
      support(ball, placed, v3.scale(normal, -1)),
      support(ball, origin, normal),
    );
    expect(v3.dot(across, normal)).toBeCloseTo(distance, 10);
    expect(distance).toBeLessThan(v3.length(placed.position) - 2 * inradius);
  }
});

test('a rotation that was rounded does not stretch the shape', () => {
  const turned = { position: [3, 0, 0], rotation: [0, 0, 0.707, 0.707] };
  expect(separation(cube, origin, capsule(0.5, 1), turned).distance).toBeCloseTo(1, 12);
});

test('shapes beyond maxDistance give null, and those within it the usual answer', () => {
  for (const types of pairings) {
    const query = randomPair(random, ...types, 'separated', SCALES['1 m']);
    const found = separation(...query);
    expect(separation(...query, { maxDistance: found.distance - 1e-6 })).toBeNull();
    expect(separation(...query, { maxDistance: found.distance + 1e-6 })).toEqual(found);
  }
});

test('a shape that has been through JSON gives the same answer', () => {
  for (const types of pairings) {
    const query = randomPair(random, ...types, 'deep', SCALES['1 m']);
    expect(separation(...JSON.parse(JSON.stringify(query)))).toEqual(separation(...query));
  }
});

test('the observer sees GJK close in and EPA grow, and may run queries of its own', () => {
  for (let trial = 0; trial < 20; trial++) {
    const [a, atA, b, atB] = randomPair(random, 'box', 'hull', 'shallow', SCALES['1 m']);
    const steps = [];
    const observer = (step) => steps.push(step) && separation(cube, origin, cube, at(9, 9, 9));
    const { distance } = separation(a, atA, b, atB, { observer });
    for (const { direction, support: corner, supportA, supportB } of steps) {
      expect(v3.dot(v3.subtract(support(a, atA, direction), supportA), direction)).toBeCloseTo(
        0,
        10,
      );
      expect(v3.distance(v3.subtract(supportA, supportB), corner)).toBeCloseTo(0, 10);
    }
    const reaches = steps.filter(({ nearest }) => nearest).map(({ nearest }) => v3.length(nearest));
    expect(reaches).toEqual(reaches.toSorted((x, y) => y - x));
    const growth = steps.filter(({ step }) => step === 'epa');
    expect(growth[0].faces).toHaveLength(4);
    const last = growth.at(-1);
    expect(last.depth).toBeCloseTo(-distance, 10);
    expect(v3.dot(last.faces[last.nearestFace][0], last.direction)).toBeCloseTo(last.depth, 10);
  }
});

test.each([
  [[cube, at(0, NaN, 0), cube, origin], /atA.position .*NaN/],
  [[cube, origin, cube, at(0, '1', 0)], /atB.position .*"1"/],
  [[cube, origin, cube, at(0, null, 0)], /atB.position .*null/],
  [[cube, origin, cube, { position: { x: 0, y: 0, z: 0 } }], /atB.position .*{ x, y, z }/],
  [[cube, [0, 0, 0], cube, origin], /atA must be { position/],
  [[cube, origin, cube], /atB must be { position/],
  [[cube, { ...origin, rotation: [0, 0, 0, 0] }, cube, origin], /atA.rotation .*unit quaternion/],
  [[cube, { ...origin, rotation: [0, 1, 0] }, cube, origin], /atA.rotation .*4 finite/],
  [[{ type: 'cone' }, origin, cube, origin], /shapeA must be made by/],
  [[cube, origin, undefined, origin], /shapeB must be made by/],
  [[cube, origin, { type: 'sphere', radius: -1 }, origin], /shapeB.radius/],
  [[cube, origin, cube, origin, { maxDistance: NaN }], /maxDistance/],
  [[hull(cube.vertices), origin, cube, at(1e200, 1e200, 0)], /the limit is/],
])('a bad query is refused by name: %#', (query, message) => {
  expect(() => separation(...query)).toThrow(message);
  expect(separation(cube, origin, cube, at(2, 0, 0)).distance).toBe(1);
});

describe('triangles', () => {
  const wedge = triangle([0, 0, 0], [2, 0, 0], [0, 2, 0]);

  test.each([
    [[0.5, 0.5, 3], [0.5, 0.5, 0], 'face', 0],
    [[1, -1, 1], [1, 0, 0], 'edge', 0],
    [[2, 2, 1], [1, 1, 0], 'edge', 1],
    [[-1, 1, 1], [0, 1, 0], 'edge', 2],
    [[-1, -1, 1], [0, 0, 0], 'vertex', 0],
    [[4, 1, 1], [2, 0, 0], 'vertex', 1],
    [[-1, 4, 1], [0, 2, 0], 'vertex', 2],
  ])('the nearest point to %j is %j, on %s %d', (from, point, region, index) => {
    expect(nearestOnTriangle(wedge, from)).toEqual({ point, region, index });
  });

  test('the plain and the fast sphere tests agree', () => {
    for (let trial = 0; trial < 300; trial++) {
      const shape = triangle(anywhere(), anywhere(), anywhere());
      const position = anywhere();
      const { pointA } = separation(shape, origin, sphere(0.3), { position });
      expect(v3.distance(nearestOnTriangle(shape, position).point, pointA)).toBeLessThan(1e-10);
    }
  });

  test('a triangle overlaps a box exactly when brute force says so, even if it only touches or has no area', () => {
    const onGrid = () => anywhere().map((value) => Math.round(3 * value) / 2);
    const core = placedCore(cube, at(0.5, 0.5, 0.5), [0, 0, 0]);
    for (let trial = 0; trial < 400; trial++) {
      const points = [onGrid(), onGrid(), onGrid()];
      if (trial % 4 === 0) points[2] = points[1];
      const touching = exactSeparation(core, { radius: 0, points }).distance < 1e-12;
      expect(triangleOverlapsAabb(points, { min: [0, 0, 0], max: [1, 1, 1] })).toBe(touching);
    }
  });
});
