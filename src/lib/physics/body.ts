import { checkPlacement, rotationOf, type Placement } from '../collision/shapes/placement.ts';
import type { Shape } from '../collision/shapes/shapes.ts';
import { HalfspaceError, v3, type Quat, type Vec3 } from '../math/index.ts';
import { VELOCITY, SPIN, INVERSE_MASS, INVERSE_INERTIA, CENTRE, ORIGIN, FORCE } from './layout.ts';
import { TORQUE } from './layout.ts';
import type { Matrix3 } from './mass.ts';
import { checkMotion, checkQuantity, checkRange } from './options.ts';
import type { MotionType, BodyRecord } from './records.ts';
import { rotationAt, type Simulation } from './simulation.ts';
import { contactsOf, vectorAt } from './touches.ts';

/** A point at which a body touches another, as the last step left it. */
export interface BodyContact {
  /** The body that it touches. */
  other: Body;
  /** Where, in world space. */
  point: Vec3;
  /** Unit length: the way in which the other body pushes this one. */
  normal: Vec3;
  /** How far they overlap, in metres. Negative across a small gap. */
  depth: number;
  /** How hard it pushed during the step, in newton seconds. */
  impulse: number;
  /** If one of the two is a heightfield or a mesh, the number of its triangle. */
  triangle: number | null;
}

/** The public face of each record. */
export const handles = /* @__PURE__ */ new WeakMap<BodyRecord, Body>();

/** The numbers that each removed body ended with. */
export const remains = /* @__PURE__ */ new WeakMap<BodyRecord, Float64Array>();

/**
 * A rigid body in a {@link World}, made by `world.add`. Each vector that it gives is a new plain
 * array, so assign a whole vector to change it. Any change wakes the body. It is also a
 * `Placement`. Once removed, it can be read but not changed.
 */
export class Body {
  readonly #simulation: Simulation;
  readonly #record: BodyRecord;

  /** @internal */
  constructor(simulation: Simulation, record: BodyRecord) {
    this.#simulation = simulation;
    this.#record = record;
    handles.set(record, this);
  }

  /** Counts up from 0 as bodies are added to the world, and is never used again. */
  get id(): number {
    return this.#record.id;
  }

  /** The shape that it was given. */
  get shape(): Shape {
    return this.#record.shape;
  }

  /**
   * Where the shape's origin is. Setting it moves the body there at once, past anything between.
   */
  get position(): Vec3 {
    return this.#read(ORIGIN);
  }
  set position(position: Readonly<Vec3>) {
    checkQuantity("A body's position", position);
    this.#simulation.place(this.#live(), position, this.rotation);
  }

