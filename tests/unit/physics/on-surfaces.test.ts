import {
  boundingBox,
  box,
  capsule,
  cellsUnderBox,
  editHeights,
  heightAt,
  heightfield,
  hull,
  mesh,
  sphere,
  triangle,
} from 'halfspace/collision';
import { rotationAbout, seededRandom, v3, type Vec3 } from 'halfspace/math';
import { World } from 'halfspace/physics';
import { describe, expect, test } from 'vitest';
import {
  asMesh,
  BALL,
  CUBE,
  flatWorld,
  GROUNDS,
  PILL,
  run,
  stack,
  terrain,
  WEDGE,
} from './scenes.ts';

describe('resting', () => {
  test.each([29, 38, 46, 74, 75, 88])('heap %i sleeps, though a crate in it rocks', (seed) => {
    const hills = (x, z) => 4 + 2.2 * Math.sin(x / 4 + 1) * Math.cos(z / 5);
    const bowl = (x, z) =>
      Math.fround(
        (1 - Math.exp(-(x * x + z * z) / 220)) * (hills(x, z) + Math.sin((x - z) / 3) / 2),
      );
    const world = new World();
    world.add({ shape: terrain(97, bowl) });
    const random = seededRandom(seed);
    const crates = Array.from({ length: 60 }, (_, at) =>
      world.add({
        shape: CUBE,
        position: [7 * random() - 3.5, 3 + at / 3, 7 * random() - 3.5],
        rotation: rotationAbout([random(), random(), random()], Math.PI * random()),
      }),
    );
    run(world, 30);
    expect(crates.filter((crate) => !crate.sleeping).length).toBe(0);
  });

  test('a box that slides on ice at 3 cm/s is not taken for one that rocks', () => {
    const world = flatWorld();
    const start = { position: [0, 0.5, 0], velocity: [0.03, 0, 0] };
    const crate = world.add({ shape: CUBE, ...start, friction: 0 });
    run(world, 10);
    expect(crate.sleeping).toBe(false);
    expect(crate.position[0]).toBeCloseTo(0.3, 2);
  });

  test('with all heights -5, a unit cube rests at -4.5', () => {
    const world = new World();
    world.add({ shape: terrain(9, () => -5) });
    const cube = world.add({ shape: CUBE });
    run(world, 3);
    expect(v3.distance(cube.position, [0, -4.5, 0])).toBeLessThan(0.002);
    expect(cube.sleeping).toBe(true);
  });

  test('a sphere a quarter of a cell inside each border stays up, and one outside falls', () => {
    const world = new World();
    world.add({ shape: heightfield({ width: 9, length: 5, heights: new Uint8Array(45) }) });
    const drop = ([x, z]) => world.add({ shape: sphere(0.2), position: [x, 1, z] });
    const inside = [
      [3.75, 0],
      [-3.75, 0],
      [0, 1.75],
      [0, -1.75],
      [3.75, 1.75],
    ].map(([x, z]) => drop([x, z]));
    const outside = drop([4.25, 1]);
    run(world, 2);
    for (const ball of inside) expect(ball.position[1]).toBeCloseTo(0.2, 2);
    expect(outside.position[1]).toBeLessThan(-10);
  });

  test.each(['x', 'y', 'z'] as const)(
    'with %s up, any layout, store, scale and placement holds bodies',
    (upAxis) => {
      const rotation = rotationAbout([1, 2, 3], 0.9);
      const axis = 'xyz'.indexOf(upAxis);
      const up = v3.rotate([0, 1, 2].map((other) => Number(other === axis)) as Vec3, rotation);
      const position: Vec3 = [30, -7, 11];
      const scale: Vec3 = [0.7, 1.5, 1.2];
      (['default', 'flipped', 'diamond', 'zigzag'] as const).forEach((diagonals, index) => {
        const heights = new [Float32Array, Int16Array, Uint16Array, Uint8Array][index](99).fill(20);
        const world = new World({ gravity: v3.scale(up, -10) });
        const shape = heightfield({
          width: 11,
          length: 9,
          heights,
          heightScale: 0.1,
          scale,
          upAxis,
          diagonals,
        });
        world.add({ shape, position, rotation });
        const level = 2 * scale[axis];
        const bodies = [CUBE, BALL].map((convex, place) =>
          world.add({
            shape: convex,
            rotation,
            position: v3.addScaled(position, up, level + 0.6 + 1.1 * place),
          }),
        );
        run(world, 1);
        const heightOf = (body) => v3.dot(v3.subtract(body.position, position), up) - level;
        expect(heightOf(bodies[0])).toBeCloseTo(0.5, 2);
        expect(heightOf(bodies[1])).toBeCloseTo(1.5, 2);
      });
    },
  );

  test.each(Object.keys(GROUNDS))(
    'every convex shape tumbles onto a %s and sleeps there',
    (kind) => {
      const world = new World();
      world.add(GROUNDS[kind]());
      const flat = [
        triangle([0, 0, 0], [1, 0, 0], [0, 0, 1]),
        hull([
          [0, 0, 0],
          [1, 0, 0],
          [1, 1, 0],
          [0, 1, 0],
        ]),
      ];
      const bodies = [CUBE, BALL, PILL, WEDGE, box([1.5, 0.03, 0.2]), ...flat].map((shape, index) =>
        world.add({
          shape,
          position: [2.5 * index - 7.5, 2, 0.3],
          rotation: rotationAbout([1, index, 2], 1),
          angularDamping: 1.5,
        }),
      );
      run(world, 12);
      for (const body of bodies) {
        expect(Math.abs(boundingBox(body.shape, body).min[1]), body.shape.type).toBeLessThan(0.006);
        expect(body.sleeping, body.shape.type).toBe(true);
      }
    },
  );

  test.each(['heightfield', 'mesh'])(
    'a rain of shapes comes to rest on a rough %s, and none sinks',
    (kind) => {
      const random = seededRandom(3);
      const field = terrain(21, (x, z) => 0.04 * (x * x + z * z) + 0.7 * random());
      const world = new World();
      world.add({ shape: kind === 'mesh' ? asMesh(field) : field });
      const bodies = Array.from({ length: 48 }, (_, index) =>
        world.add({
          shape: [CUBE, BALL, PILL, WEDGE][index % 4],
          position: [(index % 7) * 2 - 6, 6 + 3 * random(), Math.floor(index / 7) * 2 - 6],
          rotation: rotationAbout([random(), random(), random()], 6 * random()),
          angularDamping: 0.5,
        }),
      );
      run(world, 20);
      for (const body of bodies) {
        const [x, y, z] = body.centre;
        expect(y - heightAt(field, x, z)!).toBeGreaterThan(0.1);
        for (const { depth } of body.contacts()) expect(depth).toBeLessThan(0.01);
      }
      expect(bodies.filter((body) => !body.sleeping)).toHaveLength(0);
    },
  );

  test('a box balances on a ridge, and a ball settles in a sharp groove', () => {
    for (const convert of [(field) => field, asMesh]) {
      const world = new World();
      world.add({ shape: convert(terrain(9, (x) => Math.abs(Math.abs(x) - 2))) });
      const cube = world.add({ shape: CUBE, position: [0, 2.6, 0.3] });
      const ball = world.add({ shape: BALL, position: [2.1, 1.5, 0.3] });
      run(world, 1.2);
      expect(v3.distance(cube.position, [0, 2.5, 0.3])).toBeLessThan(0.01);
      expect(v3.distance(ball.position, [2, Math.SQRT1_2, 0.3])).toBeLessThan(0.01);
    }
  });

  test('a box that overhangs a step is not pushed by the riser beneath it', () => {
    const world = new World();
    world.add({ shape: asMesh(terrain(9, (x) => (x > 0 ? -3 : 0), { scale: [0.2, 1, 0.4] })) });
    const cube = world.add({ shape: CUBE, position: [-0.1, 0.7, 0.13] });
    run(world, 2);
    expect(v3.distance(cube.position, [-0.1, 0.5, 0.13])).toBeLessThan(0.005);
  });

  test('a body that starts half buried in terrain comes up, and is not thrown', () => {
    for (const shape of [CUBE, BALL, PILL, WEDGE]) {
      const world = flatWorld();
      const body = world.add({ shape, position: [0.3, -0.3, 0.2] });
      run(world, 1.5, () => expect(boundingBox(shape, body).min[1]).toBeLessThan(0.1));
      expect(boundingBox(shape, body).min[1], shape.type).toBeCloseTo(0, 2);
    }
  });
});

