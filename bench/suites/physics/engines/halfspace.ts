import { box, capsule, heightfield, hull, mesh, sphere } from '../../../../dist/collision/index.js';
import type { Shape as OurShape } from '../../../../dist/collision/index.js';
import { World } from '../../../../dist/physics/index.js';
import { convertShapes, DENSITY, FRICTION, GRAVITY, STEP_SECONDS } from '../scene.ts';
import type { Body, Engine, Shape } from '../scene.ts';

export function ourShape(shape: Shape): OurShape {
  switch (shape.type) {
    case 'sphere':
      return sphere(shape.radius);
    case 'box':
      return box(shape.halfExtents);
    case 'capsule':
      return capsule(shape.radius, shape.halfHeight);
    case 'hull':
      return hull(shape.points);
    case 'mesh':
      return mesh({ positions: shape.positions, indices: shape.indices });
    case 'heightfield':
      return heightfield({ width: shape.samples, length: shape.samples, heights: shape.heights });
  }
}

export const halfspace: Engine = {
  name: 'Halfspace',
  build(scene) {
    const world = new World({ gravity: GRAVITY, sleep: false });
    const shapes = convertShapes(scene, ourShape);
    const add = ({ shape, position, rotation }: Body, motion: 'static' | 'dynamic') =>
      world.add({
        shape: shapes.get(shape)!,
        position,
        rotation,
        motion,
        friction: FRICTION,
        density: DENSITY,
      });
    for (const body of scene.scenery) add(body, 'static');
    const bodies = scene.bodies.map((body) => add(body, 'dynamic'));
    return {
      step: () => world.step(STEP_SECONDS),
      poses: () => bodies.map(({ position, rotation }) => ({ position, rotation })),
    };
  },
};
