import { CONTACT, GAP } from '../flat/layout.ts';
import type { Vector } from '../flat/vector.ts';

/** Contacts and their ids, as a `Patch` holds them. */
interface Contacts {
  count: number;
  contacts: Float64Array;
  ids: Int32Array;
  /** Lengths that differ by less than this are equal. */
  tolerance: number;
}

/** Chooses four contacts that hold a body as well as all of them would. */
export class BestFour {
  #scores = new Float64Array(16);
  /** By how much a later contact must win. Without it, rounding would choose anew each step. */
  #lead = NaN;

  /** Puts first the deepest, the farthest from it, and the two that then add the most area. */
  bringToFront(patch: Contacts, normal: Vector): void {
    const { contacts, count } = patch;
    if (this.#scores.length < count) this.#scores = new Float64Array(2 * count);
    const scores = this.#scores;

    for (let index = 0; index < count; index++) scores[index] = -contacts[index * CONTACT + GAP];
    this.#lead = patch.tolerance;
    this.#promote(patch, 0);

    for (let index = 1; index < count; index++) {
      const x = contacts[index * CONTACT] - contacts[0];
      const y = contacts[index * CONTACT + 1] - contacts[1];
      const z = contacts[index * CONTACT + 2] - contacts[2];
      scores[index] = Math.sqrt(x * x + y * y + z * z);
    }
    const farthest = this.#promote(patch, 1);
    this.#lead *= scores[farthest]; // The scores that follow are areas.

    this.#scoreBeyond(patch, 0, 1, normal, true);
    this.#scoreBeyond(patch, 1, 0, normal, false);
    this.#promote(patch, 2);

    // Make the triangle anticlockwise, so that what is beyond its sides is outside it.
    this.#scoreBeyond(patch, 0, 1, normal, true);
    if (scores[2] > 0) swap(patch, 1, 2);
    this.#scoreBeyond(patch, 0, 1, normal, true);
    this.#scoreBeyond(patch, 1, 2, normal, false);
    this.#scoreBeyond(patch, 2, 0, normal, false);
    this.#promote(patch, 3);
  }

  /** Scores each contact by the area that it adds to the right of a line, or by a better score. */
  #scoreBeyond(patch: Contacts, from: number, to: number, normal: Vector, afresh: boolean): void {
    const { contacts, count } = patch;
    const scores = this.#scores;
    const start = from * CONTACT;
    const x = contacts[to * CONTACT] - contacts[start];
    const y = contacts[to * CONTACT + 1] - contacts[start + 1];
    const z = contacts[to * CONTACT + 2] - contacts[start + 2];
    const outX = y * normal.z - z * normal.y;
    const outY = z * normal.x - x * normal.z;
    const outZ = x * normal.y - y * normal.x;
    for (let index = 2, at = 2 * CONTACT; index < count; index++, at += CONTACT) {
      const area =
        outX * (contacts[at] - contacts[start]) +
        outY * (contacts[at + 1] - contacts[start + 1]) +
        outZ * (contacts[at + 2] - contacts[start + 2]);
      if (afresh || area > scores[index]) scores[index] = area;
    }
  }

  /** Moves the best of the remaining contacts into a slot, and returns where it was. */
  #promote(patch: Contacts, slot: number): number {
    const scores = this.#scores;
    let best = slot;
    for (let index = slot + 1; index < patch.count; index++) {
      if (scores[index] > scores[best] + this.#lead) best = index;
    }
    swap(patch, slot, best);
    return best;
  }
}

function swap({ contacts, ids }: Contacts, first: number, second: number): void {
  for (let offset = 0; offset < CONTACT; offset++) {
    const value = contacts[first * CONTACT + offset];
    contacts[first * CONTACT + offset] = contacts[second * CONTACT + offset];
    contacts[second * CONTACT + offset] = value;
  }
  const id = ids[first];
  ids[first] = ids[second];
  ids[second] = id;
}
