// Moving bodies through time, by the semi-implicit Euler method: first the velocity, then the
// position. Only sums, products and square roots are used, which every machine rounds alike.

import { Vector } from '../collision/flat/vector.ts';
import { updatePose, type BodySet } from './body-set.ts';
import { toSpin } from './inertia.ts';
import { VELOCITY, SPIN, SHIFT, TURN, INVERSE_MASS, UNTOUCHED, KICK, DRAG } from './layout.ts';
import { CENTRE, ROTATION, FORCE, TORQUE, TRAVEL, AHEAD, SWING } from './layout.ts';

/**
 * Radians. Contacts take a turn as a straight line, so a body with corners may turn this far a
 * step.
 */
const MAX_TURN = Math.PI / 2;

const scratch = /* @__PURE__ */ new Vector();

/** Works out what gravity, forces and damping do to each body in a substep of `h` seconds. */
export function beginStep({ state, awake }: BodySet, gravity: Vector, h: number): void {
  for (let index = 0; index < awake.length; index++) {
    const body = awake[index];
    const { at } = body;
    const dynamic = body.motion === 'dynamic';
    scratch.read(state, at + FORCE);
    scratch.scale(h * state[at + INVERSE_MASS]);
    if (dynamic) scratch.addScaled(gravity, h * body.gravityScale);
    scratch.write(state, at + KICK);
    scratch.read(state, at + TORQUE);
    scratch.scale(h);
    toSpin(state, at, scratch);
    scratch.write(state, at + KICK + 3);
    state[at + DRAG] = dynamic ? 1 / (1 + h * body.damping) : 1;
    state[at + DRAG + 1] = dynamic ? 1 / (1 + h * body.angularDamping) : 1;
    for (let part = 0; part < 6; part++) state[at + SHIFT + part] = 0;
  }
}

/**
 * Adds a substep's gravity and forces to each velocity and spin.
 *
 * @param repeatContacts - Warm starting between substeps. All that the contacts did to a body in
 * the last substep is the change in its velocity, so it can be done again without visiting one of
 * them.
 */
export function accelerate({ state, awake }: BodySet, repeatContacts: boolean): void {
  for (let index = 0; index < awake.length; index++) {
    const { at } = awake[index];
    for (let part = 0; part < 6; part++) {
      const now = state[at + VELOCITY + part];
      const untouched = now * state[at + DRAG + (part < 3 ? 0 : 1)] + state[at + KICK + part];
      const byContacts = repeatContacts ? now - state[at + UNTOUCHED + part] : 0;
      state[at + UNTOUCHED + part] = untouched;
      state[at + VELOCITY + part] = untouched + byContacts;
    }
  }
}

/** Adds a substep's velocity and spin to each body's shift and turn. */
export function drift({ state, awake }: BodySet, h: number): void {
  for (let index = 0; index < awake.length; index++) {
    const { at } = awake[index];
    state[at + SHIFT] += h * state[at + VELOCITY];
    state[at + SHIFT + 1] += h * state[at + VELOCITY + 1];
    state[at + SHIFT + 2] += h * state[at + VELOCITY + 2];
    state[at + TURN] += h * state[at + SPIN];
    state[at + TURN + 1] += h * state[at + SPIN + 1];
    state[at + TURN + 2] += h * state[at + SPIN + 2];
  }
}

/** Moves each body by its shift and its turn. */
export function endStep({ state, awake }: BodySet, seconds: number): void {
  for (let index = 0; index < awake.length; index++) {
    const body = awake[index];
    const { at } = body;
    scratch.read(state, at + SHIFT);
    const distance = Math.sqrt(scratch.dot(scratch));
    state[at + CENTRE] += scratch.x;
    state[at + CENTRE + 1] += scratch.y;
    state[at + CENTRE + 2] += scratch.z;

    // The turn as a quaternion is (axis × tan(angle / 2), 1), once scaled. This is tan's series.
    scratch.read(state, at + TURN);
    const squared = scratch.dot(scratch);
    scratch.scale(1 / 2 + squared * (1 / 24 + squared * (1 / 240 + (squared * 17) / 40320)));
    const x = state[at + ROTATION];
    const y = state[at + ROTATION + 1];
    const z = state[at + ROTATION + 2];
    const w = state[at + ROTATION + 3];
    const newX = x + scratch.x * w + scratch.y * z - scratch.z * y;
    const newY = y + scratch.y * w + scratch.z * x - scratch.x * z;
    const newZ = z + scratch.z * w + scratch.x * y - scratch.y * x;
    const newW = w - scratch.x * x - scratch.y * y - scratch.z * z;
    const scale = 1 / Math.sqrt(newX * newX + newY * newY + newZ * newZ + newW * newW);
    state[at + ROTATION] = scale * newX;
    state[at + ROTATION + 1] = scale * newY;
    state[at + ROTATION + 2] = scale * newZ;
    state[at + ROTATION + 3] = scale * newW;
    updatePose(state, body);

    state[at + TRAVEL] += distance + Math.sqrt(squared) * body.reach;
    state[at + AHEAD] = state[at + TRAVEL];
    state[at + SWING] = 0;

    scratch.read(state, at + SPIN);
    const turn = seconds * Math.sqrt(scratch.dot(scratch));
    if (turn > MAX_TURN && body.reach > 0 && body.motion === 'dynamic') {
      scratch.scale(MAX_TURN / turn);
      scratch.write(state, at + SPIN);
    }
  }
}
