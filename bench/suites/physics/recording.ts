import type { Engine, Pose, Scene } from './scene.ts';

/** Steps between the moments at which poses are read. */
const INTERVAL = 15;

/** All that is kept of one engine's run of a scene. */
export interface Recording {
  /** Spent in the engine's steps. Building the scene and reading poses are not counted. */
  milliseconds: number;
  /** By the number of steps taken. They include the scene's `stillAfter`, and its last step. */
  poses: Map<number, Pose[]>;
}

export function record(engine: Engine, scene: Scene): Recording {
  const simulation = engine.build(scene);
  const poses = new Map([[0, simulation.poses()]]);
  let milliseconds = 0;
  for (let step = 1; step <= scene.steps; step++) {
    const start = performance.now();
    simulation.step();
    milliseconds += performance.now() - start;
    if (step % INTERVAL === 0 || step === scene.stillAfter || step === scene.steps) {
      poses.set(step, simulation.poses());
    }
  }
  simulation.free?.();
  return { milliseconds, poses };
}
