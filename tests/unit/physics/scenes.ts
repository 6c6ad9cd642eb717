import { box, capsule, heightfield, hull, mesh, sphere, trianglesInBox } from 'halfspace/collision';
import { v3, type Vec3 } from 'halfspace/math';
import { World, type WorldOptions } from 'halfspace/physics';

export const STEP = 1 / 60;
export const GRAVITY = 9.81;
export const CUBE = box([0.5, 0.5, 0.5]);
export const BALL = sphere(0.5);
export const PILL = capsule(0.25, 0.4);
/** Its centre of mass is well away from its origin. */
export const WEDGE = hull([
  [0, 0, 0],
  [1.2, 0, 0],
  [0, 0.7, 0],
  [0, 0, 0.9],
  [1.2, 0, 0.9],
  [0, 0.7, 0.9],
]);

export function terrain(size, heightOf = (_x: number, _z: number) => 0, options = {}) {
  const half = (size - 1) / 2;
  const heights = Float64Array.from({ length: size * size }, (_, at) =>
    heightOf((at % size) - half, Math.floor(at / size) - half),
  );
  return heightfield({ width: size, length: size, heights, ...options });
}

/** The same triangles, with no vertex shared and every other one wound backwards. */
export function asMesh(field) {
  const all = trianglesInBox(field, { min: [-1e9, -1e9, -1e9], max: [1e9, 1e9, 1e9] });
  return mesh({
    positions: all.flatMap(({ vertices: [a, b, c] }, at) => (at % 2 ? [a, b, c] : [a, c, b])),
  });
}

/** Level ground at height 0, of each kind that there is. */
export const GROUNDS = {
  heightfield: (size = 21) => ({ shape: terrain(size) }),
  mesh: (size = 21) => ({ shape: asMesh(terrain(size)) }),
  box: (size = 21) => ({
    shape: box([size / 2, 0.05, size / 2]),
    position: [0, -0.05, 0] as Vec3,
    motion: 'static' as const,
  }),
};

export function flatWorld(options: WorldOptions = {}) {
  const world = new World(options);
  world.add(GROUNDS.heightfield());
  return world;
}

export function run(world, seconds, each?: () => void) {
  for (let step = 0; step < Math.round(seconds / STEP); step++) {
    world.step(STEP);
    each?.();
  }
}

export const stack = (world, count, shape = CUBE) =>
  Array.from({ length: count }, (_, level) => world.add({ shape, position: [0, level + 0.5, 0] }));

/** Potential and kinetic, of all the dynamic bodies. */
export function energyOf(world) {
  let energy = 0;
  for (const body of world.bodies) {
    if (body.motion !== 'dynamic') continue;
    const [a, b, c] = body.inverseInertia;
    const spin = body.angularVelocity;
    const adjugate = [v3.cross(b, c), v3.cross(c, a), v3.cross(a, b)];
    const turning =
      v3.dot(spin, adjugate.map((row) => v3.dot(row, spin)) as Vec3) / v3.dot(a, adjugate[0]);
    energy +=
      body.mass * (GRAVITY * body.centre[1] + v3.length(body.velocity) ** 2 / 2) + turning / 2;
  }
  return energy;
}
