import type { BoxOverlapTest } from '../collision/textbook/boxes-overlap.ts';
import { checkPlacement } from '../collision/shapes/placement.ts';
import { checkShape, isSurface, type Shape } from '../collision/shapes/shapes.ts';
import type { CellsUnderBox } from '../collision/surfaces/terrain-query.ts';
import { checkVector, invalid } from '../collision/validate.ts';
import { HalfspaceError, type Quat, type Vec3 } from '../math/index.ts';
import type { MotionType } from './records.ts';

/** How a {@link World} behaves. */
export interface WorldOptions {
  /** In metres a second squared. `[0, -9.81, 0]` by default. */
  gravity?: Readonly<Vec3>;
  /** Whether bodies at rest stop being simulated until something disturbs them. On by default. */
  sleep?: boolean;
  /** How many parts the solver cuts a step into. More make tall stacks stiffer. 4 by default. */
  substeps?: number;
  /** How many times the solver passes over the contacts in each part. 1 by default. */
  iterations?: number;
  /** Whether the solver starts from the impulses that it last found. On by default. */
  warmStarting?: boolean;
  /** Whether bodies slide over the joins between triangles without tripping. On by default. */
  correctInnerEdges?: boolean;
  /** Whether fast bodies are kept from passing through things. On by default. */
  preventTunnelling?: boolean;
  /** A step longer than this many seconds is taken as several equal ones. 1/50 by default. */
  maxStep?: number;
  /**
   * Decides whether two boxes are worth finding contacts for. They come grown by the gap that they
   * could close in this step. With `boxesOverlap` itself, bodies move as they do without it.
   */
  boxesOverlap?: BoxOverlapTest;
  /** Replaces the library's `cellsUnderBox`, for contacts and for sweeps. */
  cellsUnderBox?: CellsUnderBox;
}

/** What `world.add` takes. */
export interface BodyOptions {
  /** Many bodies may share one shape. */
  shape: Shape;
  /** Where the shape's origin is. `[0, 0, 0]` by default. */
  position?: Readonly<Vec3>;
  /** How the shape is turned. By default, not at all. */
  rotation?: Readonly<Quat>;
  /** Of the centre of mass, in metres a second. */
  velocity?: Readonly<Vec3>;
  /** The axis of spin, times radians a second. */
  angularVelocity?: Readonly<Vec3>;
  /** By default a convex shape is dynamic, and a heightfield or a mesh is static. */
  motion?: MotionType;
  /** Two bodies rub with the geometric mean of their frictions. 0.5 by default. */
  friction?: number;
  /** From 0 to 1. Two bodies bounce with the greater of their restitutions. 0 by default. */
  restitution?: number;
  /** In kilograms. By default it is the shape's volume times the density. */
  mass?: number;
  /** In kilograms a cubic metre. 100 by default, about that of a packed crate. */
  density?: number;
  /** The rate at which the velocity dies away, per second. 0 by default. */
  damping?: number;
  /** The same for the spin. A ball needs some to stop rolling on level ground. 0 by default. */
  angularDamping?: number;
  /** Multiplies the world's gravity. 1 by default. */
  gravityScale?: number;
  /** A sensor reports the bodies that overlap it, and pushes none. Rays and sweeps ignore it. */
  sensor?: boolean;
  /** The groups that it belongs to, a bit for each. 1 by default. */
  group?: number;
  /** Two bodies collide if each one's mask has a bit of the other's group. All bits by default. */
  mask?: number;
}

/** No position, speed, force or mass may be larger, so that no product of them can overflow. */
const MAX_MAGNITUDE = 1e15;

/** The most substeps, and the most iterations. */
const MAX_PASSES = 1000;

/** Throws unless a value is three finite numbers of a sane size. */
export function checkQuantity(name: string, value: Readonly<Vec3>): void {
  checkVector(name, value, 3);
  if (Math.max(Math.abs(value[0]), Math.abs(value[1]), Math.abs(value[2])) <= MAX_MAGNITUDE) return;
  const message = `${name} is [${value.join(', ')}]; the limit is ${MAX_MAGNITUDE} on each axis.`;
  throw new HalfspaceError('limit-exceeded', message);
}

