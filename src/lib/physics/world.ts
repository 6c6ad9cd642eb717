import { listNodes, type AabbTreeNode } from '../collision/broad/aabb-tree.ts';
import { rotationOf } from '../collision/shapes/placement.ts';
import type { ConvexShape } from '../collision/shapes/shapes.ts';
import { invalid } from '../collision/validate.ts';
import { HalfspaceError, type Vec3 } from '../math/index.ts';
import { measureBody } from './body-set.ts';
import { Body, handles, remains } from './body.ts';
import { Events, type ContactEvent, type WorldEventName } from './events.ts';
import { VELOCITY, SHIFT, CENTRE, POSE, BODY } from './layout.ts';
import { checkQuantity, checkWorldOptions, completeBodyOptions } from './options.ts';
import type { BodyOptions, WorldOptions } from './options.ts';
import { Queries, type BodyRayHit, type BodySweepResult } from './queries.ts';
import type { WorldRayOptions, WorldSweepOptions } from './queries.ts';
import { BodyRecord } from './records.ts';
import { Simulation } from './simulation.ts';

/** The work of the last call of `world.step`, stage by stage. */
export interface StepCounts {
  /** The bodies that are still awake. */
  awake: number;
  /** Pairs whose leaves in the tree overlap. */
  pairs: number;
  /** Pairs that went to the narrow phase. */
  tested: number;
  /** Pairs that had barely moved, and kept their contacts. */
  reused: number;
  /** Cells of heightfields under the tested bodies. Each has two triangles. */
  cells: number;
  /** Triangles whose bounds overlapped a body's, and so passed the early exit. */
  triangles: number;
  /** Manifolds that the solver was given. */
  manifolds: number;
  /** Their points, including those that were near but did not touch. */
  contacts: number;
  /** Fast bodies that were swept, to catch tunnelling. */
  swept: number;
}

/** A node of a world's tree. */
export interface WorldTreeNode extends Omit<AabbTreeNode, 'id'> {
  /** The body of a leaf. */
  body?: Body;
}

/** Seconds. One call of `step` may not be longer, because its cost grows with its length. */
const LONGEST_CALL = 60;

/** Seconds. A shorter step changes nothing that can be seen, and dividing by it is unsafe. */
const SHORTEST_STEP = 1e-9;

/**
 * Rigid bodies that fall, collide and come to rest. The same calls always give the same result.
 *
 * @example
 * ```ts
 * const world = new World();
 * world.add({ shape: heightfield({ width: 9, length: 9, heights: new Float32Array(81) }) });
 * const crate = world.add({ shape: box([0.5, 0.5, 0.5]), position: [0, 3, 0] });
 * for (let step = 0; step < 120; step++) world.step(1 / 60);
 * crate.position; // about [0, 0.5, 0]
 * ```
 */
export class World {
  readonly #simulation = new Simulation();
  readonly #queries = new Queries(this.#simulation);
  readonly #events = new Events(this.#simulation);
  readonly #records = new Map<Body, BodyRecord>();
  readonly #maxStep: number;

