import { Vector } from '../collision/vector.ts';
import type { BodySet } from './body-set.ts';
import { Bounces } from './bounces.ts';
import { Softness, solveContacts } from './contact-solver.ts';
import { scaleImpulses, warmStart } from './impulses.ts';
import { accelerate, beginStep, drift, endStep } from './integrate.ts';
import type { Stream } from './stream.ts';

/** An overlap is a spring of this frequency, or a quarter of the substeps' if that is less. */
const CONTACT_HERTZ = 60;
const STABLE_SHARE = 0.25;

/** Far beyond critical damping, so that the spring never rings. */
const DAMPING_RATIO = 10;

/** Impulses from a very short step are mostly noise, and are not scaled up by more than this. */
const MAX_RESCALE = 8;

/**
 * Finds the velocities that the contacts allow, and moves the bodies. Several short steps of one
 * pass each do far better than one step of several passes (Macklin and others, "Small Steps in
 * Physics Simulation", 2019), and they can all share the same contacts.
 */
export class Solver {
  readonly gravity = new Vector();
  substeps = 4;
  iterations = 1;
  warmStarting = true;

  readonly #softness = new Softness();
  readonly #bounces = new Bounces();
  #lastSubstep = Infinity;

  solve(bodies: BodySet, { current: stream, end }: Stream, seconds: number): void {
    const { state } = bodies;
    const { substeps, iterations, warmStarting } = this;
    const softness = this.#softness;
    const h = seconds / substeps;
    softness.set(h, Math.min(CONTACT_HERTZ, STABLE_SHARE / h), DAMPING_RATIO);
    if (h !== this.#lastSubstep) {
      scaleImpulses(stream, end, Math.min(MAX_RESCALE, h / this.#lastSubstep));
      this.#lastSubstep = h;
    }

    // #region solve
    beginStep(bodies, this.gravity, h);
    this.#bounces.note(state, stream, end);
    for (let substep = 0; substep < substeps; substep++) {
      accelerate(bodies, warmStarting && substep > 0);
      if (!warmStarting) scaleImpulses(stream, end, 0);
      else if (substep === 0) warmStart(state, stream, end);

      for (let pass = 1; pass <= iterations; pass++) {
        solveContacts(state, stream, 0, end, softness, false, false);
      }
      drift(bodies, h);
      for (let pass = 1; pass <= iterations; pass++) {
        solveContacts(state, stream, 0, end, softness, true, pass === iterations);
      }
    }
    this.#bounces.apply(state, stream, h);
    endStep(bodies, seconds);
    // #endregion
  }
}
