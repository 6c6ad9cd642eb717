import { convexOf } from '../collision/narrow/convex.ts';
import { writePose } from '../collision/flat/pose.ts';
import { checkRay, raycast, type RayHit, type RayOptions } from '../collision/queries/raycast.ts';
import type { ConvexShape } from '../collision/shapes/shapes.ts';
import { Sweeper } from '../collision/queries/sweeper.ts';
import { FlatRay, TreeQueries } from '../collision/broad/tree-queries.ts';
import { invalid } from '../collision/validate.ts';
import { v3, type Quat, type Vec3 } from '../math/index.ts';
import { handles, type Body } from './body.ts';
import { checkBits, checkQuantity } from './options.ts';
import type { BodyRecord } from './records.ts';
import type { Simulation } from './simulation.ts';
import type { SweepResult } from './sweep.ts';
import { sweepAgainst } from './tunnelling.ts';

/** Which bodies a query can find. It never finds a sensor. */
export interface BodyFilter {
  /** Only those with one of these bits in their group. */
  mask?: number;
  /** Only those for which this is true. It must not change the world, or query it. */
  filter?: (body: Body) => boolean;
}

/** Options of `world.raycast`. */
export interface WorldRayOptions extends RayOptions, BodyFilter {}

/** Options of `world.sweep`. */
export interface WorldSweepOptions extends BodyFilter {
  /** How the shape is turned, all the way. */
  rotation?: Readonly<Quat>;
}

/** Where a ray meets a body. */
export interface BodyRayHit extends RayHit {
  /** The body. */
  body: Body;
  /** The place, in world space. */
  point: Vec3;
}

/** How far a shape got through a world. */
export interface BodySweepResult extends SweepResult {
  /** The body that it hit or started inside, or `null`. */
  body: Body | null;
  /** Where it would touch that body. It means nothing unless a body was hit. */
  point: Vec3;
}

/** Metres. A sweep stops this far from what it hits. */
const SKIN = 1e-3;

/** Rays and sweeps through the bodies of a world. */
export class Queries {
  readonly sweeper = new Sweeper();

  readonly #simulation: Simulation;
  readonly #search = new TreeQueries();
  readonly #ray = new FlatRay();
  readonly #pose = new Float64Array(12);
  readonly #box = new Float64Array(6);

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
    this.sweeper.skin = SKIN;
  }

  raycast(origin: Readonly<Vec3>, direction: Readonly<Vec3>, options: WorldRayOptions) {
    const { maxDistance = Infinity } = options;
    const heading = checkRay(origin, direction, maxDistance);
    checkFilter(options);
    this.#simulation.noticeEdits();
    const { tree, bodyOf } = this.#simulation.broadPhase;
    const ray = this.#ray;
    ray.origin.set(origin);
    ray.direction.set(heading);
    ray.length = maxDistance;
    let nearest: BodyRayHit | null = null;
    this.#search.cast(tree, ray, (item) => {
      if (!passes(bodyOf[item]!, options)) return;
      const body = handles.get(bodyOf[item]!)!;
      const at = { position: body.position, rotation: body.rotation };
      const hit = raycast(body.shape, at, origin, heading, { maxDistance: ray.length });
      if (!hit) return;
      ray.length = hit.distance;
      nearest = { ...hit, body, point: v3.addScaled(origin, heading, hit.distance) };
    });
    return nearest as BodyRayHit | null;
  }

  sweep(
    shape: ConvexShape,
    from: Readonly<Vec3>,
    to: Readonly<Vec3>,
    options: WorldSweepOptions,
  ): BodySweepResult {
    const convex = convexOf(shape, 'The swept shape');
    checkQuantity('The start of a sweep', from);
    checkQuantity('The end of a sweep', to);
    checkFilter(options);
    writePose(this.#pose, 0, { position: from, rotation: options.rotation }, 'options');
    this.#simulation.noticeEdits();
    const { tree, bodyOf } = this.#simulation.broadPhase;
    const { sweeper } = this;
    const { normal, point, motion } = sweeper;
    motion.set(...v3.subtract(to, from));
    sweeper.begin(convex, this.#pose, 0);
    sweeper.bound(this.#box);

    let first: BodyRecord | null = null;
    const count = this.#search.overlapping(tree, this.#box, 0);
    for (let index = 0; index < count && !sweeper.startedInside; index++) {
      const other = bodyOf[this.#search.found[index]]!;
      if (!passes(other, options)) continue;
      const touched = sweepAgainst(sweeper, this.#simulation.bodies.state, other);
      if (touched || sweeper.startedInside) first = other;
    }

    const body = first && handles.get(first)!;
    const startSolid = sweeper.startedInside;
    if (!body || startSolid) {
      const end = startSolid ? from : to;
      return {
        fraction: Number(!startSolid),
        end: [...end],
        normal: [0, 1, 0],
        startSolid,
        body,
        point: [...end],
      };
    }
    const fraction = Math.max(0, sweeper.fraction + SKIN / normal.dot(motion));
    return {
      fraction,
      end: v3.lerp(from, to, fraction),
      normal: [normal.x + 0, normal.y + 0, normal.z + 0],
      startSolid,
      body,
      point: [point.x, point.y, point.z],
    };
  }
}

function checkFilter({ mask = -1, filter }: BodyFilter): void {
  checkBits('The mask', mask);
  if (filter !== undefined && typeof filter !== 'function')
    throw invalid('The filter', 'a function', filter);
}

function passes(body: BodyRecord, { mask = -1, filter }: BodyFilter): boolean {
  return !body.sensor && (body.group & mask) !== 0 && (!filter || filter(handles.get(body)!));
}
