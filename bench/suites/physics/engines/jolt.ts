// Of Jolt's published builds, only those for several threads have SIMD. Given no workers, such a
// build does all of its work on the thread that calls it.

import loadJolt from 'jolt-physics/wasm-multithread';
import { convertShapes, DENSITY, FRICTION, GRAVITY, STEP_SECONDS } from '../scene.ts';
import type { Body, Engine, Shape, Terrain, Triangles } from '../scene.ts';

const Jolt = await loadJolt();

const STATIC_LAYER = 0;
const MOVING_LAYER = 1;
const LAYERS = 2;

/** Jolt's default. It rounds a shape's edges within its size, and spares Jolt a slower search. */
const CONVEX_RADIUS = 0.05;

/** Lends Jolt a value that it will copy. Nothing in its memory is collected. */
function lend<Value>(value: Value, use: (value: Value) => void): void {
  use(value);
  Jolt.destroy(value);
}

function meshSettings({ positions, indices }: Triangles) {
  const settings = new Jolt.MeshShapeSettings();
  for (let at = 0; at < positions.length; at += 3) {
    lend(new Jolt.Float3(positions[at], positions[at + 1], positions[at + 2]), (vertex) =>
      settings.mTriangleVertices.push_back(vertex),
    );
  }
  for (let at = 0; at < indices.length; at += 3) {
    lend(new Jolt.IndexedTriangle(indices[at], indices[at + 1], indices[at + 2], 0), (triangle) =>
      settings.mIndexedTriangles.push_back(triangle),
    );
  }
  return settings;
}

function terrainSettings({ samples, heights }: Terrain) {
  const settings = new Jolt.HeightFieldShapeSettings();
  settings.mOffset.Set(-(samples - 1) / 2, 0, -(samples - 1) / 2);
  settings.mSampleCount = samples;
  settings.mHeightSamples.resize(heights.length);
  const address = Jolt.getPointer(settings.mHeightSamples.data());
  Jolt.HEAPF32.set(heights, address / Float32Array.BYTES_PER_ELEMENT);
  return settings;
}

function shapeSettings(shape: Shape): loadJolt.ShapeSettings {
  switch (shape.type) {
    case 'sphere':
      return new Jolt.SphereShapeSettings(shape.radius);
    case 'box': {
      const halfExtents = new Jolt.Vec3(...shape.halfExtents);
      const settings = new Jolt.BoxShapeSettings(halfExtents, CONVEX_RADIUS);
      Jolt.destroy(halfExtents);
      return settings;
    }
    case 'capsule':
      return new Jolt.CapsuleShapeSettings(shape.halfHeight, shape.radius);
    case 'hull': {
      const settings = new Jolt.ConvexHullShapeSettings();
      for (const point of shape.points) {
        lend(new Jolt.Vec3(...point), (corner) => settings.mPoints.push_back(corner));
      }
      return settings;
    }
    case 'mesh':
      return meshSettings(shape);
    case 'heightfield':
      return terrainSettings(shape);
  }
}

function convert(shape: Shape): loadJolt.Shape {
  const settings = shapeSettings(shape);
  if (settings instanceof Jolt.ConvexShapeSettings) settings.mDensity = DENSITY;
  const made = settings.Create().Get();
  made.AddRef();
  Jolt.destroy(settings);
  return made;
}

function createWorld(): loadJolt.JoltInterface {
  const pairs = new Jolt.ObjectLayerPairFilterTable(LAYERS);
  pairs.EnableCollision(STATIC_LAYER, MOVING_LAYER);
  pairs.EnableCollision(MOVING_LAYER, MOVING_LAYER);
  const trees = new Jolt.BroadPhaseLayerInterfaceTable(LAYERS, LAYERS);
  for (const layer of [STATIC_LAYER, MOVING_LAYER]) {
    lend(new Jolt.BroadPhaseLayer(layer), (tree) => trees.MapObjectToBroadPhaseLayer(layer, tree));
  }
  const settings = new Jolt.JoltSettings();
  settings.mMaxWorkerThreads = 0;
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = trees;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(
    trees,
    LAYERS,
    pairs,
    LAYERS,
  );
  const world = new Jolt.JoltInterface(settings);
  Jolt.destroy(settings);
  return world;
}

export const jolt: Engine = {
  name: 'Jolt SIMD',
  build(scene) {
    const world = createWorld();
    const system = world.GetPhysicsSystem();
    lend(new Jolt.Vec3(...GRAVITY), (gravity) => system.SetGravity(gravity));
    const shapes = convertShapes(scene, convert);

    function add({ shape, position, rotation }: Body, layer: number) {
      const settings = new Jolt.BodyCreationSettings();
      settings.SetShape(shapes.get(shape)!);
      settings.mPosition.Set(...position);
      settings.mRotation.Set(...rotation);
      settings.mObjectLayer = layer;
      settings.mMotionType =
        layer === MOVING_LAYER ? Jolt.EMotionType_Dynamic : Jolt.EMotionType_Static;
      settings.mFriction = FRICTION;
      settings.mLinearDamping = 0;
      settings.mAngularDamping = 0;
      settings.mAllowSleeping = false;
      const body = system.GetBodyInterface().CreateBody(settings);
      system.GetBodyInterface().AddBody(body.GetID(), Jolt.EActivation_Activate);
      Jolt.destroy(settings);
      return body;
    }

    for (const body of scene.scenery) add(body, STATIC_LAYER);
    const bodies = scene.bodies.map((body) => add(body, MOVING_LAYER));
    system.OptimizeBroadPhase();
    return {
      step: () => world.Step(STEP_SECONDS, 1),
      poses: () =>
        bodies.map((body) => {
          const position = body.GetPosition();
          const rotation = body.GetRotation();
          return {
            position: [position.GetX(), position.GetY(), position.GetZ()],
            rotation: [rotation.GetX(), rotation.GetY(), rotation.GetZ(), rotation.GetW()],
          };
        }),
      free() {
        Jolt.destroy(world);
        for (const shape of shapes.values()) shape.Release();
      },
    };
  },
};