/** Throws unless a value is a number in a range. */
export function checkRange(name: string, value: number, least: number, most = MAX_MAGNITUDE): void {
  if (typeof value === 'number' && value >= least && value <= most) return;
  const short = (limit: number) => (Math.abs(limit) > 1e6 ? limit.toExponential() : limit);
  throw invalid(name, `a number from ${short(least)} to ${short(most)}`, value);
}

function checkMass(name: string, mass: number): void {
  checkRange(name, mass, 1 / MAX_MAGNITUDE);
}

export function checkBits(name: string, bits: number): void {
  if (Number.isInteger(bits) && bits >= -(2 ** 31) && bits < 2 ** 32) return;
  throw invalid(name, 'a whole number of up to 32 bits', bits);
}

function checkType(name: string, value: unknown, type: 'boolean' | 'function'): void {
  if (value === undefined || typeof value === type) return;
  throw invalid(name, type === 'boolean' ? 'true or false' : 'a function', value);
}

export function checkMotion(motion: MotionType, shape: Shape): void {
  if (motion !== 'dynamic' && motion !== 'static' && motion !== 'kinematic') {
    throw invalid("A body's motion", '"dynamic", "static" or "kinematic"', motion);
  }
  if (motion === 'dynamic' && isSurface(shape)) {
    const message = `A ${shape.type} has no inside, so it cannot be dynamic. Use a hull, or make it static or kinematic.`;
    throw new HalfspaceError('unsupported', message);
  }
}

export function checkWorldOptions(options: WorldOptions): void {
  if (typeof options !== 'object' || !options)
    throw invalid("A world's options", 'an object', options);
  if (options.gravity !== undefined) checkQuantity("A world's gravity", options.gravity);
  for (const name of ['substeps', 'iterations'] as const) {
    const { [name]: passes = 1 } = options;
    if (Number.isInteger(passes) && passes >= 1 && passes <= MAX_PASSES) continue;
    throw invalid(`A world's ${name}`, `a whole number from 1 to ${MAX_PASSES}`, passes);
  }
  if (options.maxStep !== undefined)
    checkRange("A world's maxStep", options.maxStep, 1e-4, Infinity);
  for (const name of ['sleep', 'warmStarting', 'correctInnerEdges', 'preventTunnelling'] as const) {
    checkType(`A world's ${name}`, options[name], 'boolean');
  }
  checkType("A world's boxesOverlap", options.boxesOverlap, 'function');
  checkType("A world's cellsUnderBox", options.cellsUnderBox, 'function');
}

/** Checks a body's options, and fills in the defaults of all but the mass. */
export function completeBodyOptions(options: BodyOptions) {
  const shape = options?.shape;
  if (!isSurface(shape)) checkShape("A body's shape", shape);
  const none: Vec3 = [0, 0, 0];
  const { position = none, rotation, velocity = none, angularVelocity = none } = options;
  const { motion = isSurface(shape) ? 'static' : 'dynamic', mass, density = 100 } = options;
  const { friction = 0.5, restitution = 0, damping = 0, angularDamping = 0 } = options;
  const { gravityScale = 1, sensor = false, group = 1, mask = -1 } = options;
  checkQuantity("A body's position", position);
  checkPlacement('body', { position, rotation });
  checkQuantity("A body's velocity", velocity);
  checkQuantity("A body's angularVelocity", angularVelocity);
  checkMotion(motion, shape);
  if (mass !== undefined) checkMass("A body's mass", mass);
  checkMass("A body's density", density);
  checkRange("A body's friction", friction, 0);
  checkRange("A body's restitution", restitution, 0, 1);
  checkRange("A body's damping", damping, 0);
  checkRange("A body's angularDamping", angularDamping, 0);
  checkRange("A body's gravityScale", gravityScale, -MAX_MAGNITUDE);
  checkType("A body's sensor", sensor, 'boolean');
  checkBits("A body's group", group);
  checkBits("A body's mask", mask);
  return {
    start: { position, rotation, velocity, angularVelocity, mass, density },
    traits: {
      motion,
      friction,
      restitution,
      damping,
      angularDamping,
      gravityScale,
      sensor,
      group: group | 0,
      mask: mask | 0,
    },
  };
}
