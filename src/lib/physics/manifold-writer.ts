import {
  FOUND,
  FOUND_GAP,
  FOUND_NORMAL,
  FOUND_POINT,
  FOUND_TRIANGLE,
} from '../collision/flat/layout.ts';
import { Vector } from '../collision/flat/vector.ts';
import { toSpin } from './inertia.ts';
import { INVERSE_MASS, INVERSE_INERTIA, CENTRE, BODY_A, BODY_B, SIZE, FRICTION } from './layout.ts';
import { AXIS, LEVER_A, LEVER_B, SLIDE_MASS, SLIDE_IMPULSE, TWIST_MASS } from './layout.ts';
import { TWIST_IMPULSE, PATCH_RADIUS, RESTITUTION, SOFTNESS, HEAD, NORMAL } from './layout.ts';
import { ARM_A, ARM_B, YIELD_A, YIELD_B, MASS, IMPULSE, GAP, FIRST_GAP, TOTAL } from './layout.ts';
import { PLACE, TRIANGLE, POINT } from './layout.ts';
import type { BodyPair } from './records.ts';
import type { Stream } from './stream.ts';

/**
 * Metres. A point this much farther off than the nearest has half the say in where friction acts.
 */
const LIFTED = 0.002;

/**
 * Real things touch over an area. One point resists twisting as a patch this much of B's size
 * would.
 */
const LEAST_PATCH = 0.02;

/** An old point passes its impulse to a new one within this much of the smaller body's size... */
const SAME_PLACE = 0.5;
/** ...if the cosine between their normals is more than this. */
const SAME_NORMAL = 0.9;

const normal = /* @__PURE__ */ new Vector();
const leverA = /* @__PURE__ */ new Vector();
const leverB = /* @__PURE__ */ new Vector();
const arm = /* @__PURE__ */ new Vector();
const spin = /* @__PURE__ */ new Vector();
const axis = /* @__PURE__ */ new Vector();
const middleA = /* @__PURE__ */ new Vector();
const middleB = /* @__PURE__ */ new Vector();
const across = /* @__PURE__ */ new Vector();
const along = /* @__PURE__ */ new Vector();

/** Turns contacts into constraints: all that the solver can know before it starts. */
export class ManifoldWriter {
  /** How far B was moved on before the contacts were found. Usually not at all. */
  readonly advance = new Vector();

  readonly #stream: Stream;

  constructor(stream: Stream) {
    this.#stream = stream;
    this.advance.set(0, 0, 0);
  }

