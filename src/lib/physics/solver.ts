import { Vector } from '../collision/flat/vector.ts';
import type { BodySet } from './body-set.ts';
import { Bounces } from './bounces.ts';
import type { ContactFinder } from './contact-finder.ts';
import { Pass, solveContacts } from './contact-solver.ts';
import { scaleImpulses, warmStart } from './impulses.ts';
import { accelerate, beginStep, drift, endStep } from './integrate.ts';
import { Squeezes } from './squeezes.ts';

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

  readonly #pass = new Pass();
  readonly #bounces = new Bounces();
  readonly #squeezes = new Squeezes();
  #lastSubstep = Infinity;

  solve(bodies: BodySet, contacts: ContactFinder, seconds: number): void {
    const { current: stream, end } = contacts.stream;
    const { state } = bodies;
    const { substeps, warmStarting } = this;
    const h = seconds / substeps;
    this.#pass.set(h, Math.min(CONTACT_HERTZ, STABLE_SHARE / h), DAMPING_RATIO);
    if (h !== this.#lastSubstep) {
      scaleImpulses(stream, end, Math.min(MAX_RESCALE, h / this.#lastSubstep));
      this.#lastSubstep = h;
    }
    this.#squeezes.find(contacts);

    // #region solve
    beginStep(bodies, this.gravity, h);
    if (contacts.bouncy) this.#bounces.note(state, stream, end);
    for (let substep = 0; substep < substeps; substep++) {
      accelerate(bodies, warmStarting && substep > 0);
      if (!warmStarting) scaleImpulses(stream, end, 0);
      else if (substep === 0) warmStart(state, stream, end);

      this.#solveAll(state, stream, end, false);
      drift(bodies, h);
      this.#solveAll(state, stream, end, true);
    }
    if (contacts.bouncy) this.#bounces.apply(state, stream, h);
    endStep(bodies, seconds);
    // #endregion
  }

  #solveAll(state: Float64Array, stream: Float64Array, end: number, relaxing: boolean): void {
    this.#squeezes.solve(state, stream, this.#pass, relaxing);
    for (let left = this.iterations; left > 0; left--) {
      solveContacts(state, stream, 0, end, this.#pass, relaxing, relaxing && left === 1);
    }
  }
}
