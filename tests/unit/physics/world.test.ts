import { box, sphere } from 'halfspace/collision';
import { rotationAbout, v3 } from 'halfspace/math';
import { HalfspaceError, World } from 'halfspace/physics';
import { describe, expect, test } from 'vitest';
import {
  BALL,
  CUBE,
  flatWorld,
  GRAVITY,
  GROUNDS,
  PILL,
  run,
  stack,
  STEP,
  terrain,
} from './scenes.ts';

function sleepingStack() {
  const world = flatWorld();
  const cubes = stack(world, 4);
  run(world, 2);
  expect(world.counts().awake).toBe(0);
  return { world, cubes };
}

describe('bodies', () => {
  test('by default a convex body falls, and its vectors are plain copies', () => {
    const world = new World();
    const ball = world.add({ shape: BALL });
    const start = ball.position;
    world.step(1);
    expect(start).toStrictEqual([0, 0, 0]);
    expect(ball.rotation).toStrictEqual([0, 0, 0, 1]);
    expect(ball.velocity[1]).toBeCloseTo(-GRAVITY, 9);
    expect(ball.position[1]).toBeCloseTo(-GRAVITY / 2, 1);
  });

  test('a slow drift in empty space does not fall asleep', () => {
    const world = new World({ gravity: [0, 0, 0] });
    const ball = world.add({ shape: BALL, velocity: [0.001, 0, 0] });
    run(world, 2);
    expect(ball.position[0]).toBeCloseTo(0.002, 9);
  });

  test.each([
    ['removed', (world, cube) => world.remove(cube)],
    ['moved away', (_, cube) => (cube.position = [5, 0.5, 0])],
  ])('a sleeping pile falls when its support is %s', (_, act) => {
    const { world, cubes } = sleepingStack();
    act(world, cubes[0]);
    run(world, 2);
    expect(v3.distance(cubes[3].position, [0, 2.5, 0])).toBeLessThan(0.02);
  });

  test('it falls when the ground is removed, or gravity turns over', () => {
    const first = sleepingStack();
    first.world.remove(first.world.bodies[0]);
    run(first.world, 1);
    expect(first.cubes[3].position[1]).toBeLessThan(-1);
    const second = sleepingStack();
    second.world.gravity = [0, 10, 0];
    run(second.world, 1);
    expect(second.cubes[0].position[1]).toBeGreaterThan(5);
  });

  test('a new velocity, or a blow from another body, wakes the whole pile at once', () => {
    const { world, cubes } = sleepingStack();
    cubes[3].velocity = [0.1, 0, 0];
    world.step(STEP);
    expect(world.counts().awake).toBe(4);
    run(world, 2);
    world.add({ shape: BALL, position: [-3, 3.7, 0], velocity: [15, 0, 0] });
    run(world, 1);
    expect(cubes[3].position[0]).toBeGreaterThan(2);
  });

  test('a removed body keeps its last state, even when its place is taken', () => {
    const world = new World();
    const ball = world.add({ shape: BALL, position: [1, 2, 3], velocity: [4, 5, 6] });
    expect([world.remove(ball), world.remove(ball)]).toEqual([true, false]);
    world.add({ shape: CUBE });
    expect([ball.position, ball.velocity, ball.contacts()]).toEqual([[1, 2, 3], [4, 5, 6], []]);
    expect(() => (ball.velocity = [0, 0, 0])).toThrow(/has been removed/);
  });

  test('bodies pass through those that their masks leave out', () => {
    const world = flatWorld();
    world.add({ shape: CUBE, position: [0, 0.5, 0], group: 2 });
    const ghost = world.add({ shape: CUBE, position: [0, 2, 0], mask: ~2 });
    run(world, 1);
    expect(ghost.position[1]).toBeCloseTo(0.5, 2);
  });
});

