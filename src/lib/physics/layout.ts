// Where each number lies in the two arrays that the solver works on. A file takes the names that it
// needs out of these objects, because the compiler folds a module's own constants into its code,
// and not imported ones. A vector is three numbers. Everything is in world space.

/** One body, in the array called `state`. */
export const BODY_LAYOUT = {
  /** Of the centre of mass, in metres a second. */
  VELOCITY: 0,
  /** Angular velocity, in radians a second. */
  SPIN: 3,
  /** How far the centre has moved since the step began. */
  SHIFT: 6,
  /** How far the body has turned since then, as an axis times an angle. */
  TURN: 9,
  /** Zero for a body that nothing can push. */
  INVERSE_MASS: 12,
  /** A symmetric matrix: xx, yy, zz, xy, xz, yz. */
  INVERSE_INERTIA: 13,
  /** The velocity and the spin in this substep, before any contact acted. */
  UNTOUCHED: 19,
  /** What gravity and forces add to the velocity and the spin in a substep. */
  KICK: 25,
  /** What damping leaves of the velocity, and of the spin, in a substep. */
  DRAG: 31,
  /** The centre of mass. */
  CENTRE: 33,
  /** A unit quaternion. */
  ROTATION: 36,
  /** The shape's axes and origin, as collision/pose.ts lays them out. */
  POSE: 40,
  ORIGIN: 49,
  /** A force and a torque that last until the step ends. */
  FORCE: 52,
  TORQUE: 55,
  /** An odometer: no point of the shape's core has ever moved farther than this, in all. */
  TRAVEL: 58,
  /** What the odometer will read after this step, if nothing is hit. */
  AHEAD: 59,
  /** The part of this step's travel that comes from turning. */
  SWING: 60,
  /** For how many seconds the body has been nearly still. */
  STILL: 61,
  BODY: 62,
} as const;

/** The head of a manifold, in the array called `stream`. Its points follow it. */
export const MANIFOLD_LAYOUT = {
  /** The offsets of the two bodies in `state`. The second is always dynamic. */
  BODY_A: 0,
  BODY_B: 1,
  /** How many numbers the manifold takes up, with its points. */
  SIZE: 2,
  FRICTION: 3,
  /** The mean normal, from A to B. Friction acts across it, and against twisting about it. */
  AXIS: 4,
  /** From each centre of mass to the middle of the patch, where friction acts. */
  LEVER_A: 7,
  LEVER_B: 10,
  SLIDE_MASS: 13,
  /** The impulse of friction on B in a substep. */
  SLIDE_IMPULSE: 14,
  TWIST_MASS: 17,
  TWIST_IMPULSE: 18,
  /** The mean distance of the points from the middle. */
  PATCH_RADIUS: 19,
  RESTITUTION: 20,
  /** Scales how much its springs give way. It is 1 unless a heavy body is bearing down. */
  SOFTNESS: 21,
  HEAD: 22,
} as const;

/** One point of a manifold. */
export const POINT_LAYOUT = {
  /** Unit length, from A to B. */
  NORMAL: 0,
  /** `lever × normal`: how fast the point moves along the normal, for each unit of spin. */
  ARM_A: 3,
  ARM_B: 6,
  /** `inverse inertia × arm`: the spin that a unit of impulse gives. */
  YIELD_A: 9,
  YIELD_B: 12,
  /** The impulse that changes the speed of parting by 1 m/s. */
  MASS: 15,
  /** In this substep. It is the first guess for the next. */
  IMPULSE: 16,
  /** Negative in overlap: now, and when the step began. */
  GAP: 17,
  FIRST_GAP: 18,
  /** The sum of the impulses of this step. */
  TOTAL: 19,
  /** From the centre of B to the point. */
  PLACE: 20,
  /** The number of the triangle that it came from, or -1. */
  TRIANGLE: 23,
  POINT: 24,
} as const;
