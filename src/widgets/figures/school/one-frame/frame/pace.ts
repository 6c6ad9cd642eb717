// A walker at a steady speed, as frames of any length find them.

import type { Level } from 'halfspace/bsp';
import { Walkthrough } from 'halfspace/walkthrough';

const STEP = 1 / 60;
const INPUT = { forward: 1 };

export interface Glimpse {
  /** The steps that the frame took. */
  steps: number;
  /** Metres a second since the frame before: of the snapshot, and of the last whole step. */
  blended: number;
  stepped: number;
}

/** @param times - At which the frames fall, in seconds. The walker is up to speed by 0. */
export function glimpses(level: Level, times: number[]): Glimpse[] {
  // The twin is given whole steps only, so it has nothing to blend.
  const [walk, twin] = [new Walkthrough(level), new Walkthrough(level)];
  for (const each of [walk, twin]) each.advance(1, INPUT);
  return times.map((time, index) => {
    const before = times[index - 1] ?? 0;
    const steps = Math.floor(time / STEP + 1e-6) - Math.floor(before / STEP + 1e-6);
    const speedOf = (walker: Walkthrough, seconds: number) =>
      (walker.snapshot.position[2] - walker.advance(seconds, INPUT).position[2]) / (time - before);
    return { steps, blended: speedOf(walk, time - before), stepped: speedOf(twin, steps * STEP) };
  });
}
