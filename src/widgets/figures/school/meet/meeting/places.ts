// What the scripts and their drawings agree on. It is apart, so that a drawing can come first.

import { v3 } from 'halfspace/math';
import type { Frame, LevelProp } from 'halfspace/walkthrough';

/** The id of the crate that stands alone before the front door. */
export const BY_THE_DOOR = 0;

/** Seconds: how long each script lasts, and when Ada leaves the last. */
export const CHARGE_TIME = 8;
export const TUG_TIME = 4;
export const LATE_TIME = 6;
export const LEAVES_AT = 4;

/** The furthest that any crate is from itself in another frame, in metres. */
export function disagreement(one: Frame, other: Frame, shapes: LevelProp['shape'][]): number {
  const crates = one.props.filter(({ id }) => shapes[id].type === 'box');
  return Math.max(
    ...crates.map(({ id, position }) => v3.distance(position, other.props[id].position)),
  );
}
