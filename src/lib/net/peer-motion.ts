// One other person's recent samples, and where to show them now.

import type { Vec3 } from '../math/types.ts';
import * as v3 from '../math/v3.ts';
import type { Motion } from './messages.ts';
import { INTERPOLATION_DELAY, TELEPORT_DISTANCE, turnBetween } from './pose.ts';
import type { Interpolate, PeerPose, PeerSample, Predict } from './pose.ts';
import { sequenceGap } from './sequence.ts';

/** Enough for a second of the busiest sender. */
const MAX_SAMPLES = 32;

/** Seconds of arrivals from which the difference between our clocks is judged. */
const CLOCK_MEMORY = 5;

/** Seconds over which a jump caused by late news is spread. */
const CORRECTION_TIME = 0.15;

interface Arrival extends PeerSample {
  /** On our clock. */
  arrivedAt: number;
}

export class PeerMotion {
  readonly #predict: Predict;
  readonly #interpolate: Interpolate;
  #samples: Arrival[] = [];
  #sequence = 0;
  #stamp = 0;
  /** Our clock less theirs, plus the quickest recent journey from them to us. */
  #clockOffset = 0;
  #correction: { position: Vec3; yaw: number; since: number } | undefined;

  constructor(predict: Predict, interpolate: Interpolate) {
    this.#predict = predict;
    this.#interpolate = interpolate;
  }

  get placed(): boolean {
    return this.#samples.length > 0;
  }

  /**
   * Takes in a move, unless a newer one overtook it.
   *
   * The new sample may change where they should be shown at this very moment. So note where they
   * are shown before and after, and let the difference fade away instead of jumping.
   *
   * @param age - Seconds for which the relay held the move before we joined.
   */
  add(motion: Motion, sequence: number, now: number, age = 0): void {
    if (this.placed && sequenceGap(this.#sequence, sequence) <= 0) return;
    this.#sequence = sequence;
    const shown = this.placed ? this.poseAt(now) : undefined;
    this.#store(motion, now - age);

    this.#correction = undefined;
    const proper = this.poseAt(now);
    if (!shown || v3.distance(shown.position, proper.position) > TELEPORT_DISTANCE) return;
    this.#correction = {
      position: v3.subtract(shown.position, proper.position),
      yaw: turnBetween(proper.yaw, shown.yaw),
      since: now,
    };
  }

  poseAt(now: number): PeerPose {
    if (!this.placed) return { position: [0, 0, 0], yaw: 0, velocity: [0, 0, 0] };
    const theirTime = now - this.#clockOffset - INTERPOLATION_DELAY;
    const pose = this.#interpolate(this.#samples, theirTime, this.#predict);
    const correction = this.#correction;
    if (!correction || now - correction.since >= CORRECTION_TIME) return pose;
    const share = 1 - (now - correction.since) / CORRECTION_TIME;
    return {
      position: v3.addScaled(pose.position, correction.position, share),
      yaw: pose.yaw + correction.yaw * share,
      velocity: pose.velocity,
    };
  }

  #store({ stamp, position, yaw, velocity }: Motion, arrivedAt: number): void {
    // Stamps wrap every 49 days, but the difference between two, taken in 32 bits, does not.
    const time = (this.#samples.at(-1)?.time ?? 0) + ((stamp - this.#stamp) | 0) / 1000;
    this.#stamp = stamp;
    const kept = this.#samples.filter((sample) => sample.time < time).slice(1 - MAX_SAMPLES);
    this.#samples = [...kept, { time, position, yaw, velocity, arrivedAt }];

    // #region clock-offset
    // Queues only ever add delay, so the sample that came quickest says most about their clock.
    this.#clockOffset = Infinity;
    for (const sample of this.#samples) {
      if (arrivedAt - sample.arrivedAt > CLOCK_MEMORY) continue;
      this.#clockOffset = Math.min(this.#clockOffset, sample.arrivedAt - sample.time);
    }
    // #endregion
  }
}
