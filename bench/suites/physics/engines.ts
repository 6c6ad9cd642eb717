// Each engine with its own default solver, and with no bounce, damping or sleep.

import RAPIER from '@dimforge/rapier3d-compat';
import RAPIER_SIMD from '@dimforge/rapier3d-simd-compat';
import * as CANNON from 'cannon-es';
import * as crashcat from 'crashcat';
import loadJolt from 'jolt-physics';
import { box, heightfield, sphere } from '../../../dist/collision/index.js';
import { World } from '../../../dist/physics/index.js';
import { FRICTION, GRAVITY, SECONDS, type Point, type Running, type Scene } from './scene.ts';

await RAPIER.init();
await RAPIER_SIMD.init();
const Jolt = await loadJolt();
crashcat.registerAll();

export function inHalfspace({ samples, heights, bodies }: Scene): Running {
  const world = new World({ gravity: [0, GRAVITY, 0], sleep: false });
  world.add({
    shape: heightfield({ width: samples, length: samples, heights }),
    friction: FRICTION,
  });
  const shapes = [sphere(0.5), box([0.5, 0.5, 0.5])];
  const added = bodies.map(({ cube, position }) =>
    world.add({ shape: shapes[Number(cube)], position, friction: FRICTION }),
  );
  return { step: () => world.step(SECONDS), positions: () => added.map((body) => body.position) };
}

function inSomeRapier(rapier: typeof RAPIER, { samples, heights, bodies }: Scene): Running {
  const { ColliderDesc, RigidBodyDesc, HeightFieldFlags } = rapier;
  const world = new rapier.World({ x: 0, y: GRAVITY, z: 0 });
  world.timestep = SECONDS;
  const cells = samples - 1;
  const byColumn = heights.map(
    (_, at) => heights[(at % samples) * samples + Math.floor(at / samples)],
  );
  const size = { x: cells, y: 1, z: cells };
  const ground = ColliderDesc.heightfield(
    cells,
    cells,
    byColumn,
    size,
    HeightFieldFlags.FIX_INTERNAL_EDGES,
  );
  world.createCollider(ground.setFriction(FRICTION));
  const added = bodies.map(({ cube, position }) => {
    const body = world.createRigidBody(
      RigidBodyDesc.dynamic()
        .setTranslation(...position)
        .setCanSleep(false),
    );
    const shape = cube ? ColliderDesc.cuboid(0.5, 0.5, 0.5) : ColliderDesc.ball(0.5);
    world.createCollider(shape.setFriction(FRICTION), body);
    return body;
  });
  return {
    step: () => world.step(),
    positions: () => added.map((body) => body.translation()).map(({ x, y, z }) => [x, y, z]),
    free: () => world.free(),
  };
}

export const inRapier = (scene: Scene) => inSomeRapier(RAPIER, scene);
export const inRapierSimd = (scene: Scene) =>
  inSomeRapier(RAPIER_SIMD as unknown as typeof RAPIER, scene);

export function inJolt({ samples, heights, bodies }: Scene): Running {
  const [still, moving] = [0, 1];
  const pairs = new Jolt.ObjectLayerPairFilterTable(2);
  pairs.EnableCollision(still, moving);
  pairs.EnableCollision(moving, moving);
  const layers = new Jolt.BroadPhaseLayerInterfaceTable(2, 2);
  for (const layer of [still, moving])
    layers.MapObjectToBroadPhaseLayer(layer, new Jolt.BroadPhaseLayer(layer));
  const settings = new Jolt.JoltSettings();
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(
    layers,
    2,
    pairs,
    2,
  );
  const jolt = new Jolt.JoltInterface(settings);
  const system = jolt.GetPhysicsSystem();
  system.SetGravity(new Jolt.Vec3(0, GRAVITY, 0));

  const add = (shape: InstanceType<typeof Jolt.Shape>, position: Point, dynamic: boolean) => {
    const motion = dynamic ? Jolt.EMotionType_Dynamic : Jolt.EMotionType_Static;
    const place = new Jolt.RVec3(...position);
    const made = new Jolt.BodyCreationSettings(
      shape,
      place,
      Jolt.Quat.prototype.sIdentity(),
      motion,
      dynamic ? moving : still,
    );
    made.mFriction = FRICTION;
    made.mLinearDamping = 0;
    made.mAngularDamping = 0;
    made.mAllowSleeping = false;
    const body = system.GetBodyInterface().CreateBody(made);
    system.GetBodyInterface().AddBody(body.GetID(), Jolt.EActivation_Activate);
    Jolt.destroy(made);
    Jolt.destroy(place);
    return body;
  };
  const field = new Jolt.HeightFieldShapeSettings();
  field.mOffset = new Jolt.Vec3(-(samples - 1) / 2, 0, -(samples - 1) / 2);
  field.mSampleCount = samples;
  field.mHeightSamples.resize(heights.length);
  Jolt.HEAPF32.set(heights, Jolt.getPointer(field.mHeightSamples.data()) / 4);
  add(field.Create().Get(), [0, 0, 0], false);
  const shapes = [new Jolt.SphereShape(0.5), new Jolt.BoxShape(new Jolt.Vec3(0.5, 0.5, 0.5))];
  const added = bodies.map(({ cube, position }) => add(shapes[Number(cube)], position, true));
  system.OptimizeBroadPhase();
  return {
    step: () => jolt.Step(SECONDS, 1),
    positions: () =>
      added.map((body) => {
        const place = body.GetPosition();
        return [place.GetX(), place.GetY(), place.GetZ()];
      }),
    free: () => Jolt.destroy(jolt),
  };
}