  /** Writes one manifold, from `count` contacts of a list. */
  write(state: Float64Array, pair: BodyPair, found: Float64Array, first: number, count: number) {
    const head = this.#stream.append(count);
    const stream = this.#stream.current;
    const { advance } = this;
    const a = pair.a.at;
    const b = pair.b.at;
    const inverseMass = state[a + INVERSE_MASS] + state[b + INVERSE_MASS];
    const end = (first + count) * FOUND;
    let least = Infinity;
    for (let from = first * FOUND; from < end; from += FOUND) {
      if (found[from + FOUND_GAP] < least) least = found[from + FOUND_GAP];
    }

    let weights = 0;
    axis.set(0, 0, 0);
    middleA.set(0, 0, 0);
    middleB.set(0, 0, 0);
    for (let from = first * FOUND, at = head + HEAD; from < end; from += FOUND, at += POINT) {
      const gap = found[from + FOUND_GAP];
      const x = found[from + FOUND_POINT];
      const y = found[from + FOUND_POINT + 1];
      const z = found[from + FOUND_POINT + 2];
      normal.read(found, from + FOUND_NORMAL);
      // Each lever ends on its own body's surface.
      leverA.set(x - state[a + CENTRE], y - state[a + CENTRE + 1], z - state[a + CENTRE + 2]);
      leverA.addScaled(normal, -gap / 2);
      leverB.set(x - state[b + CENTRE], y - state[b + CENTRE + 1], z - state[b + CENTRE + 2]);
      leverB.addScaled(normal, gap / 2);
      leverB.addScaled(advance, -1);

      normal.write(stream, at + NORMAL);
      leverB.write(stream, at + PLACE);
      writeArm(state, a, leverA, stream, at + ARM_A, at + YIELD_A);
      const turningA = arm.dot(spin);
      writeArm(state, b, leverB, stream, at + ARM_B, at + YIELD_B);
      stream[at + MASS] = 1 / (inverseMass + turningA + arm.dot(spin));
      stream[at + GAP] = stream[at + FIRST_GAP] = gap - normal.dot(advance);
      stream[at + IMPULSE] = 0;
      stream[at + TRIANGLE] = found[from + FOUND_TRIANGLE];

      const lift = (gap - least) / LIFTED;
      const weight = 1 / (1 + lift * lift);
      stream[at + TOTAL] = weight; // Lent to `writeFriction`, which clears it.
      weights += weight;
      axis.addScaled(normal, weight);
      middleA.addScaled(leverA, weight);
      middleB.addScaled(leverB, weight);
    }
    axis.normalize();
    middleA.scale(1 / weights);
    middleB.scale(1 / weights);

    stream[head + BODY_A] = a;
    stream[head + BODY_B] = b;
    stream[head + SOFTNESS] = 1;
    stream[head + SIZE] = HEAD + count * POINT;
    stream[head + RESTITUTION] = Math.max(pair.a.restitution, pair.b.restitution);
    writeFriction(state, pair, stream, head);
  }

  // #region inherit
  /**
   * Warm starting. What held the bodies a step ago is nearly what holds them now, so each old point
   * hands its impulse to the nearest new one. The pair's new manifolds begin at `start`.
   */
  inherit(pair: BodyPair, start: number): void {
    const { current: stream, end } = this.#stream;
    const old = pair.saved ?? this.#stream.previous;
    const size = Math.min(pair.a.reach + pair.a.radius, pair.b.reach + pair.b.radius);
    for (let oldHead = pair.at; oldHead < pair.at + pair.size;) {
      const oldEnd = oldHead + (old[oldHead + SIZE] | 0);
      let heirHead = -1;
      for (let from = oldHead + HEAD; from < oldEnd; from += POINT) {
        if (old[from + IMPULSE] === 0) continue;
        normal.read(old, from + NORMAL);
        let heir = -1;
        let nearest = SAME_PLACE * SAME_PLACE * size * size;
        for (let head = start; head < end;) {
          const next = head + (stream[head + SIZE] | 0);
          for (let at = head + HEAD; at < next; at += POINT) {
            const x = stream[at + PLACE] - old[from + PLACE];
            const y = stream[at + PLACE + 1] - old[from + PLACE + 1];
            const z = stream[at + PLACE + 2] - old[from + PLACE + 2];
            const apart = x * x + y * y + z * z;
            if (apart >= nearest || normal.dotAt(stream, at + NORMAL) < SAME_NORMAL) continue;
            nearest = apart;
            heir = at;
            heirHead = head;
          }
          head = next;
        }
        if (heir >= 0) stream[heir + IMPULSE] += old[from + IMPULSE];
      }
      if (heirHead >= 0) inheritFriction(old, oldHead, stream, heirHead);
      oldHead = oldEnd;
    }
  }
  // #endregion
}

/** Leaves `lever × normal` in `arm`, and the spin that it gives in `spin`, and stores both. */
function writeArm(
  state: Float64Array,
  body: number,
  { x, y, z }: Vector,
  stream: Float64Array,
  armAt: number,
  yieldAt: number,
): void {
  arm.set(y * normal.z - z * normal.y, z * normal.x - x * normal.z, x * normal.y - y * normal.x);
  arm.write(stream, armAt);
  spin.copy(arm);
  toSpin(state, body, spin);
  spin.write(stream, yieldAt);
}