describe('inner edges', () => {
  const miss = (ground, shape, height, options = {}) => {
    const world = new World(options);
    world.add(ground);
    const body = world.add({
      shape,
      position: [-20, height, -6],
      velocity: [10, 0, 3],
      friction: 0,
    });
    run(world, 4);
    return v3.distance(body.position, [20, height, 6]);
  };

  test.each(['heightfield', 'mesh'])(
    'frictionless bodies slide straight over a flat %s',
    (kind) => {
      const ground = GROUNDS[kind](49);
      const sliders = [
        [CUBE, 0.5],
        [BALL, 0.5],
        [PILL, 0.65],
        [WEDGE, 0],
        [box([0.1, 0.1, 0.1]), 0.1],
        [sphere(0.05), 0.05],
      ] as const;
      for (const [shape, height] of sliders)
        expect(miss(ground, shape, height), shape.type).toBeLessThan(0.01);
    },
  );

  test('a join whose triangles share no vertex is smooth too', () => {
    const left = [
      [-30, 0, -30],
      [0, 0, -30],
      [0, 0, 30],
      [-30, 0, 30],
    ];
    const right = [
      [0, 0, -17],
      [30, 0, -17],
      [30, 0, 19],
      [0, 0, 19],
    ];
    const shape = mesh({
      positions: [...left, ...right],
      indices: [0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7],
    });
    expect(miss({ shape }, CUBE, 0.5)).toBeLessThan(0.01);
  });

  test('without the correction, the box trips', () => {
    expect(miss(GROUNDS.heightfield(49), CUBE, 0.5, { correctInnerEdges: false })).toBeGreaterThan(
      1,
    );
  });
});

