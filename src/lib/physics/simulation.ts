import { v3, type Quat, type Vec3 } from '../math/index.ts';
import { BodySet, measureBody } from './body-set.ts';
import { BroadPhase } from './broad-phase.ts';
import { ContactFinder } from './contact-finder.ts';
import { SHIFT, INVERSE_MASS, KICK, ROTATION, ORIGIN, FORCE } from './layout.ts';
import type { MotionType, BodyPair, BodyRecord } from './records.ts';
import { settle } from './sleep.ts';
import { Solver } from './solver.ts';
import { bodiesOverEdits } from './terrain-edits.ts';
import { contactsOf, isTouching, vectorAt, type PairContact } from './touches.ts';
import { TunnelGuard } from './tunnelling.ts';

/** A pair has begun to touch, with these contacts, or has ceased to, with none. */
export interface TouchChange {
  pair: BodyPair;
  contacts: PairContact[] | null;
}

/** The stages of a step, and the changes to bodies that they must know of. It checks nothing. */
export class Simulation {
  readonly bodies = new BodySet();
  readonly broadPhase = new BroadPhase(this.bodies, (pair) => this.#setTouching(pair, false));
  readonly contacts = new ContactFinder(this.bodies, (pair, is) => this.#setTouching(pair, is));
  readonly solver = new Solver();
  readonly guard = new TunnelGuard(this.bodies, this.broadPhase);
  sleep = true;
  /** Whether anyone wants `changes`. */
  reporting = false;
  readonly changes: TouchChange[] = [];

  readonly #terrains = new Set<BodyRecord>();
  /** The length of step that the leaves of the tree were last fitted for. */
  #fittedFor = NaN;

  // #region step
  step(seconds: number): void {
    const { bodies, contacts } = this;
    this.noticeEdits();
    if (bodies.disturbed || seconds !== this.#fittedFor) this.#fitLeaves(seconds);
    this.#findContacts(seconds);
    this.solver.solve(bodies, contacts, seconds);
    this.#noticeTouches();
    if (contacts.collider.preventTunnelling) this.guard.catchAll();
    settle(bodies, contacts, seconds, this.sleep);
    // Now rather than at the next step, so that a query in between need not change the tree.
    this.#fitLeaves(seconds);
  }
  // #endregion

  add(body: BodyRecord, position: Readonly<Vec3>, rotation: Readonly<Quat>): void {
    this.bodies.add(body);
    if (body.shape.type === 'heightfield') {
      body.editsSeen = body.shape.edits.count;
      this.#terrains.add(body);
    }
    this.place(body, position, rotation);
  }

  remove(body: BodyRecord): void {
    this.disturb(body);
    this.broadPhase.remove(body);
    this.bodies.remove(body);
    this.#terrains.delete(body);
  }

  place(body: BodyRecord, position: Readonly<Vec3>, rotation: Readonly<Quat>): void {
    this.disturb(body);
    this.bodies.place(body, position, rotation);
    this.broadPhase.place(body);
    if (body.motion === 'static') for (const { b } of body.pairs) this.bodies.wake(b);
  }

  /** Wakes a body and all that it touches, and has their contacts found again. */
  disturb(body: BodyRecord): void {
    this.bodies.wake(body);
    for (const pair of body.pairs) {
      pair.due = -Infinity;
      if (pair.size > 0) this.bodies.wake(pair.other(body));
    }
  }

  setMotion(body: BodyRecord, motion: MotionType): void {
    const { state } = this.bodies;
    this.disturb(body);
    this.broadPhase.dropPairs(body);
    if (motion === 'static') this.bodies.halt(body);
    state.fill(0, body.at + SHIFT, body.at + INVERSE_MASS);
    state.fill(0, body.at + KICK, body.at + KICK + 6);
    state.fill(0, body.at + FORCE, body.at + FORCE + 6);
    body.motion = motion;
    measureBody(body);
    this.place(body, vectorAt(state, body.at + ORIGIN), rotationAt(state, body.at));
  }

  clearForces(): void {
    const { state, awake } = this.bodies;
    for (let index = 0; index < awake.length; index++) {
      for (let part = 0; part < 6; part++) state[awake[index].at + FORCE + part] = 0;
    }
  }

  #fitLeaves(seconds: number): void {
    this.broadPhase.update(seconds);
    this.#fittedFor = seconds;
    this.bodies.disturbed = false;
  }

  #findContacts(seconds: number): void {
    this.contacts.collider.seconds = seconds;
    try {
      this.contacts.find();
    } catch (error) {
      // A function given as an option has thrown. No body has moved yet.
      this.contacts.forgetAll();
      throw error;
    }
  }

  #noticeTouches(): void {
    const { active, activeCount, stream } = this.contacts;
    for (let index = 0; index < activeCount; index++) {
      this.#setTouching(active[index], isTouching(stream.current, active[index]));
    }
  }

  #setTouching(pair: BodyPair, touching: boolean): void {
    if (pair.touching === touching) return;
    pair.touching = touching;
    if (!this.reporting) {
      pair.announced = touching;
      return;
    }
    const contacts = touching
      ? contactsOf(this.bodies.state, this.contacts.stream.current, pair)
      : null;
    this.changes.push({ pair, contacts });
  }

  /** Catches up with the edits that have been made to heightfields. */
  noticeEdits(): void {
    const { bodies, broadPhase } = this;
    for (const terrain of this.#terrains) {
      const field = terrain.shape;
      if (field.type !== 'heightfield' || field.edits.count === terrain.editsSeen) continue;
      const before = terrain.pairs.map((pair) => pair.size > 0 && pair);
      measureBody(terrain);
      broadPhase.place(terrain);
      // Ground that has fallen away may have taken its pairs with it.
      for (const pair of before)
        if (pair && terrain.pairs[pair.indexInA] !== pair) bodies.wake(pair.b);

      const { lifts, up } = bodiesOverEdits(bodies, this.guard.sweeper, terrain, field);
      terrain.editsSeen = field.edits.count;
      for (const [body, lift] of lifts) {
        const origin = vectorAt(bodies.state, body.at + ORIGIN);
        const lifted = v3.addScaled(origin, [up.x, up.y, up.z], lift);
        if (lift > 0) this.place(body, lifted, rotationAt(bodies.state, body.at));
        else this.disturb(body);
      }
    }
  }
}

/** The rotation of the body at an offset in `state`, as a plain array. */
export function rotationAt(state: Float64Array, at: number): Quat {
  return [...vectorAt(state, at + ROTATION), state[at + ROTATION + 3]];
}
