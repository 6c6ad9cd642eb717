import type { BoxOverlapTest, OrientedBox } from '../collision/textbook/boxes-overlap.ts';
import { ContactList } from '../collision/surfaces/contact-list.ts';
import { CONTACT, GAP } from '../collision/flat/layout.ts';
import { AXIS_CACHE_SIZE, NarrowPhase } from '../collision/narrow/narrow-phase.ts';
import { SurfaceCollider } from '../collision/surfaces/surface-collider.ts';
import { Sweeper } from '../collision/queries/sweeper.ts';
import { Vector } from '../collision/flat/vector.ts';
import type { Vec3 } from '../math/index.ts';
import { SPARE_BODY } from './body-set.ts';
import { VELOCITY, CENTRE, POSE, ORIGIN, SWING } from './layout.ts';
import type { BodyPair, BodyRecord } from './records.ts';

/** Metres. A corner this near to the side of a face is not clipped. */
const SLOP = 1e-3;

/** An overlap of more than this fraction of a body's inner radius is deep. */
const DEEP = 0.25;

/**
 * Finds the contacts of one pair: those that touch, and those that may before the step ends. The
 * solver lets such a speculative contact close, and no more, so bodies meet without sinking in.
 */
export class PairCollider {
  readonly contacts = new ContactList();
  readonly surfaces = new SurfaceCollider(this.contacts);
  /** With no contacts: the bodies are at least this far apart. */
  clearance = NaN;
  /** How far B was moved on before the contacts were found. */
  readonly advance: Vector;

  seconds = NaN;
  preventTunnelling = true;
  boxesOverlap: BoxOverlapTest | undefined = undefined;

  readonly #narrow = new NarrowPhase();
  readonly #sweeper = new Sweeper();
  readonly #noAxis = new Float64Array(AXIS_CACHE_SIZE);
  /** The move of B in this step, as seen from A. */
  readonly #motion = new Vector();
  /** The gap that is of interest whichever way B moves. */
  #margin = NaN;

  constructor(advance: Vector) {
    this.advance = advance;
    this.#narrow.slop = SLOP;
  }

  collide(state: Float64Array, pair: BodyPair): void {
    const { a, b } = pair;
    const solid = b.solid!;
    const motion = this.#motion;
    motion.x = this.seconds * (state[b.at + VELOCITY] - state[a.at + VELOCITY]);
    motion.y = this.seconds * (state[b.at + VELOCITY + 1] - state[a.at + VELOCITY + 1]);
    motion.z = this.seconds * (state[b.at + VELOCITY + 2] - state[a.at + VELOCITY + 2]);
    this.#margin =
      solid.margin + Math.min(state[a.at + SWING] + state[b.at + SWING], solid.reach / 2);
    this.advance.set(0, 0, 0);
    this.contacts.count = 0;
    this.clearance = 0;

    const distance = Math.sqrt(motion.dot(motion));
    if (a.solid && this.#ballsStayApart(state, pair, distance)) return;

    // A contact is a plane with no edges. From far off, it would stop a body that is going to miss.
    const foresight =
      a.solid && a.motion === 'dynamic'
        ? Math.min(a.solid.innerRadius, solid.innerRadius)
        : solid.innerRadius;
    const fast = distance > foresight;
    if (fast && a.solid && this.preventTunnelling) this.#advanceToTouch(state, pair);
    if (fast) motion.scale(foresight / distance);

    if (a.surface) {
      const { surfaces } = this;
      surfaces.margin = this.#margin;
      surfaces.motion.copy(motion);
      surfaces.foreseeEdges = !fast;
      surfaces.deep = DEEP * solid.innerRadius;
      surfaces.collide(a.surface, solid.convex, state, a.at + POSE, b.at + POSE);
    } else {
      if (fast) motion.set(0, 0, 0);
      this.#collideConvex(state, pair);
    }
  }

  /** Most pairs whose leaves overlap are ruled out by the balls that hold them. */
  #ballsStayApart(state: Float64Array, { a, b }: BodyPair, move: number): boolean {
    const x = state[b.at + CENTRE] - state[a.at + CENTRE];
    const y = state[b.at + CENTRE + 1] - state[a.at + CENTRE + 1];
    const z = state[b.at + CENTRE + 2] - state[a.at + CENTRE + 2];
    const gap = Math.sqrt(x * x + y * y + z * z) - (a.reach + a.radius + b.reach + b.radius);
    if (gap <= this.#margin + move) return false;
    this.clearance = gap;
    return true;
  }

  /** Looks along the whole of a long move, so that the contacts are found where the bodies meet. */
  #advanceToTouch(state: Float64Array, { a, b }: BodyPair): void {
    const sweeper = this.#sweeper;
    sweeper.motion.copy(this.#motion);
    sweeper.begin(b.solid!.convex, state, b.at + POSE);
    if (sweeper.tryConvex(a.solid!.convex, state, a.at + POSE)) {
      this.advance.addScaled(this.#motion, sweeper.fraction);
    }
  }

  #collideConvex(state: Float64Array, pair: BodyPair): void {
    const { contacts, advance } = this;
    const { a, b } = pair;
    const narrow = this.#narrow;
    const motion = this.#motion;
    const shapeA = a.solid!.convex;
    const shapeB = b.solid!.convex;
    const advanced = advance.dot(advance) > 0;
    const placeB = advanced ? SPARE_BODY : b.at;
    if (advanced) {
      state.copyWithin(placeB + POSE, b.at + POSE, b.at + ORIGIN + 3);
      state[placeB + ORIGIN] += advance.x;
      state[placeB + ORIGIN + 1] += advance.y;
      state[placeB + ORIGIN + 2] += advance.z;
    }
    narrow.margin = this.#margin + Math.sqrt(motion.dot(motion));
    if (this.boxesOverlap && shapeA.type === 'box' && shapeB.type === 'box') {
      const boxA = grownBox(state, a.at, a, narrow.margin / 2);
      if (!this.boxesOverlap(boxA, grownBox(state, placeB, b, narrow.margin / 2))) return;
    }

    const closedForm =
      (shapeA.type === 'sphere' && shapeB.type !== 'hull') ||
      (shapeB.type === 'sphere' && shapeA.type !== 'hull');
    const cache = closedForm ? this.#noAxis : pair.axisCache();
    const count = narrow.collide(shapeA, shapeB, state, a.at + POSE, placeB + POSE, cache, 0);
    if (!advanced) this.clearance = narrow.pair.distance - shapeA.radius - shapeB.radius;
    if (count === 0) return;

    const found = narrow.patch.contacts;
    const widest = this.#margin + Math.max(0, -narrow.normal.dot(motion));
    contacts.normal.copy(narrow.normal);
    contacts.triangle = -1;
    for (let at = 0; at < count * CONTACT; at += CONTACT) {
      contacts.gap = found[at + GAP];
      contacts.point.read(found, at);
      if (contacts.gap <= widest) contacts.add();
    }
  }
}

function grownBox(state: Float64Array, at: number, body: BodyRecord, growth: number): OrientedBox {
  const vector = (from: number): Vec3 => [state[from], state[from + 1], state[from + 2]];
  const half = (axis: number) => body.extent[3 + axis] + body.radius + growth;
  return {
    centre: vector(at + ORIGIN),
    axes: [vector(at + POSE), vector(at + POSE + 3), vector(at + POSE + 6)],
    halfExtents: [half(0), half(1), half(2)],
  };
}
