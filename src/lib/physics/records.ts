// What the stages of a step know of bodies and pairs. The numbers that change in every step are not
// here, but in flat arrays: see layout.ts.

import { AXIS_CACHE_SIZE } from '../collision/narrow/narrow-phase.ts';
import type { Shape } from '../collision/shapes/shapes.ts';
import type { Surface } from '../collision/surfaces/triangle-list.ts';
import type { Solid } from './solid.ts';

/**
 * How a body moves. A dynamic body is moved by gravity and contacts. A kinematic one keeps the
 * velocity that it is given, and pushes dynamic ones aside. A static one stays where it is put.
 */
export type MotionType = 'dynamic' | 'static' | 'kinematic';

export class BodyRecord {
  /** Counts up as bodies are added, and is never used again. */
  id = 0;
  /** Its offset in `state`, or -1 once it has been removed. */
  at = -1;
  /** Its item in the tree. */
  item = -1;
  readonly shape: Shape;
  /** It has one or the other. */
  solid: Solid | null = null;
  surface: Surface | null = null;
  /** The box of its core in its own frame: the middle, then the half extents. */
  extent: Float64Array = new Float64Array(0);
  /** How far it reaches beyond its core, and how far its core reaches from its centre. */
  radius = NaN;
  reach = NaN;

  motion: MotionType = 'static';
  /** Whether it is in the list of bodies that a step moves. */
  awake = false;
  /** The mass that it has when it is dynamic. */
  mass = NaN;
  friction = NaN;
  restitution = NaN;
  damping = NaN;
  angularDamping = NaN;
  gravityScale = NaN;
  sensor = false;
  group = 1;
  mask = -1;

  /** One for each body whose box in the tree overlaps its own. */
  readonly pairs: BodyPair[] = [];
  /** For a heightfield, how many of its edits the world has seen. */
  editsSeen = 0;
  /** Scratch for the broad phase, and for finding islands. */
  mark = 0;
  island: BodyRecord = this;
  restless = false;

  constructor(shape: Shape) {
    this.shape = shape;
  }
}

/** Two bodies that may touch. The second is dynamic, and so convex. */
export class BodyPair {
  readonly a: BodyRecord;
  readonly b: BodyRecord;
  /** Its places in the two bodies' lists. */
  indexInA = 0;
  indexInB = 0;
  /** The last step that looked at it. */
  step = -1;
  /** What was last found holds until the sum of the two odometers reaches this. */
  due = -Infinity;
  /** Where its manifolds are in the stream, and how many numbers they take up. */
  at = 0;
  size = 0;
  /** While the pair sleeps, its manifolds are kept here instead. */
  saved: Float64Array | null = null;
  /** The last separating axis. Only pairs of flat-sided or long shapes need one. */
  axis: Float64Array | null = null;
  /** Whether the bodies touch, and whether the listeners have been told so. */
  touching = false;
  announced = false;

  constructor(a: BodyRecord, b: BodyRecord) {
    this.a = a;
    this.b = b;
  }

  other(body: BodyRecord): BodyRecord {
    return body === this.a ? this.b : this.a;
  }

  axisCache(): Float64Array {
    return (this.axis ??= new Float64Array(AXIS_CACHE_SIZE));
  }
}