  /** An empty world. */
  constructor(options: WorldOptions = {}) {
    checkWorldOptions(options);
    const { solver, contacts, guard } = this.#simulation;
    const { collider } = contacts;
    this.gravity = options.gravity ?? [0, -9.81, 0];
    this.#maxStep = options.maxStep ?? 1 / 50;
    this.#simulation.sleep = options.sleep ?? true;
    solver.substeps = options.substeps ?? 4;
    solver.iterations = options.iterations ?? 1;
    solver.warmStarting = options.warmStarting ?? true;
    collider.surfaces.correctInnerEdges = options.correctInnerEdges ?? true;
    collider.preventTunnelling = options.preventTunnelling ?? true;
    collider.boxesOverlap = options.boxesOverlap;
    for (const { list } of [collider.surfaces, guard.sweeper, this.#queries.sweeper]) {
      list.cellsUnderBox = options.cellsUnderBox;
    }
  }

  /** In metres a second squared. Changing it wakes every body. */
  get gravity(): Vec3 {
    const { x, y, z } = this.#simulation.solver.gravity;
    return [x, y, z];
  }
  set gravity(gravity: Readonly<Vec3>) {
    checkQuantity("A world's gravity", gravity);
    const { solver, bodies } = this.#simulation;
    solver.gravity.set(gravity[0], gravity[1], gravity[2]);
    for (const body of bodies.all) bodies.wake(body);
  }

  /** A new list of its bodies, in the order in which they were added. */
  get bodies(): Body[] {
    return [...this.#records.keys()];
  }

  /** Adds a body. */
  add(options: BodyOptions): Body {
    const { start, traits } = completeBodyOptions(options);
    const record = Object.assign(new BodyRecord(options.shape), traits);
    measureBody(record);
    record.mass = start.mass ?? start.density * (record.solid?.volume ?? Infinity);
    if (record.solid && ![1 / record.mass, ...record.solid.inverseInertia].every(Number.isFinite)) {
      const message = `This ${options.shape.type} is too small or too large to have an inertia.`;
      throw new HalfspaceError('limit-exceeded', message);
    }
    this.#simulation.add(record, start.position, rotationOf(start));
    const body = new Body(this.#simulation, record);
    body.velocity = start.velocity;
    body.angularVelocity = start.angularVelocity;
    this.#records.set(body, record);
    return body;
  }

  /** Takes a body out, and wakes what it touched. Returns false if it was not in this world. */
  remove(body: Body): boolean {
    if (!(body instanceof Body)) throw invalid('The body', 'one that world.add returned', body);
    const record = this.#records.get(body);
    if (!record) return false;
    remains.set(record, this.#simulation.bodies.state.slice(record.at, record.at + BODY));
    this.#simulation.remove(record);
    return this.#records.delete(body);
  }

  /**
   * Moves time on, and then tells the listeners what happened.
   *
   * @param seconds - Any length up to a minute. Keep it the same, such as 1/60, for runs to repeat.
   */
  step(seconds: number): void {
    if (!(Number.isFinite(seconds) && seconds >= 0)) {
      const expected =
        seconds < 0 ? 'zero or more seconds (it cannot be negative)' : 'a finite number of seconds';
      throw invalid('The time step', expected, seconds);
    }
    if (seconds > LONGEST_CALL) {
      const message = `The time step is ${seconds} seconds; the limit is ${LONGEST_CALL}.`;
      throw new HalfspaceError('limit-exceeded', message);
    }
    if (seconds < SHORTEST_STEP) return;
    const simulation = this.#simulation;
    const { contacts, guard } = simulation;
    const { list } = contacts.collider.surfaces;
    contacts.tested = contacts.reused = list.cellsVisited = list.trianglesKept = guard.swept = 0;
    const parts = Math.max(1, Math.ceil(seconds / this.#maxStep - SHORTEST_STEP));
    for (let part = 0; part < parts; part++) simulation.step(seconds / parts);
    simulation.clearForces();
    this.#events.flush();
  }

  /**
   * Listens for bodies that begin or cease to touch, and returns a function that stops listening.
   * Listeners are called at the end of `step`, and may add, change and remove bodies.
   */
  on(name: WorldEventName, listener: (event: ContactEvent) => void): () => void {
    return this.#events.on(name, listener);
  }

  /** The first body that a ray meets, or `null`. The direction may have any length but zero. */
  raycast(
    origin: Readonly<Vec3>,
    direction: Readonly<Vec3>,
    options: WorldRayOptions = {},
  ): BodyRayHit | null {
    return this.#queries.raycast(origin, direction, options);
  }

  /**
   * Carries a shape along a straight line, and stops it a millimetre short of the first body in its
   * way. `(from, to) => world.sweep(shape, from, to)` is a {@link Sweep}.
   */
  sweep(
    shape: ConvexShape,
    from: Readonly<Vec3>,
    to: Readonly<Vec3>,
    options: WorldSweepOptions = {},
  ): BodySweepResult {
    return this.#queries.sweep(shape, from, to, options);
  }

  /** How much work the last step did. */
  counts(): StepCounts {
    const { bodies, broadPhase, contacts, guard } = this.#simulation;
    const { list } = contacts.collider.surfaces;
    return {
      awake: bodies.awake.length,
      pairs: broadPhase.pairCount,
      tested: contacts.tested,
      reused: contacts.reused,
      cells: list.cellsVisited,
      triangles: list.trianglesKept,
      manifolds: contacts.stream.manifolds,
      contacts: contacts.stream.points,
      swept: guard.swept,
    };
  }

  /** Every node of the tree that holds the bodies, level by level from the root, for drawing. */
  nodes(): WorldTreeNode[] {
    this.#simulation.noticeEdits();
    const { tree, bodyOf } = this.#simulation.broadPhase;
    return listNodes(tree).map(({ id, ...node }) =>
      id === undefined ? node : { ...node, body: handles.get(bodyOf[id]!) },
    );
  }

  /**
   * Eight hexadecimal digits that depend on every bit of every body's place and motion (FNV-1a).
   */
  hash(): string {
    const { state, all } = this.#simulation.bodies;
    const bytes = new Uint8Array(state.buffer);
    let hash = 0x811c9dc5;
    const mix = (from: number, to: number) => {
      for (let at = 8 * from; at < 8 * to; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
    };
    for (const { at } of all) {
      mix(at + VELOCITY, at + SHIFT);
      mix(at + CENTRE, at + POSE);
    }
    return (hash >>> 0).toString(16).padStart(8, '0');
  }
}