describe('inspection', () => {
  test('the contacts under a cube are its corners, and carry its weight, asleep too', () => {
    const world = flatWorld();
    const cube = world.add({ shape: CUBE, position: [0.2, 0.5, 0.1] });
    run(world, 2);
    const contacts = cube.contacts();
    expect(contacts).toHaveLength(4);
    expect(contacts.reduce((sum, { impulse }) => sum + impulse, 0)).toBeCloseTo(
      cube.mass * GRAVITY * STEP,
      2,
    );
    for (const { point, normal, triangle, other } of contacts) {
      expect([normal, other]).toEqual([[0, 1, 0], world.bodies[0]]);
      expect(triangle! >> 1).toBe(20 * Math.floor(point[2] + 10) + Math.floor(point[0] + 10));
    }
    expect(world.bodies[0].contacts()[0].normal).toEqual([0, -1, 0]);
  });

  test('terrain is one leaf, and its size does not change the work', () => {
    const counts = [9, 513].map((size) => {
      const world = new World();
      const ground = world.add({ shape: terrain(size) });
      const ball = world.add({ shape: BALL, position: [0.2, 0.5, 0.2] });
      world.step(STEP);
      expect(world.nodes().map(({ body }) => body?.id)).toEqual([undefined, ground.id, ball.id]);
      return world.counts();
    });
    expect(counts[0]).toMatchObject({ pairs: 1, tested: 1, cells: 4, triangles: 8, contacts: 1 });
    expect(counts[1]).toEqual(counts[0]);
  });
});

describe('events', () => {
  function record(world) {
    const log: string[] = [];
    for (const name of ['contactStart', 'contactEnd'])
      world.on(name, ({ a, b }) => log.push(`${name} ${a.id} ${b.id}`));
    return log;
  }

  test('a landing starts one contact, which lasts through sleep and ends with a jump', () => {
    const world = flatWorld();
    const log = record(world);
    const cube = world.add({ shape: CUBE, position: [0, 2.5, 0] });
    let blow = 0;
    world.on('contactStart', ({ impulse }) => (blow = impulse));
    run(world, 3);
    expect(log).toEqual(['contactStart 0 1']);
    expect(blow / (cube.mass * Math.sqrt(4 * GRAVITY))).toBeCloseTo(1, 1);
    cube.velocity = [0, 5, 0];
    run(world, 0.2);
    expect(log).toEqual(['contactStart 0 1', 'contactEnd 0 1']);
  });

  test('a listener may remove and add bodies', () => {
    const world = flatWorld();
    const log = record(world);
    world.add({ shape: CUBE, position: [0, 0.5, 0] });
    const doomed = world.add({ shape: CUBE, position: [3, 0.5, 0] });
    const stop = world.on('contactStart', ({ b }) => {
      world.remove(b);
      world.remove(doomed);
      world.add({ shape: BALL, position: [0, 1, 0] });
      stop();
    });
    run(world, 1);
    expect(log).toEqual(['contactStart 0 1', 'contactEnd 0 1', 'contactStart 0 3']);
  });

  test.each([3, 200])(
    'a sensor reports a body that passes at %d m/s, and does not slow it',
    (speed) => {
      const world = new World({ gravity: [0, 0, 0] });
      const log = record(world);
      world.add({ shape: CUBE, motion: 'static', sensor: true });
      const ball = world.add({ shape: sphere(0.1), position: [-2, 0, 0], velocity: [speed, 0, 0] });
      run(world, 2);
      expect(log).toEqual(['contactStart 0 1', 'contactEnd 0 1']);
      expect(ball.velocity).toEqual([speed, 0, 0]);
    },
  );
});

