import { contentsAt } from 'halfspace/bsp';
import type { Vec2 } from 'halfspace/math';
import { lift } from '../shared/map-text.ts';
import type { Plan } from '../shared/plan.ts';

export const fits = ({ level, drawing }: Plan, at: Vec2) =>
  contentsAt(level, lift(at, drawing), 1) !== 'solid';

/** A handle's constraint: it stays where it is, unless the player fits at the new place. */
export const whereFree = (plan: Plan, now: Vec2) => (wanted: Vec2) =>
  fits(plan, wanted) ? wanted : now;