  /** How the shape is turned about its origin. */
  get rotation(): Quat {
    return rotationAt(this.#state(), Math.max(0, this.#record.at));
  }
  set rotation(rotation: Readonly<Quat>) {
    const at = { position: this.position, rotation: rotation ?? [] };
    checkPlacement('body', at);
    this.#simulation.place(this.#live(), at.position, rotationOf(at));
  }

  /** Of the centre of mass, in metres a second. A static body's stays at zero. */
  get velocity(): Vec3 {
    return this.#read(VELOCITY);
  }
  set velocity(velocity: Readonly<Vec3>) {
    checkQuantity("A body's velocity", velocity);
    this.#write(VELOCITY, velocity);
  }

  /** The axis of spin in world space, times radians a second. */
  get angularVelocity(): Vec3 {
    return this.#read(SPIN);
  }
  set angularVelocity(angularVelocity: Readonly<Vec3>) {
    checkQuantity("A body's angularVelocity", angularVelocity);
    this.#write(SPIN, angularVelocity);
  }

  /** How it moves. */
  get motion(): MotionType {
    return this.#record.motion;
  }
  set motion(motion: MotionType) {
    checkMotion(motion, this.shape);
    if (motion !== this.#live().motion) this.#simulation.setMotion(this.#record, motion);
  }

  /** Two bodies rub with the geometric mean of their frictions. */
  get friction(): number {
    return this.#record.friction;
  }
  set friction(friction: number) {
    checkRange("A body's friction", friction, 0);
    this.#live().friction = friction;
    this.#simulation.disturb(this.#record);
  }

  /** From 0 to 1. Two bodies bounce with the greater of their restitutions. */
  get restitution(): number {
    return this.#record.restitution;
  }
  set restitution(restitution: number) {
    checkRange("A body's restitution", restitution, 0, 1);
    this.#live().restitution = restitution;
    this.#simulation.disturb(this.#record);
  }

  /** In kilograms. It is infinite unless the body is dynamic. */
  get mass(): number {
    return this.motion === 'dynamic' ? this.#record.mass : Infinity;
  }

  /**
   * The centre of mass, in world space. Only for a hull or a triangle does it differ from
   * `position`.
   */
  get centre(): Vec3 {
    return this.#read(CENTRE);
  }

  /** In world space. Times an angular impulse, it gives the change of spin. Zero unless dynamic. */
  get inverseInertia(): Matrix3 {
    const [xx, yy, zz] = this.#read(INVERSE_INERTIA);
    const [xy, xz, yz] = this.#read(INVERSE_INERTIA + 3);
    return [
      [xx, xy, xz],
      [xy, yy, yz],
      [xz, yz, zz],
    ];
  }

  /** Whether it is a dynamic body at rest that steps pass over. */
  get sleeping(): boolean {
    return this.motion === 'dynamic' && !this.#record.awake && !this.removed;
  }

  /** Whether it has been taken out of its world. */
  get removed(): boolean {
    return this.#record.at < 0;
  }

  /** Makes it take part in the next step, with all that it touches. */
  wake(): void {
    this.#simulation.bodies.wake(this.#live());
  }

  /** The velocity of the part of the body that is at a point of the world. */
  velocityAt(point: Readonly<Vec3>): Vec3 {
    checkQuantity('The point', point);
    return v3.add(this.velocity, v3.cross(this.angularVelocity, v3.subtract(point, this.centre)));
  }

  /** Strikes a dynamic body, in newton seconds, at a point of the world or else at its centre. */
  applyImpulse(impulse: Readonly<Vec3>, point: Readonly<Vec3> = this.centre): void {
    checkQuantity('The impulse', impulse);
    checkQuantity('The point', point);
    if (this.#live().motion !== 'dynamic') return;
    const moment = v3.cross(v3.subtract(point, this.centre), impulse);
    const spin = this.inverseInertia.map((row) => v3.dot(row, moment)) as Vec3;
    this.#write(VELOCITY, v3.addScaled(this.velocity, impulse, this.#read(INVERSE_MASS)[0]));
    this.#write(SPIN, v3.add(this.angularVelocity, spin));
  }

  /**
   * Pushes a dynamic body throughout the next step, in newtons, at a point or else at its centre.
   */
  applyForce(force: Readonly<Vec3>, point: Readonly<Vec3> = this.centre): void {
    checkQuantity('The force', force);
    checkQuantity('The point', point);
    this.applyTorque(v3.cross(v3.subtract(point, this.centre), force));
    if (this.motion === 'dynamic') this.#write(FORCE, v3.add(this.#read(FORCE), force));
  }

  /** Twists a dynamic body throughout the next step, in newton metres. */
  applyTorque(torque: Readonly<Vec3>): void {
    checkQuantity('The torque', torque);
    if (this.#live().motion === 'dynamic') this.#write(TORQUE, v3.add(this.#read(TORQUE), torque));
  }

  /**
   * Sets the velocity and the spin that bring it to a placement in the given time. Call it before
   * each step to drive a kinematic platform, which then carries what stands on it.
   */
  moveTowards(target: Placement, seconds: number): void {
    checkPlacement('target', target);
    checkRange('The time to reach the target', seconds, 1e-9);
    const [x, y, z, w] = this.rotation;
    const wanted = target.rotation ? rotationOf(target) : this.rotation;
    // The turn that is left is `wanted` times the inverse of the rotation.
    const from: Vec3 = [x, y, z];
    const to: Vec3 = [wanted[0], wanted[1], wanted[2]];
    const axis = v3.add(v3.addScaled(v3.scale(to, w), from, -wanted[3]), v3.cross(from, to));
    const cosine = w * wanted[3] + v3.dot(from, to);
    const angle = 2 * Math.atan2(v3.length(axis), Math.abs(cosine)) * (cosine < 0 ? -1 : 1);
    const own = v3.rotate(v3.subtract(this.centre, this.position), [-x, -y, -z, w]);
    const centre = v3.add(target.position, v3.rotate(own, wanted));
    this.velocity = v3.scale(v3.subtract(centre, this.centre), 1 / seconds);
    this.angularVelocity = v3.scale(v3.normalize(axis), angle / seconds);
  }

  /** The points at which it touches other bodies. */
  contacts(): BodyContact[] {
    const { bodies, contacts } = this.#simulation;
    const record = this.#record;
    return record.pairs.flatMap((pair) =>
      contactsOf(bodies.state, contacts.stream.current, pair).map((contact) => ({
        other: handles.get(pair.other(record))!,
        ...contact,
        normal: record === pair.b ? contact.normal : v3.subtract([0, 0, 0], contact.normal),
      })),
    );
  }

  #state(): Float64Array {
    return this.removed ? remains.get(this.#record)! : this.#simulation.bodies.state;
  }

  #read(part: number): Vec3 {
    return vectorAt(this.#state(), Math.max(0, this.#record.at) + part);
  }

  #write(part: number, value: Readonly<Vec3>): void {
    const record = this.#live();
    if (record.motion === 'static') return;
    this.#simulation.bodies.state.set(value, record.at + part);
    this.#simulation.bodies.wake(record);
  }

  #live(): BodyRecord {
    if (!this.removed) return this.#record;
    const message = `Body ${this.id} has been removed from its world, and cannot be changed.`;
    throw new HalfspaceError('invalid-argument', message);
  }
}
