import type { Vec3 } from '../math/types.ts';

/** How many of Quake's units make a metre. A player is 56 units tall: 1.75 m. */
export const UNITS_PER_METRE = 32;

// Both frames are right-handed, so the change is a quarter turn about X and a scale. Writing
// `0 - y` for `-y` keeps a zero from turning into -0.

/** A point of a level (Z up, in units) in the frame of everything else (Y up, in metres). */
export function fromQuake([x, y, z]: Readonly<Vec3>): Vec3 {
  return [x / UNITS_PER_METRE, z / UNITS_PER_METRE, (0 - y) / UNITS_PER_METRE];
}

/** The reverse of {@link fromQuake}. Both scale lengths: normalise a direction afterwards. */
export function toQuake([x, y, z]: Readonly<Vec3>): Vec3 {
  return [x * UNITS_PER_METRE, (0 - z) * UNITS_PER_METRE, y * UNITS_PER_METRE];
}
