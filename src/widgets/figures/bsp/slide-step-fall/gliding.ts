// A slide across a plan, in the plan's own units.

import { fromQuake, toQuake } from 'halfspace/bsp';
import { v2, type Vec2, type Vec3 } from 'halfspace/math';
import { slideMove, type SlideLeg, type SlideMove } from 'halfspace/physics';
import { flat, lift } from '../shared/map-text.ts';
import type { Plan } from '../shared/plan.ts';
import { sweepOf } from '../shared/walking.ts';

export const onPlan = (point: Vec3) => flat(toQuake(point));

/** Spends `seconds` on a velocity that would just reach `to`. */
export function glide(
  plan: Plan,
  from: Vec2,
  to: Vec2,
  slide: SlideMove = slideMove,
  seconds = 0.5,
) {
  const legs: SlideLeg[] = [];
  const start = {
    position: fromQuake(lift(from)),
    velocity: fromQuake(lift(v2.scale(v2.subtract(to, from), 1 / seconds))),
  };
  const motion = slide(start, seconds, sweepOf(plan.level), (leg) => legs.push(leg));
  return { motion, legs };
}
