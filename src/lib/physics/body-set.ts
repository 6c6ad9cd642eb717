import { doubled } from '../collision/flat/doubled.ts';
import { fieldBounds } from '../collision/surfaces/grid.ts';
import { meshBounds } from '../collision/surfaces/mesh.ts';
import { isSurface } from '../collision/shapes/shapes.ts';
import { v3, type Quat, type Vec3 } from '../math/index.ts';
import { VELOCITY, SHIFT, INVERSE_MASS, INVERSE_INERTIA, CENTRE, ROTATION } from './layout.ts';
import { POSE, ORIGIN, STILL, BODY } from './layout.ts';
import type { BodyRecord } from './records.ts';
import { solidOf } from './solid.ts';

/** No body has the first place in `state`. It is for a pose that is only being tried. */
export const SPARE_BODY = 0;

/** The bodies of a world, and their numbers. */
export class BodySet {
  state = new Float64Array(16 * BODY);
  /** In the order in which they were added. */
  readonly all = new Set<BodyRecord>();
  /** The bodies that a step moves. */
  readonly awake: BodyRecord[] = [];
  /** Set by `wake`, which goes with every change that is made to a moving body from outside. */
  disturbed = false;

  readonly #free: number[] = [];
  #end = BODY;
  #nextId = 0;

  add(body: BodyRecord): void {
    if (this.#free.length === 0) {
      if (this.#end === this.state.length) this.state = doubled(this.state);
      this.#free.push(this.#end);
      this.#end += BODY;
    }
    body.id = this.#nextId++;
    body.at = this.#free.pop()!;
    this.state.fill(0, body.at, body.at + BODY);
    this.all.add(body);
  }

  remove(body: BodyRecord): void {
    this.halt(body);
    this.all.delete(body);
    this.#free.push(body.at);
    body.at = -1;
  }

  wake(body: BodyRecord): void {
    if (body.motion === 'static') return;
    this.disturbed = true;
    this.state.fill(0, body.at + STILL, body.at + BODY);
    if (body.awake) return;
    body.awake = true;
    this.awake.push(body);
  }

  /** Stops a body, and takes it off the list of those awake. */
  halt(body: BodyRecord): void {
    if (body.awake) this.awake.splice(this.awake.lastIndexOf(body), 1);
    body.awake = false;
    this.state.fill(0, body.at + VELOCITY, body.at + SHIFT);
  }

  /** Puts the origin of a body's shape at a place. The rotation must have unit length. */
  place(body: BodyRecord, position: Readonly<Vec3>, rotation: Readonly<Quat>): void {
    const { state } = this;
    const { at, solid } = body;
    const { x, y, z } = solid?.centre ?? { x: 0, y: 0, z: 0 };
    state.set(v3.add(position, v3.rotate([x, y, z], rotation)), at + CENTRE);
    state.set(rotation, at + ROTATION);
    state[at + INVERSE_MASS] = body.motion === 'dynamic' ? 1 / body.mass : 0;
    updatePose(state, body);
    state.set(position, at + ORIGIN);
  }
}

/** Fills in what a body's record says of its shape. */
export function measureBody(body: BodyRecord): void {
  const { shape } = body;
  if (isSurface(shape)) {
    const { min, max } = shape.type === 'mesh' ? meshBounds(shape) : fieldBounds(shape);
    const middle = v3.lerp(min, max, 0.5);
    const half = v3.subtract(max, middle);
    body.surface = shape;
    body.extent = Float64Array.of(...middle, ...half);
    body.radius = 0;
    body.reach = v3.length(middle) + v3.length(half);
  } else {
    const solid = solidOf(shape, body.motion === 'dynamic');
    body.solid = solid;
    body.extent = solid.convex.extent;
    body.radius = solid.convex.radius;
    body.reach = solid.reach;
  }
}

/** From a body's centre and rotation, works out its pose and its inverse inertia in world space. */
export function updatePose(state: Float64Array, { at, solid }: BodyRecord): void {
  const x = state[at + ROTATION];
  const y = state[at + ROTATION + 1];
  const z = state[at + ROTATION + 2];
  const w = state[at + ROTATION + 3];
  const pose = at + POSE;
  state[pose] = 1 - 2 * (y * y + z * z);
  state[pose + 1] = 2 * (x * y + w * z);
  state[pose + 2] = 2 * (x * z - w * y);
  state[pose + 3] = 2 * (x * y - w * z);
  state[pose + 4] = 1 - 2 * (x * x + z * z);
  state[pose + 5] = 2 * (y * z + w * x);
  state[pose + 6] = 2 * (x * z + w * y);
  state[pose + 7] = 2 * (y * z - w * x);
  state[pose + 8] = 1 - 2 * (x * x + y * y);
  for (let axis = 0; axis < 3; axis++) {
    const row = pose + axis;
    const offset = solid
      ? solid.centre.x * state[row] +
        solid.centre.y * state[row + 3] +
        solid.centre.z * state[row + 6]
      : 0;
    state[at + ORIGIN + axis] = state[at + CENTRE + axis] - offset;
  }
  if (!solid) return;

  const local = solid.inverseInertia;
  const inverseMass = state[at + INVERSE_MASS];
  const inertia = at + INVERSE_INERTIA;
  if (solid.isotropic) {
    for (let axis = 0; axis < 3; axis++) state[inertia + axis] = inverseMass * local[0];
    return;
  }
  // R I⁻¹ Rᵀ. Entry (row, column) is stored at `row` on the diagonal, else at `2 + row + column`.
  for (let row = 0; row < 3; row++) {
    const u = inverseMass * state[pose + row];
    const v = inverseMass * state[pose + row + 3];
    const t = inverseMass * state[pose + row + 6];
    const first = u * local[0] + v * local[3] + t * local[4];
    const second = u * local[3] + v * local[1] + t * local[5];
    const third = u * local[4] + v * local[5] + t * local[2];
    for (let column = row; column < 3; column++) {
      const from = pose + column;
      state[inertia + (row === column ? row : 2 + row + column)] =
        first * state[from] + second * state[from + 3] + third * state[from + 6];
    }
  }
}