/** crashcat has no heightfield, so it is given the same triangles as a mesh. */
export function inCrashcat({ samples, heights, bodies }: Scene): Running {
  const { addBroadphaseLayer, addObjectLayer, enableCollision, MotionType, rigidBody } = crashcat;
  const settings = crashcat.createWorldSettings();
  const moving = addObjectLayer(settings, addBroadphaseLayer(settings));
  const still = addObjectLayer(settings, addBroadphaseLayer(settings));
  enableCollision(settings, moving, still);
  enableCollision(settings, moving, moving);
  settings.gravity = [0, GRAVITY, 0];
  const world = crashcat.createWorld(settings);

  const half = (samples - 1) / 2;
  const positions: number[] = [];
  const indices: number[] = [];
  heights.forEach((height, at) => {
    const [i, j] = [at % samples, Math.floor(at / samples)];
    positions.push(i - half, height, j - half);
    if (i === samples - 1 || j === samples - 1) return;
    indices.push(at, at + samples, at + 1, at + 1, at + samples, at + samples + 1);
  });
  const ground = crashcat.triangleMesh.create({ positions, indices });
  rigidBody.create(world, {
    shape: ground,
    motionType: MotionType.STATIC,
    objectLayer: still,
    friction: FRICTION,
  });
  const shapes = [
    crashcat.sphere.create({ radius: 0.5 }),
    crashcat.box.create({ halfExtents: [0.5, 0.5, 0.5] }),
  ];
  const added = bodies.map(({ cube, position }) =>
    rigidBody.create(world, {
      shape: shapes[Number(cube)],
      motionType: MotionType.DYNAMIC,
      objectLayer: moving,
      position: [...position],
      friction: FRICTION,
      restitution: 0,
      linearDamping: 0,
      angularDamping: 0,
      allowSleeping: false,
    }),
  );
  return {
    step: () => crashcat.updateWorld(world, undefined, SECONDS),
    positions: () => added.map(({ position }) => [...position]),
  };
}

export function inCannon({ samples, heights, bodies }: Scene): Running {
  const world = new CANNON.World({ gravity: new CANNON.Vec3(0, GRAVITY, 0), allowSleep: false });
  world.broadphase = new CANNON.SAPBroadphase(world);
  world.defaultContactMaterial.friction = FRICTION;
  world.defaultContactMaterial.restitution = 0;
  // Its heightfields have z up and start at a corner. Laid flat, their second axis runs along -z.
  const half = (samples - 1) / 2;
  const columns = Array.from({ length: samples }, (_, i) =>
    Array.from({ length: samples }, (__, j) => heights[(samples - 1 - j) * samples + i]),
  );
  world.addBody(
    new CANNON.Body({
      shape: new CANNON.Heightfield(columns, { elementSize: 1 }),
      position: new CANNON.Vec3(-half, 0, half),
      quaternion: new CANNON.Quaternion().setFromEuler(-Math.PI / 2, 0, 0),
    }),
  );
  const added = bodies.map(({ cube, position }) => {
    const shape = cube ? new CANNON.Box(new CANNON.Vec3(0.5, 0.5, 0.5)) : new CANNON.Sphere(0.5);
    const place = new CANNON.Vec3(...position);
    const body = new CANNON.Body({
      mass: 1,
      shape,
      position: place,
      linearDamping: 0,
      angularDamping: 0,
    });
    world.addBody(body);
    return body;
  });
  return {
    step: () => world.step(SECONDS),
    positions: () => added.map(({ position }) => position.toArray()),
  };
}
