// Havok through its own HP_ functions, so that none of Babylon.js's work is counted.

import { readFileSync } from 'node:fs';
import loadHavok, { type HP_ShapeId, type MotionType } from '@babylonjs/havok';
import { v3 } from '../../../../dist/math/index.js';
import { convertShapes, DENSITY, FRICTION, GRAVITY, STEP_SECONDS, UNTURNED } from '../scene.ts';
import type { Body, Engine, Shape } from '../scene.ts';

// Left to itself it would fetch this file, which Node cannot do.
const binary = new URL(import.meta.resolve('@babylonjs/havok/lib/esm/HavokPhysics.wasm'));
const Havok = await loadHavok({ wasmBinary: new Uint8Array(readFileSync(binary)).buffer });

/** Havok reports a failure beside its answer, and does not throw. */
function unwrap<Value>([result, value]: [unknown, Value]): Value {
  if (result !== Havok.Result.RESULT_OK) throw new Error('Havok refused a call.');
  return value;
}

/** Lends an array to Havok, at an address in its own memory. */
function lend<Value>(array: Float32Array | Uint32Array, use: (address: number) => Value): Value {
  const address = Havok._malloc(array.byteLength);
  Havok.HEAPU8.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), address);
  const value = use(address);
  Havok._free(address);
  return value;
}

function createShape(shape: Shape): [unknown, HP_ShapeId] {
  switch (shape.type) {
    case 'sphere':
      return Havok.HP_Shape_CreateSphere([0, 0, 0], shape.radius);
    case 'box':
      return Havok.HP_Shape_CreateBox([0, 0, 0], UNTURNED, v3.scale(shape.halfExtents, 2));
    case 'capsule': {
      const { halfHeight, radius } = shape;
      return Havok.HP_Shape_CreateCapsule([0, -halfHeight, 0], [0, halfHeight, 0], radius);
    }
    case 'hull':
      return lend(new Float32Array(shape.points.flat()), (points) =>
        Havok.HP_Shape_CreateConvexHull(points, shape.points.length),
      );
    case 'mesh': {
      const vertexCount = shape.positions.length / 3;
      const triangleCount = shape.indices.length / 3;
      return lend(shape.positions, (positions) =>
        lend(shape.indices, (indices) =>
          Havok.HP_Shape_CreateMesh(positions, vertexCount, indices, triangleCount),
        ),
      );
    }
    case 'heightfield':
      return lend(shape.heights, (heights) =>
        Havok.HP_Shape_CreateHeightField(shape.samples, shape.samples, [1, 1, 1], heights),
      );
  }
}

function convert(shape: Shape): HP_ShapeId {
  const id = unwrap(createShape(shape));
  const { GEOMETRIC_MEAN, MAXIMUM } = Havok.MaterialCombine;
  Havok.HP_Shape_SetMaterial(id, [FRICTION, FRICTION, 0, GEOMETRIC_MEAN, MAXIMUM]);
  Havok.HP_Shape_SetDensity(id, DENSITY);
  return id;
}

export const havok: Engine = {
  name: 'Havok',
  build(scene) {
    const world = unwrap(Havok.HP_World_Create());
    Havok.HP_World_SetGravity(world, GRAVITY);
    Havok.HP_World_SetIdealStepTime(world, STEP_SECONDS);
    const shapes = convertShapes(scene, convert);
    const { STATIC, DYNAMIC } = Havok.MotionType;

    function add({ shape, position, rotation }: Body, motion: MotionType) {
      const body = unwrap(Havok.HP_Body_Create());
      const shapeId = shapes.get(shape)!;
      Havok.HP_Body_SetShape(body, shapeId);
      Havok.HP_Body_SetMotionType(body, motion);
      Havok.HP_Body_SetQTransform(body, [position, rotation]);
      Havok.HP_World_AddBody(world, body, false);
      if (motion === DYNAMIC) {
        Havok.HP_Body_SetMassProperties(body, unwrap(Havok.HP_Shape_BuildMassProperties(shapeId)));
        Havok.HP_Body_SetLinearDamping(body, 0);
        Havok.HP_Body_SetAngularDamping(body, 0);
        Havok.HP_Body_SetActivationControl(body, Havok.ActivationControl.ALWAYS_ACTIVE);
      }
      return body;
    }

    const scenery = scene.scenery.map((body) => add(body, STATIC));
    const bodies = scene.bodies.map((body) => add(body, DYNAMIC));
    return {
      step: () => Havok.HP_World_Step(world, STEP_SECONDS),
      poses: () =>
        bodies.map((body) => {
          const [position, rotation] = unwrap(Havok.HP_Body_GetQTransform(body));
          return { position, rotation };
        }),
      free() {
        for (const body of [...scenery, ...bodies]) {
          Havok.HP_World_RemoveBody(world, body);
          Havok.HP_Body_Release(body);
        }
        for (const shape of shapes.values()) Havok.HP_Shape_Release(shape);
        Havok.HP_World_Release(world);
      },
    };
  },
};
