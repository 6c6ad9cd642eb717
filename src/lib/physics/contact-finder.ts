import { FOUND, FOUND_GAP } from '../collision/flat/layout.ts';
import type { BodySet } from './body-set.ts';
import { MAX_POINTS, nextCluster } from './clusters.ts';
import { TRAVEL, AHEAD } from './layout.ts';
import { ManifoldWriter } from './manifold-writer.ts';
import { PairCollider } from './pair-collider.ts';
import type { BodyPair } from './records.ts';
import { Stream } from './stream.ts';

/** Fills the stream with the manifolds of every pair that has a waking body. */
export class ContactFinder {
  readonly stream = new Stream();
  readonly #writer = new ManifoldWriter(this.stream);
  readonly collider = new PairCollider(this.#writer.advance);
  /** The pairs that have manifolds in the stream are the first `activeCount` of these. */
  readonly active: BodyPair[] = [];
  activeCount = 0;
  /** Whether any of them has restitution. */
  bouncy = false;
  /** Running totals of the pairs that were tested, and of those whose contacts were reused. */
  tested = 0;
  reused = 0;

  readonly #bodies: BodySet;
  readonly #setTouching: (pair: BodyPair, touching: boolean) => void;
  #step = 0;

  constructor(bodies: BodySet, setTouching: (pair: BodyPair, touching: boolean) => void) {
    this.#bodies = bodies;
    this.#setTouching = setTouching;
  }

  // #region findContacts
  /** A contact wakes a sleeping body, which joins the end of the list: so a whole pile wakes. */
  find(): void {
    const bodies = this.#bodies;
    const { state, awake } = bodies;
    const step = ++this.#step;
    this.stream.begin();
    this.activeCount = 0;
    this.bouncy = false;
    for (let index = 0; index < awake.length; index++) {
      const { pairs } = awake[index];
      for (let place = 0; place < pairs.length; place++) {
        const pair = pairs[place];
        if (pair.step === step) continue;
        pair.step = step;
        const { a, b } = pair;
        if (state[a.at + AHEAD] + state[b.at + AHEAD] >= pair.due) {
          this.#test(state, pair);
        } else if (pair.size > 0) {
          this.stream.reuse(pair);
          this.reused++;
        }
        if (pair.size === 0) continue;
        this.active[this.activeCount++] = pair;
        if (a.restitution + b.restitution > 0) this.bouncy = true;
        if (!a.awake && a.motion === 'dynamic') bodies.wake(a);
        if (!b.awake) bodies.wake(b);
      }
    }
  }
  // #endregion

  #test(state: Float64Array, pair: BodyPair): void {
    const { collider, stream } = this;
    const { contacts } = collider;
    const { a, b } = pair;
    const start = stream.end;
    this.tested++;
    collider.collide(state, pair);

    let holdsFor = b.solid!.reuse;
    if (a.solid && (a.motion === 'dynamic' || a.radius > 0)) {
      holdsFor = Math.min(holdsFor, a.solid.reuse);
    }
    if (contacts.count === 0) {
      holdsFor = Math.max(holdsFor, collider.clearance - b.solid!.margin / 2);
      if (pair.touching) this.#setTouching(pair, false);
    } else if (a.sensor || b.sensor) {
      holdsFor = 0;
      this.#setTouching(pair, this.#overlaps());
    } else {
      for (let first = 0; first < contacts.count;) {
        const count =
          a.surface && contacts.count > 1 ? nextCluster(contacts, first) : contacts.count;
        this.#writer.write(state, pair, contacts.found, first, Math.min(count, MAX_POINTS));
        first += count;
      }
      if (pair.size > 0) this.#writer.inherit(pair, start);
    }
    pair.due = state[a.at + TRAVEL] + state[b.at + TRAVEL] + holdsFor;
    pair.at = start;
    pair.size = stream.end - start;
    pair.saved = null;
  }

  #overlaps(): boolean {
    const { found, count } = this.collider.contacts;
    const { advance } = this.collider;
    // A body that was moved on to meet the sensor will pass into it, or right through, in this
    // step.
    let overlaps = advance.dot(advance) > 0;
    for (let at = 0; at < count * FOUND; at += FOUND) overlaps ||= found[at + FOUND_GAP] <= 0;
    return overlaps;
  }

  /** After a search that was cut short by an error, no pair can trust its place in the stream. */
  forgetAll(): void {
    for (const { pairs } of this.#bodies.all) {
      for (const pair of pairs) {
        pair.due = -Infinity;
        pair.size = 0;
        pair.saved = null;
      }
    }
  }
}
