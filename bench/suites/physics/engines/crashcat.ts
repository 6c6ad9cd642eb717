import * as Crashcat from 'crashcat';
import { unboxed } from '../../../unboxed.ts';
import { triangulate } from '../ground.ts';
import { convertShapes, DENSITY, FRICTION, GRAVITY, STEP_SECONDS } from '../scene.ts';
import type { Body, Engine, Shape } from '../scene.ts';

const { box, capsule, convexHull, MotionType, rigidBody, sphere, triangleMesh } = Crashcat;
Crashcat.registerShapes([box.def, capsule.def, convexHull.def, sphere.def, triangleMesh.def]);

function convert(shape: Shape): Crashcat.Shape {
  const density = DENSITY;
  switch (shape.type) {
    case 'sphere':
      return sphere.create({ radius: shape.radius, density });
    case 'box':
      return box.create({ halfExtents: unboxed(shape.halfExtents), density });
    case 'capsule':
      return capsule.create({
        radius: shape.radius,
        halfHeightOfCylinder: shape.halfHeight,
        density,
      });
    case 'hull':
      return convexHull.create({ positions: unboxed(shape.points.flat()), density });
    case 'mesh':
      return triangleMesh.create({
        positions: unboxed(shape.positions),
        indices: unboxed(shape.indices),
      });
    case 'heightfield':
      // It has none, so it is given the same surface as a mesh.
      return convert(triangulate(shape));
  }
}

export const crashcat: Engine = {
  name: 'crashcat',
  build(scene) {
    const settings = Crashcat.createWorldSettings();
    const addLayer = () => Crashcat.addObjectLayer(settings, Crashcat.addBroadphaseLayer(settings));
    const movingLayer = addLayer();
    const staticLayer = addLayer();
    Crashcat.enableCollision(settings, movingLayer, staticLayer);
    Crashcat.enableCollision(settings, movingLayer, movingLayer);
    settings.gravity = unboxed(GRAVITY);
    const world = Crashcat.createWorld(settings);
    const shapes = convertShapes(scene, convert);

    const add = ({ shape, position, rotation }: Body, objectLayer: number) =>
      rigidBody.create(world, {
        shape: shapes.get(shape)!,
        motionType: objectLayer === movingLayer ? MotionType.DYNAMIC : MotionType.STATIC,
        objectLayer,
        position: unboxed(position),
        quaternion: unboxed(rotation),
        friction: FRICTION,
        restitution: 0,
        linearDamping: 0,
        angularDamping: 0,
        allowSleeping: false,
      });

    for (const body of scene.scenery) add(body, staticLayer);
    const bodies = scene.bodies.map((body) => add(body, movingLayer));
    return {
      step: () => Crashcat.updateWorld(world, undefined, STEP_SECONDS),
      poses: () =>
        bodies.map(({ position, quaternion }) => ({
          position: [...position],
          rotation: [...quaternion],
        })),
    };
  },
};
