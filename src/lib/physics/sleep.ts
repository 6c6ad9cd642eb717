import { Vector } from '../collision/flat/vector.ts';
import type { BodySet } from './body-set.ts';
import type { ContactFinder } from './contact-finder.ts';
import { VELOCITY, SPIN, SHIFT, TURN, INVERSE_MASS, KICK, STILL, STAY, STRAY } from './layout.ts';
import type { BodyRecord } from './records.ts';

/** Metres a second. A body is still while no point of it moves faster. */
const STILL_SPEED = 0.02;

/** Seconds for which every body of an island must be still. */
const SLEEP_AFTER = 0.5;

/**
 * A box on two bumps of the ground may rock for ever, a little too fast to be still. So a body has
 * also come to rest if, for this many seconds, it strays no farther than a still body could, and no
 * point of it passes the rocking speed.
 */
const STAY_FOR = 2;
const STAY_WITHIN = STILL_SPEED * STAY_FOR;
const ROCKING_SPEED = 0.5;

const scratch = /* @__PURE__ */ new Vector();

/**
 * Takes off the waking list the kinematic bodies that have stopped and, if sleep is allowed, the
 * islands that have come to rest. An island is a group of dynamic bodies joined by contacts. It
 * sleeps whole or not at all, because each body's weight is on the others.
 */
export function settle(
  bodies: BodySet,
  contacts: ContactFinder,
  seconds: number,
  allowed: boolean,
) {
  const { state, awake } = bodies;
  let anyRested = false;
  for (let index = 0; index < awake.length; index++) {
    const body = awake[index];
    body.island = body;
    if (body.motion === 'kinematic') {
      body.restless = !isStopped(state, body.at);
    } else if (allowed) {
      body.restless = !hasRested(state, body, seconds);
      // A body that touches nothing is drifting, however slowly, or is at the top of its flight.
      body.restless ||= !isStopped(state, body.at) && body.pairs.every((pair) => pair.size === 0);
    } else {
      body.restless = true;
    }
    anyRested ||= !body.restless;
  }
  if (!anyRested) return;

  for (let index = 0; index < contacts.activeCount; index++) {
    const { a, b } = contacts.active[index];
    const root = islandOf(b);
    if (a.motion === 'dynamic') {
      const other = islandOf(a);
      root.restless ||= other.restless;
      other.island = root;
    } else if (a.awake && a.restless) {
      root.restless = true;
    }
  }

  let kept = 0;
  for (const body of awake) {
    if (islandOf(body).restless) {
      awake[kept++] = body;
      continue;
    }
    body.awake = false;
    state.fill(0, body.at + VELOCITY, body.at + INVERSE_MASS);
    state.fill(0, body.at + KICK, body.at + KICK + 6);
    if (body.motion === 'dynamic') for (const pair of body.pairs) contacts.stream.save(pair);
  }
  awake.length = kept;
}

function isStopped(state: Float64Array, at: number): boolean {
  for (let part = 0; part < 6; part++) if (state[at + VELOCITY + part] !== 0) return false;
  return true;
}

/** Adds a step to a body's two clocks, or sets them back, and says whether either has run out. */
function hasRested(state: Float64Array, { at, reach, radius }: BodyRecord, seconds: number) {
  const size = reach + radius;
  const speed = lengthAt(state, at + VELOCITY) + size * lengthAt(state, at + SPIN);
  if (speed > ROCKING_SPEED) {
    for (let part = STILL; part < STRAY + 6; part++) state[at + part] = 0;
    return false;
  }

  // Both the speed and the last move count: a body that is being eased out of another has no speed.
  const move = lengthAt(state, at + SHIFT) + size * lengthAt(state, at + TURN);
  const isStill = speed <= STILL_SPEED && move <= STILL_SPEED * seconds;
  state[at + STILL] = isStill ? state[at + STILL] + seconds : 0;

  state[at + STAY] += seconds;
  for (let part = 0; part < 6; part++) state[at + STRAY + part] += state[at + SHIFT + part];
  if (lengthAt(state, at + STRAY) + size * lengthAt(state, at + STRAY + 3) > STAY_WITHIN) {
    for (let part = STAY; part < STRAY + 6; part++) state[at + part] = 0;
  }
  return state[at + STILL] >= SLEEP_AFTER || state[at + STAY] >= STAY_FOR;
}

function lengthAt(state: Float64Array, at: number): number {
  scratch.read(state, at);
  return Math.sqrt(scratch.dot(scratch));
}

/** The body that stands for a body's island (union-find, halving the path on the way). */
function islandOf(start: BodyRecord): BodyRecord {
  let body = start;
  while (body.island !== body) body = body.island = body.island.island;
  return body;
}
