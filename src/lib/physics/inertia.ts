import type { Vector } from '../collision/flat/vector.ts';
import { INVERSE_INERTIA } from './layout.ts';

/** Turns an angular impulse into the spin that it gives to the body at an offset in `state`. */
export function toSpin(state: Float64Array, body: number, impulse: Vector): void {
  const { x, y, z } = impulse;
  const at = body + INVERSE_INERTIA;
  impulse.x = state[at] * x + state[at + 3] * y + state[at + 4] * z;
  impulse.y = state[at + 3] * x + state[at + 1] * y + state[at + 5] * z;
  impulse.z = state[at + 4] * x + state[at + 5] * y + state[at + 2] * z;
}
