// Reading speeds from the stream of manifolds and applying impulses, outside the solver's main
// loop.

import { Vector } from '../collision/flat/vector.ts';
import { toSpin } from './inertia.ts';
import { VELOCITY, SPIN, INVERSE_MASS, BODY_A, BODY_B, SIZE, AXIS, LEVER_A } from './layout.ts';
import { LEVER_B, SLIDE_IMPULSE, TWIST_IMPULSE, HEAD, NORMAL, ARM_A, ARM_B } from './layout.ts';
import { YIELD_A, YIELD_B, IMPULSE, POINT } from './layout.ts';

const linear = /* @__PURE__ */ new Vector();
const angular = /* @__PURE__ */ new Vector();

/** How fast the bodies of a manifold part at one of its points. */
export function partingSpeed(state: Float64Array, stream: Float64Array, head: number, at: number) {
  const a = stream[head + BODY_A] | 0;
  const b = stream[head + BODY_B] | 0;
  let speed = 0;
  for (let axis = 0; axis < 3; axis++) {
    speed += stream[at + NORMAL + axis] * (state[b + VELOCITY + axis] - state[a + VELOCITY + axis]);
    speed += stream[at + ARM_B + axis] * state[b + SPIN + axis];
    speed -= stream[at + ARM_A + axis] * state[a + SPIN + axis];
  }
  return speed;
}

/** Pushes the bodies of a manifold apart at one of its points. */
export function pushApart(
  state: Float64Array,
  stream: Float64Array,
  head: number,
  at: number,
  impulse: number,
): void {
  const a = stream[head + BODY_A] | 0;
  const b = stream[head + BODY_B] | 0;
  for (let axis = 0; axis < 3; axis++) {
    const along = impulse * stream[at + NORMAL + axis];
    state[a + VELOCITY + axis] -= state[a + INVERSE_MASS] * along;
    state[b + VELOCITY + axis] += state[b + INVERSE_MASS] * along;
    state[a + SPIN + axis] -= impulse * stream[at + YIELD_A + axis];
    state[b + SPIN + axis] += impulse * stream[at + YIELD_B + axis];
  }
}

/**
 * Scales every impulse in the stream: to suit a substep of a new length, or by 0 to forget them.
 */
export function scaleImpulses(stream: Float64Array, end: number, factor: number): void {
  for (let head = 0; head < end;) {
    const next = head + (stream[head + SIZE] | 0);
    for (let axis = 0; axis < 3; axis++) stream[head + SLIDE_IMPULSE + axis] *= factor;
    stream[head + TWIST_IMPULSE] *= factor;
    for (let at = head + HEAD; at < next; at += POINT) stream[at + IMPULSE] *= factor;
    head = next;
  }
}

/** Applies the impulses that the manifolds have inherited, as the solver's first guess. */
export function warmStart(state: Float64Array, stream: Float64Array, end: number): void {
  for (let head = 0; head < end;) {
    const next = head + (stream[head + SIZE] | 0);
    const slideX = stream[head + SLIDE_IMPULSE];
    const slideY = stream[head + SLIDE_IMPULSE + 1];
    const slideZ = stream[head + SLIDE_IMPULSE + 2];
    const twist = stream[head + TWIST_IMPULSE];
    for (let side = 0; side < 2; side++) {
      const body = stream[head + (side === 0 ? BODY_A : BODY_B)] | 0;
      const inverseMass = state[body + INVERSE_MASS];
      if (inverseMass === 0) continue;
      const lever = head + (side === 0 ? LEVER_A : LEVER_B);
      const yields = side === 0 ? YIELD_A : YIELD_B;
      const sign = side === 0 ? -1 : 1;
      linear.set(slideX, slideY, slideZ);
      angular.x =
        stream[lever + 1] * slideZ - stream[lever + 2] * slideY + twist * stream[head + AXIS];
      angular.y =
        stream[lever + 2] * slideX - stream[lever] * slideZ + twist * stream[head + AXIS + 1];
      angular.z =
        stream[lever] * slideY - stream[lever + 1] * slideX + twist * stream[head + AXIS + 2];
      toSpin(state, body, angular);
      for (let at = head + HEAD; at < next; at += POINT) {
        const impulse = stream[at + IMPULSE];
        linear.x += impulse * stream[at + NORMAL];
        linear.y += impulse * stream[at + NORMAL + 1];
        linear.z += impulse * stream[at + NORMAL + 2];
        angular.x += impulse * stream[at + yields];
        angular.y += impulse * stream[at + yields + 1];
        angular.z += impulse * stream[at + yields + 2];
      }
      state[body + VELOCITY] += sign * inverseMass * linear.x;
      state[body + VELOCITY + 1] += sign * inverseMass * linear.y;
      state[body + VELOCITY + 2] += sign * inverseMass * linear.z;
      state[body + SPIN] += sign * angular.x;
      state[body + SPIN + 1] += sign * angular.y;
      state[body + SPIN + 2] += sign * angular.z;
    }
    head = next;
  }
}
