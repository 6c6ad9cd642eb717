import { box, capsule, heightAt } from 'halfspace/collision';
import type { Vec3 } from 'halfspace/math';
import { walkCharacter, World, type Character } from 'halfspace/physics';
import { expect, test } from 'vitest';
import { asMesh, CUBE, flatWorld, run, STEP, terrain } from './scenes.ts';

const FIGURE = capsule(0.3, 0.6);

function walker(world, position: Vec3, options = {}, shape: typeof FIGURE | typeof CUBE = FIGURE) {
  let character: Character = { position, velocity: [0, 0, 0], grounded: false };
  const walk = (velocity: Vec3, seconds, each?: (now: Character) => void) => {
    run(world, seconds, () => {
      character = walkCharacter(world, shape, character, { velocity }, STEP, options);
      each?.(character);
    });
    return character;
  };
  walk([0, 0, 0], 0.6);
  return walk;
}
const expectGrounded = ({ grounded }) => expect(grounded).toBe(true);

test('with a 45° limit the character climbs 30°, and not 60°', () => {
  for (const convert of [(field) => field, asMesh]) {
    const heightAfter = (degrees) => {
      const world = new World();
      world.add({
        shape: convert(terrain(31, (x) => Math.max(0, x) * Math.tan((degrees * Math.PI) / 180))),
      });
      return walker(world, [-2, 1, 0.3], { maxSlope: Math.PI / 4 })([3, 0, 0], 4, expectGrounded)
        .position[1];
    };
    expect(heightAfter(30)).toBeGreaterThan(4);
    expect(heightAfter(60)).toBeLessThan(1.4);
  }
});

test.each([FIGURE, box([0.3, 0.9, 0.3])])(
  'a $type crosses hills without leaving the ground or catching',
  (shape) => {
    const field = terrain(41, (x, z) => Math.sin(0.3 * x) * Math.cos(0.25 * z));
    const world = new World();
    world.add({ shape: field });
    const [x, y, z] = walker(
      world,
      [-15, 2.5, -5],
      {},
      shape,
    )([5, 0, 2], 6, expectGrounded).position;
    expect(x).toBeGreaterThan(13);
    expect(y - heightAt(field, x, z)!).toBeLessThan(1.1);
  },
);

test.each<[Vec3]>([[[0, 0.5, 0]], [[0, 4, 0]], [[0, -3, 0]], [[2, 1, -1]]])(
  'it stays grounded on a lift that moves at %j',
  (velocity) => {
    const world = new World();
    const lift = world.add({ shape: box([1, 0.1, 1]), motion: 'kinematic' });
    const walk = walker(world, [0, 1.1, 0]);
    lift.velocity = velocity;
    const { position } = walk([0, 0, 0], 3, expectGrounded);
    position.forEach((along, axis) =>
      expect(along).toBeCloseTo(lift.position[axis] + Number(axis === 1), 2),
    );
  },
);

test('it pushes a sleeping crate at its own pace, but not one that is too heavy', () => {
  const pushed = (mass) => {
    const world = flatWorld();
    const crate = world.add({ shape: CUBE, position: [-3, 0.5, 0], mass });
    const { position } = walker(world, [-4, 1, 0])([2, 0, 0], 3, expectGrounded);
    expect(crate.position[0] - position[0]).toBeGreaterThan(0.79);
    expect(crate.position[1]).toBeCloseTo(0.5, 1);
    return crate.position[0] + 3;
  };
  expect(pushed(100)).toBeGreaterThan(4.5);
  expect(pushed(2000)).toBeLessThan(0.02);
});

test('another sweep stops it too', () => {
  const wall = new World();
  wall.add({ shape: box([0.5, 5, 5]), position: [2.5, 0, 0], motion: 'static' });
  const sweep = (from, to) => wall.sweep(FIGURE, from, to);
  expect(walker(flatWorld(), [0, 1, 0], { sweep })([3, 0, 0], 2).position[0]).toBeCloseTo(1.7, 2);
});

test.each([0.5, 3])(
  'at %d m/s a capsule climbs stairs, but not a ledge above its step height',
  (speed) => {
    const heightAfter = (rise) => {
      const world = flatWorld();
      for (let step = 1; step <= 4; step++) {
        const shape = box([4, (rise * step) / 2, 1]);
        world.add({ shape, position: [4 + 0.3 * step, (rise * step) / 2, 0], motion: 'static' });
      }
      return (
        walker(world, [-0.5, 1, 0])([speed, 0, 0], 4 / speed, expectGrounded).position[1] - 0.9
      );
    };
    expect(heightAfter(0.18)).toBeCloseTo(0.72, 2);
    expect(heightAfter(0.38)).toBeCloseTo(1.52, 2);
    expect(heightAfter(0.45)).toBeCloseTo(0, 2);
  },
);
