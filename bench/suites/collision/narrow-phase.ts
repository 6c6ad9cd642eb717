// The distance, normal and both points of a convex pair, through each engine's public API. Shapes
// and placements are made beforehand in the engine's own form, and the peers reuse their result
// objects.

import RAPIER from '@dimforge/rapier3d-compat';
import RAPIER_SIMD from '@dimforge/rapier3d-simd-compat';
import * as crashcat from 'crashcat';
import { box, hull, separation, type Box, type Hull } from '../../../dist/collision/index.js';
import { rotationAbout, seededRandom, v3, type Quat, type Vec3 } from '../../../dist/math/index.js';
import type { Comparison, Entrant } from '../../harness.ts';

/** The two have one interface, under separate types. */
const RAPIER_BUILDS = { Rapier: RAPIER, 'Rapier SIMD': RAPIER_SIMD as unknown as typeof RAPIER };

const PAIRS = 400;

/** Farther than any two shapes are apart, so that a gap is always measured. */
const FAR = 4;

/** The peers stop early, or work in 32 bits, so they are held only to this many metres... */
const TOLERANCE = 0.01;
/** ...in this share of the pairs. How far off they were is recorded. */
const AGREEMENT = 0.95;

interface Body {
  shape: Box | Hull;
  position: Vec3;
  rotation: Quat;
}

type Pair = [Body, Body];

const random = seededRandom(1);
const between = (low: number, high: number) => low + (high - low) * random();
const vector = (low: number, high: number): Vec3 => [
  between(low, high),
  between(low, high),
  between(low, high),
];

/** Points on an ellipsoid, so that every one is a corner. */
function roundHull(corners: number): Hull {
  const radii = vector(0.5, 1);
  const onSurface = () =>
    v3.normalize(vector(-1, 1)).map((value, axis) => value * radii[axis]) as Vec3;
  return hull(Array.from({ length: corners }, onSurface));
}

/** Pairs that overlap by up to 0.3 m, or are up to 1 m apart, in the given proportion. */
function makePairs(shapes: (Box | Hull)[], overlapping: number): Pair[] {
  const body = (position: Vec3): Body => ({
    shape: shapes[Math.floor(between(0, shapes.length))],
    position,
    rotation: rotationAbout(vector(-1, 1), between(0, 2 * Math.PI)),
  });
  return Array.from({ length: PAIRS }, () => {
    const a = body(vector(-5, 5));
    const b = body(v3.add(a.position, vector(-1, 1)));
    const wanted = random() < overlapping ? between(-0.3, -0.01) : between(0.02, 1);
    const { distance, normal } = separation(a.shape, a, b.shape, b);
    return [a, { ...b, position: v3.addScaled(b.position, normal, wanted - distance) }];
  });
}

/** Each pair's distance, or `reach` if it is beyond that. */
function entrant<Query>(
  engine: string,
  queries: Query[],
  distance: (query: Query) => number,
): Entrant<Float64Array> {
  const distances = new Float64Array(queries.length);
  return {
    engine,
    run() {
      for (let index = 0; index < queries.length; index++)
        distances[index] = distance(queries[index]);
      return distances;
    },
  };
}

function halfspace(pairs: Pair[], reach: number) {
  const options = { maxDistance: reach };
  return entrant(
    'Halfspace',
    pairs,
    ([a, b]) => separation(a.shape, a, b.shape, b, options)?.distance ?? reach,
  );
}

