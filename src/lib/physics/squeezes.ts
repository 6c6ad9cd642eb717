import type { ContactFinder } from './contact-finder.ts';
import { solveContacts, type Pass } from './contact-solver.ts';
import { SIZE, SOFTNESS } from './layout.ts';
import type { BodyPair, BodyRecord } from './records.ts';

/** A body that touches one more than this many times as heavy may be squeezed by it. */
const HEAVY = 8;

/** However great the ratio of the masses, there are no more extra passes than this. */
const MAX_PASSES = 200;

/** Metres a second. The extra passes end once they change the speeds by less than this. */
const SETTLED = 1e-4;

/**
 * Large ratios of mass. When a heavy body rests on a light one, each pass of the solver hands only
 * the light one's momentum on to the ground, and the heavy one sinks in. So the pairs of such light
 * bodies, and no others, get stiffer springs and extra passes, in proportion to the ratio.
 */
export class Squeezes {
  readonly #light = new Set<BodyRecord>();
  readonly #pairs: BodyPair[] = [];
  #passes = 0;

  find({ active, activeCount, stream }: ContactFinder): void {
    const light = this.#light;
    let greatest = 0;
    for (let index = 0; index < activeCount; index++) {
      const { a, b } = active[index];
      if (a.motion !== 'dynamic') continue;
      const ratio = a.mass > b.mass ? a.mass / b.mass : b.mass / a.mass;
      if (ratio <= HEAVY) continue;
      greatest = Math.max(greatest, ratio);
      light.add(a.mass > b.mass ? b : a);
    }
    this.#passes = Math.min(MAX_PASSES, Math.ceil(greatest / 2));
    if (greatest === 0) return;

    this.#pairs.length = 0;
    for (let index = 0; index < activeCount; index++) {
      const pair = active[index];
      if (!light.has(pair.a) && !light.has(pair.b)) continue;
      this.#pairs.push(pair);
      for (let head = pair.at; head < pair.at + pair.size; head += stream.current[head + SIZE]) {
        stream.current[head + SOFTNESS] = HEAVY / greatest;
      }
    }
    light.clear();
  }

  solve(state: Float64Array, stream: Float64Array, pass: Pass, relaxing: boolean): void {
    pass.upset = Infinity;
    for (let left = this.#passes; left > 0 && pass.upset > SETTLED * this.#pairs.length; left--) {
      pass.upset = 0;
      for (const { at, size } of this.#pairs) {
        solveContacts(state, stream, at, at + size, pass, relaxing, false);
      }
    }
  }
}
