import { Convex } from '../collision/narrow/convex.ts';
import { moveOutOf, turnInto } from '../collision/flat/frames.ts';
import { sphere } from '../collision/shapes/shapes.ts';
import { Sweeper } from '../collision/queries/sweeper.ts';
import { Vector } from '../collision/flat/vector.ts';
import { SPARE_BODY, type BodySet } from './body-set.ts';
import { mayCollide, type BroadPhase } from './broad-phase.ts';
import { SHIFT, CENTRE, POSE, ORIGIN } from './layout.ts';
import type { BodyRecord } from './records.ts';
import { SHRUNK } from './solid.ts';

/**
 * A body that moves by less than this fraction of its inner radius cannot get past its contacts.
 */
const SAFE_MOVE = 0.5;

/**
 * The size of the ball that stands for a body that starts deep in something, by its inner radius.
 */
const KERNEL = 0.1;

/** Tries one body as the target of a sweep, and says whether it is the first touched so far. */
export function sweepAgainst(sweeper: Sweeper, state: Float64Array, target: BodyRecord): boolean {
  return target.surface
    ? sweeper.trySurface(target.surface, target.extent, state, target.at + POSE)
    : sweeper.tryConvex(target.solid!.convex, state, target.at + POSE);
}

/**
 * Keeps fast bodies from passing through what stands still. After the step, each is swept along the
 * way that it came. If it met something, it is put back there with its velocity, and the next step
 * finds the contact.
 */
export class TunnelGuard {
  readonly sweeper = new Sweeper();
  /** A running total of the bodies swept. */
  swept = 0;

  readonly #bodies: BodySet;
  readonly #broadPhase: BroadPhase;
  readonly #kernel = new Convex(sphere(0));
  readonly #box = new Float64Array(6);
  readonly #scratch = new Vector();

  constructor(bodies: BodySet, broadPhase: BroadPhase) {
    this.#bodies = bodies;
    this.#broadPhase = broadPhase;
  }

  // #region catchTunnelling
  catchAll(): void {
    const { state, awake } = this.#bodies;
    const { sweeper } = this;
    const { motion } = sweeper;
    for (let index = 0; index < awake.length; index++) {
      const body = awake[index];
      if (body.motion !== 'dynamic' || body.sensor) continue;
      const { innerRadius } = body.solid!;
      motion.read(state, body.at + SHIFT);
      if (Math.sqrt(motion.dot(motion)) < SAFE_MOVE * innerRadius) continue;

      this.swept++;
      this.#sweep(body, body.solid!.shrunk, SHRUNK);
      let fraction = sweeper.fraction <= 1 ? this.#firstTouch(body) : 1;
      if (sweeper.startedInside) {
        this.#kernel.radius = KERNEL * innerRadius;
        this.#sweep(body, this.#kernel, 0);
        fraction = Math.min(fraction, sweeper.fraction);
      }
      for (let axis = 0; axis < 3 && fraction < 1; axis++) {
        const back = (1 - fraction) * state[body.at + SHIFT + axis];
        state[body.at + CENTRE + axis] -= back;
        state[body.at + ORIGIN + axis] -= back;
      }
    }
  }
  // #endregion

  /** Sweeps a shape that stands for the body, scaled by `scale` about its centre of mass. */
  #sweep(body: BodyRecord, shape: Convex, scale: number): void {
    const { state } = this.#bodies;
    const { tree, queries, bodyOf } = this.#broadPhase;
    const { sweeper } = this;
    const { at } = body;
    state.copyWithin(SPARE_BODY + POSE, at + POSE, at + ORIGIN);
    for (let axis = 0; axis < 3; axis++) {
      const centre = state[at + CENTRE + axis];
      const origin = centre + scale * (state[at + ORIGIN + axis] - centre);
      state[SPARE_BODY + ORIGIN + axis] = origin - state[at + SHIFT + axis];
    }
    sweeper.begin(shape, state, SPARE_BODY + POSE);
    sweeper.bound(this.#box);
    const count = queries.overlapping(tree, this.#box, 0);
    for (let index = 0; index < count; index++) {
      const other = bodyOf[queries.found[index]]!;
      if (other.motion === 'dynamic' || other.awake || other.sensor) continue;
      if (mayCollide(body, other)) sweepAgainst(sweeper, state, other);
    }
  }

  /** The shrunken shape has hit a plane. When did the whole shape reach it, if it was not there? */
  #firstTouch({ at, solid }: BodyRecord): number {
    const { state } = this.#bodies;
    const { normal, motion, point, fraction } = this.sweeper;
    const { convex } = solid!;
    const tip = this.#scratch;
    tip.set(-normal.x, -normal.y, -normal.z);
    turnInto(state, at + POSE, tip);
    tip.read(convex.vertices, 3 * convex.farthest(tip));
    moveOutOf(state, at + POSE, tip);
    const depth = normal.dot(point) - normal.dot(tip) + convex.radius;
    const whole = 1 + depth / normal.dot(motion);
    return whole > 0 ? whole : fraction;
  }
}
