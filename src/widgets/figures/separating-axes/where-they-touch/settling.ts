// Just enough physics to show what contacts are for: one flat crate of unit mass, on a fixed floor.

import { manifold2d, type Contact } from 'halfspace/collision';
import { v2, type Vec2 } from 'halfspace/math';
import { placed, pose, rectangle, type Pose } from '../shared/bodies.tsx';

const HALF_SIZE: Vec2 = [0.8, 0.55];
const INERTIA = v2.dot(HALF_SIZE, HALF_SIZE) / 3;
const GRAVITY = 9.81;
/** Overlap that is left alone, so that a crate at rest keeps its contacts from step to step. */
const SLOP = 0.03;

/** Slow on purpose: the fault is the same at 60 steps a second, but too small to see. */
export const STEP_SECONDS = 1 / 10;
export const CRATE = rectangle(...HALF_SIZE);
export const FLOOR = placed(rectangle(9, 1), pose(0, -1));

export interface Moment extends Pose {
  contacts: Contact<Vec2>[];
}

/** Drops the crate, and pushes on the deepest `mostContacts` of its contacts at each step. */
export function settle(steps: number, mostContacts: number): Moment[] {
  let { at, angle } = pose(0, 0.95, 0.25);
  let rise = 0;
  let spin = 0;
  return Array.from({ length: steps }, () => {
    const found = manifold2d(FLOOR, placed(CRATE, { at, angle }))?.contacts ?? [];
    const contacts = found.toSorted((p, q) => q.depth - p.depth).slice(0, mostContacts);
    const moment = { at, angle, contacts };

    rise -= GRAVITY * STEP_SECONDS;
    const pushed = contacts.map(() => 0);
    for (let pass = 0; pass < 20; pass++) {
      contacts.forEach(({ point, depth }, index) => {
        const arm = point[0] - at[0];
        const wanted = (0.4 * Math.max(0, depth - SLOP)) / STEP_SECONDS;
        const needed = (wanted - (rise + spin * arm)) / (1 + arm ** 2 / INERTIA);
        const push = Math.max(needed, -pushed[index]); // A floor never pulls.
        pushed[index] += push;
        rise += push;
        spin += (push * arm) / INERTIA;
      });
    }
    at = [at[0], at[1] + rise * STEP_SECONDS];
    angle += spin * STEP_SECONDS;
    return moment;
  });
}
