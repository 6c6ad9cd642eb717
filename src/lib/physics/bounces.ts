import { partingSpeed, pushApart } from './impulses.ts';
import { KICK, BODY_A, BODY_B, SIZE, RESTITUTION, HEAD, NORMAL, MASS, GAP } from './layout.ts';
import { FIRST_GAP, TOTAL, POINT } from './layout.ts';

/** Metres a second. A slower impact does not bounce, so that a bouncing body comes to rest. */
const LEAST_IMPACT = 0.5;

/** The points of a face that lands flat need a few passes to share the bounce evenly. */
const PASSES = 8;

// An impact is four numbers: its manifold, its point, a speed, and the impulse given so far.
const IMPACT = 4;
const AT = 1;
const SPEED = 2;
const GIVEN = 3;

/** Restitution. The solver stops an impact dead, and then this gives back a share of its speed. */
export class Bounces {
  readonly #impacts: number[] = [];
  #end = 0;

  /** Before the solver: notes the points that may bounce, and how fast they approach. */
  note(state: Float64Array, stream: Float64Array, end: number): void {
    const impacts = this.#impacts;
    this.#end = 0;
    for (let head = 0; head < end;) {
      const next = head + (stream[head + SIZE] | 0);
      for (let at = head + HEAD; at < next && stream[head + RESTITUTION] > 0; at += POINT) {
        const speed = -partingSpeed(state, stream, head, at);
        if (speed < LEAST_IMPACT) continue;
        impacts[this.#end++] = head;
        impacts[this.#end++] = at;
        impacts[this.#end++] = speed;
        impacts[this.#end++] = 0;
      }
      head = next;
    }
  }

  /** After the solver, whose substeps took `h` seconds. */
  apply(state: Float64Array, stream: Float64Array, h: number): void {
    const impacts = this.#impacts;
    for (let impact = 0; impact < this.#end; impact += IMPACT) {
      const head = impacts[impact] | 0;
      const at = impacts[impact + AT] | 0;
      // The bodies went on falling while the gap closed: v² = u² + 2 a s.
      const a = stream[head + BODY_A] | 0;
      const b = stream[head + BODY_B] | 0;
      let pull = 0;
      for (let axis = 0; axis < 3; axis++) {
        pull +=
          (stream[at + NORMAL + axis] * (state[a + KICK + axis] - state[b + KICK + axis])) / h;
      }
      const closed = stream[at + FIRST_GAP] - stream[at + GAP];
      const squared = impacts[impact + SPEED] * impacts[impact + SPEED] + 2 * pull * closed;
      const struck = wasStruck(stream, head) && stream[at + GAP] < impacts[impact + SPEED] * h;
      impacts[impact + SPEED] = struck
        ? stream[head + RESTITUTION] * Math.sqrt(Math.max(0, squared))
        : -Infinity;
    }

    for (let pass = 0; pass < PASSES; pass++) {
      for (let impact = 0; impact < this.#end; impact += IMPACT) {
        const head = impacts[impact] | 0;
        const at = impacts[impact + AT] | 0;
        const shortfall = impacts[impact + SPEED] - partingSpeed(state, stream, head, at);
        const change = Math.max(stream[at + MASS] * shortfall, -impacts[impact + GIVEN]);
        impacts[impact + GIVEN] += change;
        stream[at + TOTAL] += change;
        pushApart(state, stream, head, at, change);
      }
    }
  }
}

function wasStruck(stream: Float64Array, head: number): boolean {
  for (let at = head + HEAD; at < head + stream[head + SIZE]; at += POINT) {
    if (stream[at + TOTAL] > 0) return true;
  }
  return false;
}
