// The order of a frame's steps, and what it does to whatever has to pass through several of them.

import { clamp } from 'halfspace/math';
import type { Steps } from './assembly.ts';

export type Step = keyof Steps;

// #region order
export const ORDER: Step[] = ['input', 'listen', 'move', 'tell', 'pose', 'cull', 'draw'];

export function oneFrame(steps: Steps, seconds: number, order = ORDER): void {
  for (const step of order) steps[step](seconds);
}
// #endregion

/** For each step of a journey, the frame in which it is reached. The first is 0. */
export function framesAlong(journey: readonly Step[], order: readonly Step[]): number[] {
  let frame = 0;
  return journey.map((step, index) => {
    if (index > 0 && order.indexOf(step) < order.indexOf(journey[index - 1])) frame++;
    return frame;
  });
}

export function moved(order: readonly Step[], step: Step, place: number): Step[] {
  const within = clamp(place, 0, order.length - 1);
  return order.filter((other) => other !== step).toSpliced(within, 0, step);
}