describe('tunnelling', () => {
  function lost(ground, speed, options = {}) {
    const random = seededRandom(9);
    const world = new World(options);
    world.add(ground);
    const shapes = [sphere(0.1), box([0.1, 0.1, 0.1]), capsule(0.1, 0.2), box([0.1, 0.6, 0.02])];
    const bodies = Array.from({ length: 100 }, (_, index) =>
      world.add({
        shape: shapes[index % 4],
        position: [(index % 10) * 1.5 - 7, 5 + random(), Math.floor(index / 10) * 1.5 - 7],
        rotation: rotationAbout([random(), random(), random()], 6 * random()),
        velocity: [0, -speed, 0],
      }),
    );
    const through = new Set();
    run(world, 1, () => {
      for (const body of bodies) {
        const [x, y, z] = body.position;
        if (y < -0.05 && y > -5 && Math.max(Math.abs(x), Math.abs(z)) < 29) through.add(body);
      }
    });
    return through.size;
  }

  test.each(Object.keys(GROUNDS))(
    'none of 100 small bodies fired at a %s passes through',
    (kind) => {
      const ground = GROUNDS[kind](61);
      expect([lost(ground, 60), lost(ground, 250)]).toEqual([0, 0]);
    },
  );

  test('without the protection, many do', () => {
    expect(lost(GROUNDS.heightfield(61), 60, { preventTunnelling: false })).toBeGreaterThan(40);
  });

  test('a bullet strikes a thin dynamic board, and one that passes close by is not slowed', () => {
    const world = new World({ gravity: [0, 0, 0] });
    const board = world.add({ shape: box([0.02, 1, 1]), mass: 1 });
    const fire = (y) =>
      world.add({ shape: sphere(0.05), position: [-5.3, y, 0], velocity: [100, 0, 0], mass: 1 });
    const [hit, missed] = [fire(0), fire(1.1)];
    run(world, 0.2);
    expect(hit.velocity[0]).toBeCloseTo(50, 1);
    expect(board.velocity[0]).toBeCloseTo(50, 1);
    expect(missed.velocity).toEqual([100, 0, 0]);
  });
});

