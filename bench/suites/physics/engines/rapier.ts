import RAPIER from '@dimforge/rapier3d-simd-compat';
import { convertShapes, DENSITY, FRICTION, GRAVITY, STEP_SECONDS } from '../scene.ts';
import type { Body, Engine, Shape } from '../scene.ts';

await RAPIER.init();
const { ColliderDesc, HeightFieldFlags, RigidBodyDesc, TriMeshFlags } = RAPIER;

/** The other engines smooth the joins between triangles unasked. Rapier has a flag for it. */
function convert(shape: Shape): RAPIER.ColliderDesc {
  switch (shape.type) {
    case 'sphere':
      return ColliderDesc.ball(shape.radius);
    case 'box':
      return ColliderDesc.cuboid(...shape.halfExtents);
    case 'capsule':
      return ColliderDesc.capsule(shape.halfHeight, shape.radius);
    case 'hull':
      return ColliderDesc.convexHull(new Float32Array(shape.points.flat()))!;
    case 'mesh':
      return ColliderDesc.trimesh(shape.positions, shape.indices, TriMeshFlags.FIX_INTERNAL_EDGES);
    case 'heightfield': {
      const { samples, heights } = shape;
      const cells = samples - 1;
      const byColumn = heights.map(
        (_, index) => heights[(index % samples) * samples + Math.floor(index / samples)],
      );
      const size = { x: cells, y: 1, z: cells };
      const flags = HeightFieldFlags.FIX_INTERNAL_EDGES;
      return ColliderDesc.heightfield(cells, cells, byColumn, size, flags);
    }
  }
}

export const rapier: Engine = {
  name: 'Rapier SIMD',
  build(scene) {
    const world = new RAPIER.World(new RAPIER.Vector3(...GRAVITY));
    world.timestep = STEP_SECONDS;
    const colliders = convertShapes(scene, (shape) =>
      convert(shape).setFriction(FRICTION).setDensity(DENSITY),
    );

    function add({ shape, position, rotation }: Body, description: RAPIER.RigidBodyDesc) {
      description.setTranslation(...position).setRotation(new RAPIER.Quaternion(...rotation));
      const body = world.createRigidBody(description);
      world.createCollider(colliders.get(shape)!, body);
      return body;
    }

    for (const body of scene.scenery) add(body, RigidBodyDesc.fixed());
    const bodies = scene.bodies.map((body) =>
      add(body, RigidBodyDesc.dynamic().setCanSleep(false)),
    );
    return {
      // `world.step` would also search every body for new soft ones, in JavaScript, each time.
      step: () =>
        world.physicsPipeline.step(
          world.gravity,
          world.integrationParameters,
          world.islands,
          world.broadPhase,
          world.narrowPhase,
          world.bodies,
          world.colliders,
          world.softBodies,
          world.impulseJoints,
          world.multibodyJoints,
          world.ccdSolver,
        ),
      poses: () =>
        bodies.map((body) => {
          const position = body.translation();
          const { x, y, z, w } = body.rotation();
          return { position: [position.x, position.y, position.z], rotation: [x, y, z, w] };
        }),
      free: () => world.free(),
    };
  },
};
