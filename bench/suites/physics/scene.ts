// What a scene is, and what an engine must do with one. Scenes are plain data that name no engine.

import type { Quat, Vec3 } from '../../../dist/math/index.js';

/** Every engine is given these, and no bounce, damping or sleep. */
export const STEP_SECONDS = 1 / 60;
export const GRAVITY: Vec3 = [0, -9.81, 0];
export const FRICTION = 0.5;
export const DENSITY = 1000;

export const UNTURNED: Quat = [0, 0, 0, 1];

export interface Pose {
  position: Vec3;
  rotation: Quat;
}

export interface Terrain {
  type: 'heightfield';
  /** Along each side. They are 1 m apart, and centred on the origin. */
  samples: number;
  /** Row by row: x changes fastest. */
  heights: Float32Array;
}

export interface Triangles {
  type: 'mesh';
  positions: Float32Array;
  /** Anticlockwise from above, since some engines' triangles have only one side. */
  indices: Uint32Array;
}

export type ConvexShape =
  | { type: 'sphere'; radius: number }
  | { type: 'box'; halfExtents: Vec3 }
  /** Along y. */
  | { type: 'capsule'; radius: number; halfHeight: number }
  | { type: 'hull'; points: Vec3[] };

export type Shape = ConvexShape | Terrain | Triangles;

export interface Body<Kind extends Shape = Shape> extends Pose {
  shape: Kind;
}

export interface Scene {
  name: string;
  steps: number;
  /** The step after which the bodies should be still, so that any further movement is drift. */
  stillAfter: number;
  /** Static bodies. */
  scenery: Body[];
  /** Dynamic bodies. */
  bodies: Body<ConvexShape>[];
}

/** A scene that has been built in some engine. */
export interface Simulation {
  step(): void;
  /** Of each dynamic body's shape, in the scene's order. */
  poses(): Pose[];
  /** For an engine whose memory is not collected. */
  free?(): void;
}

export interface Engine {
  name: string;
  build(scene: Scene): Simulation;
}

/** Converts each of a scene's shapes once, so that bodies share them as they would in a game. */
export function convertShapes<Converted>(
  { scenery, bodies }: Scene,
  convert: (shape: Shape) => Converted,
): Map<Shape, Converted> {
  const distinct = new Set([...scenery, ...bodies].map(({ shape }) => shape));
  return new Map([...distinct].map((shape) => [shape, convert(shape)]));
}
