// Where each number lies in the two arrays that the solver works on. A vector is three numbers, and
// everything is in world space.

// One body, in the array called `state`.

/** Of the centre of mass, in metres a second. */
export const VELOCITY = 0;
/** Angular velocity, in radians a second. */
export const SPIN = 3;
/** How far the centre has moved since the step began. */
export const SHIFT = 6;
/** How far the body has turned since then, as an axis times an angle. */
export const TURN = 9;
/** Zero for a body that nothing can push. */
export const INVERSE_MASS = 12;
/** A symmetric matrix: xx, yy, zz, xy, xz, yz. */
export const INVERSE_INERTIA = 13;
/** The velocity and the spin in this substep, before any contact acted. */
export const UNTOUCHED = 19;
/** What gravity and forces add to the velocity and the spin in a substep. */
export const KICK = 25;
/** What damping leaves of the velocity, and of the spin, in a substep. */
export const DRAG = 31;
/** The centre of mass. */
export const CENTRE = 33;
/** A unit quaternion. */
export const ROTATION = 36;
/** The shape's axes and origin, as collision/flat/layout.ts lays them out. */
export const POSE = 40;
export const ORIGIN = 49;
/** A force and a torque that last until the step ends. */
export const FORCE = 52;
export const TORQUE = 55;
/** An odometer: no point of the shape's core has ever moved farther than this, in all. */
export const TRAVEL = 58;
/** What the odometer will read after this step, if nothing is hit. */
export const AHEAD = 59;
/** The part of this step's travel that comes from turning. */
export const SWING = 60;
/** For how many seconds the body has been nearly still. */
export const STILL = 61;
/** For how many seconds it has stayed near one place, and its shift and its turn from there. */
export const STAY = 62;
export const STRAY = 63;
export const BODY = 69;

// The head of a manifold, in the array called `stream`. Its points follow it.

/** The offsets of the two bodies in `state`. The second is always dynamic. */
export const BODY_A = 0;
export const BODY_B = 1;
/** How many numbers the manifold takes up, with its points. */
export const SIZE = 2;
export const FRICTION = 3;
/** The mean normal, from A to B. Friction acts across it, and against twisting about it. */
export const AXIS = 4;
/** From each centre of mass to the middle of the patch, where friction acts. */
export const LEVER_A = 7;
export const LEVER_B = 10;
export const SLIDE_MASS = 13;
/** The impulse of friction on B in a substep. */
export const SLIDE_IMPULSE = 14;
export const TWIST_MASS = 17;
export const TWIST_IMPULSE = 18;
/** The mean distance of the points from the middle. */
export const PATCH_RADIUS = 19;
export const RESTITUTION = 20;
/** Scales how much its springs give way. It is 1 unless a heavy body is bearing down. */
export const SOFTNESS = 21;
export const HEAD = 22;

// One point of a manifold.

/** Unit length, from A to B. */
export const NORMAL = 0;
/** `lever × normal`: how fast the point moves along the normal, for each unit of spin. */
export const ARM_A = 3;
export const ARM_B = 6;
/** `inverse inertia × arm`: the spin that a unit of impulse gives. */
export const YIELD_A = 9;
export const YIELD_B = 12;
/** The impulse that changes the speed of parting by 1 m/s. */
export const MASS = 15;
/** In this substep. It is the first guess for the next. */
export const IMPULSE = 16;
/** Negative in overlap: now, and when the step began. */
export const GAP = 17;
export const FIRST_GAP = 18;
/** The sum of the impulses of this step. */
export const TOTAL = 19;
/** From the centre of B to the point. */
export const PLACE = 20;
/** The number of the triangle that it came from, or -1. */
export const TRIANGLE = 23;
export const POINT = 24;
