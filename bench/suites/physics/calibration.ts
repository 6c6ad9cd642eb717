// Shows that an engine was given the same gravity, step, friction and inertia as the others, and
// no damping: on a slope, its ball must roll and its cube slide as far as the textbook says.

import { rotationAbout, v3, type Vec3 } from '../../../dist/math/index.js';
import { BALL, CUBE } from './bodies.ts';
import { record } from './recording.ts';
import { FRICTION, GRAVITY, STEP_SECONDS, type Engine, type Scene } from './scene.ts';

/** Radians. Steep enough that the cube slides, and not so steep that the ball does. */
const SLOPE = 0.6;
/** As a share of the distance. An error of 1% in the friction moves the cube nearly 3% farther. */
const TOLERANCE = 0.05;

const rotation = rotationAbout([0, 0, 1], SLOPE);
const onSlope = (point: Vec3) => ({ position: v3.rotate(point, rotation), rotation });

const SCENE: Scene = {
  name: 'A ball and a cube on a slope',
  steps: 120,
  stillAfter: 120,
  scenery: [{ shape: { type: 'box', halfExtents: [20, 1, 5] }, ...onSlope([0, -1, 0]) }],
  bodies: [
    { shape: BALL, ...onSlope([0, 0.5, -2]) },
    { shape: CUBE, ...onSlope([0, 0.5, 2]) },
  ],
};

const ACCELERATIONS = [
  (5 / 7) * v3.length(GRAVITY) * Math.sin(SLOPE),
  v3.length(GRAVITY) * (Math.sin(SLOPE) - FRICTION * Math.cos(SLOPE)),
];

export function checkCalibration(engine: Engine): void {
  const end = record(engine, SCENE).poses.get(SCENE.steps)!;
  const seconds = SCENE.steps * STEP_SECONDS;
  for (const [index, { shape, position }] of SCENE.bodies.entries()) {
    const expected = (ACCELERATIONS[index] * seconds ** 2) / 2;
    const travelled = v3.distance(position, end[index].position);
    if (!(Math.abs(travelled / expected - 1) < TOLERANCE)) {
      throw new Error(
        `In ${engine.name}, a ${shape.type} went ${travelled.toFixed(2)} m down the slope, ` +
          `and should go ${expected.toFixed(2)} m.`,
      );
    }
  }
}
