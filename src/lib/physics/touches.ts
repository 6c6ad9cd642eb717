// Which pairs touch, and what can be told about their contacts.

import { v3, type Vec3 } from '../math/index.ts';
import { CENTRE, SIZE, HEAD, NORMAL, GAP, TOTAL, PLACE, TRIANGLE, POINT } from './layout.ts';
import type { BodyPair } from './records.ts';

/** Metres. Bodies begin to touch within the first gap, and cease beyond the second. */
const TOUCH_GAP = 0.001;
const PARTED_GAP = 0.01;

/** One point of a pair's manifolds. Its normal is from the pair's first body to its second. */
export interface PairContact {
  point: Vec3;
  normal: Vec3;
  depth: number;
  impulse: number;
  triangle: number | null;
}

/** Whether a pair with manifolds in the stream touches, now that they have been solved. */
export function isTouching(stream: Float64Array, pair: BodyPair): boolean {
  const widest = pair.touching ? PARTED_GAP : TOUCH_GAP;
  for (let head = pair.at; head < pair.at + pair.size;) {
    const next = head + (stream[head + SIZE] | 0);
    for (let at = head + HEAD; at < next; at += POINT) {
      if (stream[at + GAP] <= widest || stream[at + TOTAL] > 0) return true;
    }
    head = next;
  }
  return false;
}

/** The points of a pair that touch, or that pushed in the last step. */
export function contactsOf(state: Float64Array, current: Float64Array, pair: BodyPair) {
  const stream = pair.saved ?? current;
  const centre = vectorAt(state, pair.b.at + CENTRE);
  const contacts: PairContact[] = [];
  for (let head = pair.at; head < pair.at + pair.size; head += stream[head + SIZE]) {
    for (let at = head + HEAD; at < head + stream[head + SIZE]; at += POINT) {
      if (stream[at + GAP] > PARTED_GAP && stream[at + TOTAL] === 0) continue;
      contacts.push({
        point: v3.add(centre, vectorAt(stream, at + PLACE)),
        normal: vectorAt(stream, at + NORMAL),
        depth: 0 - stream[at + GAP],
        impulse: stream[at + TOTAL],
        triangle: stream[at + TRIANGLE] < 0 ? null : stream[at + TRIANGLE],
      });
    }
  }
  return contacts;
}

/** The three numbers at an offset, as a plain array. Adding zero leaves no -0 to be printed. */
export function vectorAt(from: Float64Array, at: number): Vec3 {
  return [from[at] + 0, from[at + 1] + 0, from[at + 2] + 0];
}
