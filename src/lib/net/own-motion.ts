// Decides when our own pose is worth sending, by making the same guess as the others will.

import { HalfspaceError } from '../math/error.ts';
import type { Vec3 } from '../math/types.ts';
import * as v3 from '../math/v3.ts';
import { encodeMessage } from './frame.ts';
import { HEARTBEAT_INTERVAL } from './limits.ts';
import { turnBetween, type PeerSample, type Predict } from './pose.ts';
import { nextSequence } from './sequence.ts';

/** How wrong the others may be: in metres, radians and metres per second. */
const POSITION_TOLERANCE = 0.05;
const YAW_TOLERANCE = 0.03;
const VELOCITY_TOLERANCE = 0.5;

/** Seconds without a new pose after which we count as standing at the last, like a hidden tab. */
const STALE_AFTER = 0.5;

/**
 * Where frames get lost, a change is followed by some quick heartbeats, this many seconds apart.
 * Someone on the move will soon send again anyway, but a stop is the last word, so it gets more.
 */
const REPEAT_INTERVAL = 0.15;
const REPEATS_MOVING = 2;
const REPEATS_STOPPED = 12;

export class OwnMotion {
  readonly #predict: Predict;
  #latest: PeerSample | undefined;
  #sent: PeerSample | undefined;
  #sequence = 0;
  #repeatsLeft = 0;
  #heartbeatAt = -Infinity;

  constructor(predict: Predict) {
    this.#predict = predict;
  }

  set(position: Readonly<Vec3>, yaw: number, velocity: Readonly<Vec3>, now: number): void {
    if (!fitsFloat(yaw)) throw notFinite('yaw', 'a finite number', yaw);
    // Copies, because a game changes its vectors in place.
    this.#latest = {
      position: copyVector('position', position),
      yaw,
      velocity: copyVector('velocity', velocity),
      time: now,
    };
  }

  /** Makes a heartbeat due, for a new connection that knows nothing of us. */
  announce(): void {
    this.#heartbeatAt = -Infinity;
  }

  isDue(now: number): boolean {
    const current = this.#current(now);
    return current !== undefined && (now >= this.#heartbeatAt || this.#surprises(current));
  }

  /** A `move` message with our present pose. Call it only when one is due. */
  write(sender: number, now: number, reliable: boolean): Uint8Array {
    const current = this.#current(now)!;
    if (!reliable && this.#surprises(current)) {
      this.#repeatsLeft = isStill(current) ? REPEATS_STOPPED : REPEATS_MOVING;
    }
    this.#heartbeatAt = now + (this.#repeatsLeft > 0 ? REPEAT_INTERVAL : HEARTBEAT_INTERVAL);
    this.#repeatsLeft = Math.max(this.#repeatsLeft - 1, 0);
    this.#sent = current;
    this.#sequence = nextSequence(this.#sequence);
    const motion = { ...current, stamp: Math.round(current.time * 1000) >>> 0 };
    return encodeMessage({ kind: 'move', motion }, sender, this.#sequence);
  }

  #current(now: number): PeerSample | undefined {
    const latest = this.#latest;
    if (!latest || now - latest.time < STALE_AFTER) return latest;
    return { ...latest, velocity: [0, 0, 0], time: now };
  }

  // #region worth-sending
  /** Whether the others, guessing from what we last sent, are too far from the truth. */
  #surprises(truth: PeerSample): boolean {
    const sent = this.#sent;
    if (!sent) return true;
    const guess = this.#predict(sent, truth.time - sent.time);
    return (
      (isStill(truth) && !isStill(sent)) ||
      v3.distance(guess, truth.position) > POSITION_TOLERANCE ||
      Math.abs(turnBetween(sent.yaw, truth.yaw)) > YAW_TOLERANCE ||
      v3.distance(sent.velocity, truth.velocity) > VELOCITY_TOLERANCE
    );
  }
  // #endregion
}

function isStill({ velocity }: PeerSample): boolean {
  return v3.length(velocity) === 0;
}

/** Numbers travel as 32-bit floats, in which 1e39 is infinite. */
function fitsFloat(value: number): boolean {
  return Number.isFinite(value) && Number.isFinite(Math.fround(value));
}

function copyVector(field: string, vector: Readonly<Vec3>): Vec3 {
  const copy: Vec3 | undefined = vector && [vector[0], vector[1], vector[2]];
  if (copy && copy.every(fitsFloat)) return copy;
  throw notFinite(field, 'three finite numbers', vector);
}

function notFinite(field: string, wanted: string, value: unknown): HalfspaceError {
  return new HalfspaceError('invalid-argument', `A ${field} must be ${wanted}, not ${value}.`);
}