/**
 * Friction acts once for the whole manifold: against sliding at its middle, and against twisting.
 */
function writeFriction(state: Float64Array, pair: BodyPair, stream: Float64Array, head: number) {
  let spread = 0;
  let weights = 0;
  for (let at = head + HEAD, end = head + (stream[head + SIZE] | 0); at < end; at += POINT) {
    arm.read(stream, at + PLACE);
    arm.addScaled(middleB, -1);
    spread += stream[at + TOTAL] * Math.sqrt(arm.dot(arm));
    weights += stream[at + TOTAL];
    stream[at + TOTAL] = 0;
  }
  stream[head + PATCH_RADIUS] = Math.max(spread / weights, LEAST_PATCH * pair.b.solid!.innerRadius);
  stream[head + FRICTION] = Math.sqrt(pair.a.friction * pair.b.friction);
  axis.write(stream, head + AXIS);
  middleA.write(stream, head + LEVER_A);
  middleB.write(stream, head + LEVER_B);
  stream[head + SLIDE_IMPULSE] = 0;
  stream[head + SLIDE_IMPULSE + 1] = 0;
  stream[head + SLIDE_IMPULSE + 2] = 0;
  stream[head + TWIST_IMPULSE] = 0;

  // Two directions across the axis (Duff and others, "Building an Orthonormal Basis, Revisited").
  const sign = axis.z < 0 ? -1 : 1;
  const scale = -1 / (sign + axis.z);
  const skew = axis.x * axis.y * scale;
  across.set(1 + sign * axis.x * axis.x * scale, sign * skew, -sign * axis.x);
  along.set(skew, sign + axis.y * axis.y * scale, -axis.y);

  // How readily the middle gives way in those directions is a 2×2 matrix. One mass serves for every
  // direction, so that friction points straight against the sliding. It is the least, which cannot
  // overshoot.
  let first = 0;
  let second = 0;
  let mixed = 0;
  let twisting = 0;
  for (let side = pair.a.motion === 'dynamic' ? 0 : 1; side < 2; side++) {
    const body = side === 0 ? pair.a.at : pair.b.at;
    const { x, y, z } = side === 0 ? middleA : middleB;
    arm.set(y * across.z - z * across.y, z * across.x - x * across.z, x * across.y - y * across.x);
    spin.copy(arm);
    toSpin(state, body, spin);
    first += state[body + INVERSE_MASS] + arm.dot(spin);
    arm.set(y * along.z - z * along.y, z * along.x - x * along.z, x * along.y - y * along.x);
    mixed += arm.dot(spin);
    second += state[body + INVERSE_MASS] + yieldAbout(state, body, arm);
    twisting += yieldAbout(state, body, axis);
  }
  const half = (first - second) / 2;
  stream[head + SLIDE_MASS] = 1 / (second + half + Math.sqrt(half * half + mixed * mixed));
  stream[head + TWIST_MASS] = 1 / twisting;
}

/** `v · I⁻¹ v` */
function yieldAbout(state: Float64Array, body: number, { x, y, z }: Vector): number {
  const at = body + INVERSE_INERTIA;
  const diagonal = state[at] * x * x + state[at + 1] * y * y + state[at + 2] * z * z;
  return diagonal + 2 * (state[at + 3] * x * y + state[at + 4] * x * z + state[at + 5] * y * z);
}

function inheritFriction(
  old: Float64Array,
  from: number,
  stream: Float64Array,
  head: number,
): void {
  axis.read(stream, head + AXIS);
  arm.read(old, from + SLIDE_IMPULSE);
  arm.addScaled(axis, -arm.dot(axis));
  stream[head + SLIDE_IMPULSE] += arm.x;
  stream[head + SLIDE_IMPULSE + 1] += arm.y;
  stream[head + SLIDE_IMPULSE + 2] += arm.z;
  stream[head + TWIST_IMPULSE] += old[from + TWIST_IMPULSE];
}
