import type { World } from 'halfspace/physics';

export const STEP_SECONDS = 1 / 60;

/** Runs a world, and notes what `look` sees before each step, for a scrubber to play back. */
export function replay<Moment>(world: World, steps: number, look: () => Moment): Moment[] {
  return Array.from({ length: steps }, () => {
    const moment = look();
    world.step(STEP_SECONDS);
    return moment;
  });
}