describe('editing', () => {
  function sleepers() {
    const field = terrain(21);
    const world = new World();
    world.add({ shape: field });
    const pile = stack(world, 3);
    const far = world.add({ shape: BALL, position: [8, 0.5, 8] });
    run(world, 2);
    expect(world.counts().awake).toBe(0);
    return { field, world, pile, far };
  }

  test.each([-2, 0.01, 0.3, 4])(
    'a sleeping stack follows ground that moves by %d m, and a far ball sleeps on',
    (rise) => {
      const { field, world, pile, far } = sleepers();
      editHeights(field, { min: [7, 7], max: [13, 13] }, () => rise);
      run(world, 3, () => expect(far.sleeping).toBe(true));
      pile.forEach((cube, level) =>
        expect(v3.distance(cube.position, [0, rise + level + 0.5, 0])).toBeLessThan(0.03),
      );
    },
  );

  test('bodies fall when the whole field drops from under them', () => {
    const { field, world, far } = sleepers();
    editHeights(field, { min: [0, 0], max: [20, 20] }, () => -6);
    run(world, 3);
    expect(far.position[1]).toBeCloseTo(-5.5, 2);
  });

  test('more edits than the field remembers are all noticed, by rays too', () => {
    const { field, world, far } = sleepers();
    editHeights(field, { min: [16, 16], max: [20, 20] }, () => 3);
    for (let edit = 0; edit < 100; edit++)
      editHeights(field, { min: [0, 0], max: [0, 0] }, () => 0);
    expect(world.raycast([9.5, 2.5, 9.5], [0, 1, 0])?.distance).toBeCloseTo(0.5, 9);
    run(world, 1);
    expect(far.position[1]).toBeCloseTo(3.5, 2);
  });
});

describe('the cells under a box', () => {
  function play(options) {
    const world = new World(options);
    world.add({ shape: terrain(15, (x, z) => Math.sin(x) * Math.cos(z)) });
    const bodies = [CUBE, BALL, PILL].map((shape, index) =>
      world.add({ shape, position: [2 * index, 3, 1] }),
    );
    run(world, 2);
    return { hash: world.hash(), lowest: Math.min(...bodies.map((body) => body.position[1])) };
  }

  test('the plain function gives the same simulation as the fast one', () => {
    expect(play({ cellsUnderBox }).hash).toBe(play({}).hash);
  });

  test('a wrong function lets bodies fall through, and one that overreaches does no harm', () => {
    expect(play({ cellsUnderBox: () => null }).lowest).toBeLessThan(-10);
    expect(
      play({ cellsUnderBox: () => ({ min: [-9, -9], max: [1e9, 1e9] }) }).lowest,
    ).toBeGreaterThan(-1);
  });

  test('a function that throws stops the step, and the world goes on afterwards', () => {
    let broken = false;
    const world = flatWorld({
      cellsUnderBox(field, bounds) {
        if (broken) throw new Error('Not yet written');
        return cellsUnderBox(field, bounds);
      },
    });
    const [bottom, top] = stack(world, 2);
    run(world, 0.2);
    bottom.friction = 0.6;
    broken = true;
    const before = world.hash();
    expect(() => run(world, 1)).toThrow('Not yet written');
    expect(world.hash()).toBe(before);
    broken = false;
    run(world, 1);
    expect(top.position[1]).toBeCloseTo(1.5, 2);
  });
});