function withCrashcat(pairs: Pair[], reach: number, expectOverlap: boolean) {
  // Its shapes are rounded by 5 cm unless told otherwise, and would then be other shapes.
  const convert = (shape: Box | Hull) =>
    shape.type === 'box'
      ? crashcat.box.create({ halfExtents: [...shape.halfExtents], convexRadius: 0 })
      : crashcat.convexHull.create({ positions: shape.vertices.flat(), convexRadius: 0 });
  const shapes = new Map(
    [...new Set(pairs.flat().map(({ shape }) => shape))].map((shape) => [shape, convert(shape)]),
  );
  const queries = pairs.map((pair) =>
    pair.map((body) => ({ ...body, shape: shapes.get(body.shape)! })),
  );
  const settings = crashcat.createDefaultCollideShapeSettings();
  // The least that a collector can do: its own would copy each hit.
  const collector = {
    bodyIdB: 0,
    earlyOutFraction: Number.MAX_VALUE,
    distance: NaN,
    addHit(hit: crashcat.CollideShapeHit) {
      this.distance = -hit.penetration;
    },
    addMiss() {},
    shouldEarlyOut: () => false,
  };
  const none = crashcat.EMPTY_SUB_SHAPE_ID;
  const collide = ([a, b]: (typeof queries)[number], within: number) => {
    settings.maxSeparationDistance = within;
    const { position: p, rotation: q } = a;
    const { position: r, rotation: s } = b;
    collector.distance = reach;
    // prettier-ignore
    crashcat.collideShapeVsShape(
      collector, settings,
      a.shape, none, 0, p[0], p[1], p[2], q[0], q[1], q[2], q[3], 1, 1, 1,
      b.shape, none, 0, r[0], r[1], r[2], s[0], s[1], s[2], s[3], 1, 1, 1,
    );
    return collector.distance;
  };
  // Asking for gaps makes its overlaps several times slower, so in a mixture it asks twice.
  return entrant('crashcat', queries, (query) => {
    const distance = collide(query, expectOverlap ? 0 : reach);
    return expectOverlap && distance > 0 ? collide(query, reach) : distance;
  });
}

function withRapier(pairs: Pair[], reach: number, build: keyof typeof RAPIER_BUILDS) {
  const rapier = RAPIER_BUILDS[build];
  const world = new rapier.World({ x: 0, y: 0, z: 0 });
  const convert = ({ shape, position: [x, y, z], rotation: [i, j, k, w] }: Body) => {
    const form =
      shape.type === 'box'
        ? new rapier.Cuboid(...shape.halfExtents)
        : new rapier.ConvexPolyhedron(new Float32Array(shape.vertices.flat()));
    const rotation = { x: i, y: j, z: k, w };
    const description = new rapier.ColliderDesc(form).setTranslation(x, y, z).setRotation(rotation);
    return world.createCollider(description);
  };
  const queries = pairs.map((pair) => pair.map(convert));
  const zero = () => ({ x: 0, y: 0, z: 0 });
  const target = new rapier.ShapeContact(0, zero(), zero(), zero(), zero());
  // Colliders are already in WebAssembly. `contactShape` would build both shapes anew on each call.
  const distance = ([a, b]: RAPIER.Collider[]) =>
    a.contactCollider(b, reach, target)?.distance ?? reach;
  return { ...entrant(build, queries, distance), free: () => world.free() };
}

function check(ours: Float64Array, theirs: Float64Array, engine: string) {
  const errors = ours.map((distance, index) => Math.abs(distance - theirs[index]));
  const agreement = errors.filter((error) => error <= TOLERANCE).length / errors.length;
  if (agreement < AGREEMENT)
    throw new Error(`${engine} agrees on only ${100 * agreement}% of the pairs.`);
  return { agreement, worstError: Number(Math.max(...errors).toPrecision(2)) };
}

export async function* narrowPhase(): AsyncGenerator<Comparison<Float64Array>> {
  for (const rapier of Object.values(RAPIER_BUILDS)) await rapier.init();
  crashcat.registerAll();
  const families: Record<string, () => Box | Hull> = {
    Boxes: () => box(vector(0.3, 1)),
    'Hulls of 12 vertices': () => roundHull(12),
    'Hulls of 64 vertices': () => roundHull(64),
  };
  const cases = [
    { name: 'overlapping', overlapping: 1, reach: 0 },
    { name: 'separated', overlapping: 0, reach: FAR },
    { name: 'mixed', overlapping: 0.5, reach: FAR },
    { name: 'mixed, gaps not measured', overlapping: 0.5, reach: 0 },
  ];
  for (const [group, make] of Object.entries(families)) {
    const shapes = Array.from({ length: 32 }, make);
    for (const { name, overlapping, reach } of cases) {
      const pairs = makePairs(shapes, overlapping);
      const rapiers = [withRapier(pairs, reach, 'Rapier'), withRapier(pairs, reach, 'Rapier SIMD')];
      const entrants = [
        halfspace(pairs, reach),
        withCrashcat(pairs, reach, overlapping > 0),
        ...rapiers,
      ];
      yield { group, case: name, unit: 'µs', operations: PAIRS, entrants, check };
      for (const rapier of rapiers) rapier.free();
    }
  }
}