describe('queries', () => {
  test('a ray finds the nearest body where it is now, and can be told to ignore it', () => {
    const world = flatWorld();
    const ball = world.add({ shape: BALL, position: [0, 9, 0] });
    run(world, 2);
    const down = (options = {}) => world.raycast([0, 5, 0], [0, -3, 0], options);
    expect(down()?.body).toBe(ball);
    expect(down()?.point[1]).toBeCloseTo(1, 2);
    expect(down({ filter: (body) => body !== ball })?.distance).toBeCloseTo(5, 9);
    expect([down({ maxDistance: 3 }), down({ mask: 2 })]).toEqual([null, null]);
  });

  test.each(Object.keys(GROUNDS))(
    'a sweep stops just short of a %s, and can then glide along it',
    (kind) => {
      const world = new World();
      const ground = world.add(GROUNDS[kind]());
      for (const [shape, height] of [
        [CUBE, 0.5],
        [BALL, 0.5],
        [PILL, 0.65],
      ] as const) {
        const hit = world.sweep(shape, [-1e4, 1e4, 0.3], [1e4, -1e4, 0.3]);
        expect(hit.body).toBe(ground);
        expect(hit.end[1]).toBeCloseTo(height + 0.001, 5);
        expect(v3.distance(hit.normal, [0, 1, 0])).toBeLessThan(1e-6);
        expect(world.sweep(shape, hit.end, v3.add(hit.end, [7, 0, 3])).fraction).toBe(1);
        expect(world.sweep(shape, [0, 0.2, 0], [0, 5, 0])).toMatchObject({
          startSolid: true,
          fraction: 0,
        });
      }
    },
  );

  test('a swept shape can be turned', () => {
    const rotation = rotationAbout([0, 0, 1], Math.PI / 4);
    expect(flatWorld().sweep(CUBE, [0, 3, 0], [0, 0, 0], { rotation }).end[1]).toBeCloseTo(
      Math.SQRT1_2,
      2,
    );
  });
});

test.each<[RegExp, (world, body) => unknown]>([
  [/time step .* negative.* not -1/, (world) => world.step(-1)],
  [/time step .* not NaN/, (world) => world.step(NaN)],
  [/time step .* not undefined/, (world) => world.step()],
  [/time step is 1000 seconds; the limit is 60/, (world) => world.step(1000)],
  [/position .* not \[0, NaN, 0\]/, (world) => world.add({ shape: BALL, position: [0, NaN, 0] })],
  [/velocity .* not \[1, 2\]/, (world) => world.add({ shape: BALL, velocity: [1, 2] })],
  [
    /rotation must be a unit quaternion/,
    (world) => world.add({ shape: BALL, rotation: [0, 0, 0, 0] }),
  ],
  [/friction .* not NaN/, (world) => world.add({ shape: BALL, friction: NaN })],
  [/restitution .* 0 to 1, not 2/, (world) => world.add({ shape: BALL, restitution: 2 })],
  [/mass .* not 0/, (world) => world.add({ shape: BALL, mass: 0 })],
  [/motion must be/, (world) => world.add({ shape: BALL, motion: 'fixed' })],
  [/shape must be/, (world) => world.add({})],
  [/too small or too large/, (world) => world.add({ shape: box([1e-200, 1e-200, 1e-200]) })],
  [
    /heightfield .* cannot be dynamic/,
    (world) => world.add({ shape: terrain(3), motion: 'dynamic' }),
  ],
  [/gravity .*NaN/, (world) => (world.gravity = [NaN, 0, 0])],
  [/position .*NaN/, (_, body) => (body.position = [NaN, 0, 0])],
  [/rotation .*NaN/, (_, body) => (body.rotation = [NaN, 0, 0, 1])],
  [/velocity is .* the limit is/, (_, body) => (body.velocity = [1e300, 0, 0])],
  [/impulse .*NaN/, (_, body) => body.applyImpulse([NaN, 0, 0])],
  [/point .*NaN/, (_, body) => body.applyForce([1, 0, 0], [NaN, 0, 0])],
  [/substeps .* not 0/, () => new World({ substeps: 0 })],
  [/event must be/, (world) => world.on('contact', () => {})],
  [/swept shape must be convex/, (world) => world.sweep(terrain(3), [0, 0, 0], [1, 0, 0])],
])('bad input is named, and leaves the world as it was: %s', (message, act) => {
  const [tried, untouched] = [flatWorld(), flatWorld()];
  for (const world of [tried, untouched]) stack(world, 2);
  expect(() => act(tried, tried.bodies[1])).toThrow(message);
  expect(() => act(tried, tried.bodies[1])).toThrow(HalfspaceError);
  for (const world of [tried, untouched]) run(world, 0.1);
  expect([tried.hash(), tried.bodies.length]).toEqual([untouched.hash(), 3]);
});
