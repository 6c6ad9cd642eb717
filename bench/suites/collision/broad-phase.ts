// Every overlapping pair among boxes at a constant density. Rapier's broad phase cannot be run
// apart from a whole step, so the peer is crashcat's tree, used as its own world uses it: add or
// update, rebuild, then one query for each box.

import { dbvt, type RigidBody, type World } from 'crashcat';
import { AabbTree, Octree, type IndexPair } from '../../../dist/collision/index.js';
import { seededRandom, v3, type Aabb, type Vec3 } from '../../../dist/math/index.js';
import type { Comparison, Entrant } from '../../harness.ts';

const SIZES = [1_000, 3_000, 10_000, 30_000, 100_000];

/** Both trees pad their leaves by crashcat's default. */
const MARGIN = 0.05;

/** Boxes of about 1 m, one in each 12 m³, that move up to 3 m/s along each axis at 60 Hz. */
function makeScene(count: number) {
  const random = seededRandom(count);
  const vector = (low: number, high: number) =>
    [0, 0, 0].map(() => low + (high - low) * random()) as Vec3;
  const movers = Array.from({ length: count }, () => ({
    start: vector(0, Math.cbrt(12 * count)),
    size: vector(0.5, 1.5),
    step: vector(-0.05, 0.05),
  }));
  return (frame: number): Aabb[] =>
    movers.map(({ start, size, step }) => {
      // They turn back every 20 frames, or the crowd would thin out.
      const min = v3.addScaled(start, step, Math.abs((frame % 40) - 20));
      return { min, max: v3.add(min, size) };
    });
}

const flatten = ({ min, max }: Aabb) => [min[0], min[1], min[2], max[0], max[1], max[2]];

/** The tree reads only these fields of a body, so the cost of making whole bodies is left out. */
const toBodies = (boxes: Aabb[]) =>
  boxes.map((box, index) => ({ index, aabb: flatten(box), dbvtNode: -1 }) as unknown as RigidBody);

function crashcatTree(bodies: RigidBody[]) {
  const tree = dbvt.create();
  for (const body of bodies) body.dbvtNode = dbvt.add(tree, body);
  return tree;
}

function crashcatPairs(tree: dbvt.DBVT, bodies: RigidBody[]): IndexPair[] {
  dbvt.rebuild(tree);
  const world = { bodies: { pool: bodies } } as World;
  const pairs: IndexPair[] = [];
  let body = bodies[0];
  const visitor = {
    shouldExit: false,
    visit({ index, aabb: b }: RigidBody) {
      if (index <= body.index) return;
      const a = body.aabb;
      const apart =
        a[0] > b[3] || b[0] > a[3] || a[1] > b[4] || b[1] > a[4] || a[2] > b[5] || b[2] > a[5];
      if (!apart) pairs.push([body.index, index]);
    },
  };
  for (body of bodies) dbvt.intersectAABBFatLeaves(world, tree, body.aabb, visitor);
  return pairs;
}

function check(ours: IndexPair[], theirs: IndexPair[], engine: string) {
  const keys = (pairs: IndexPair[]) =>
    new Float64Array(pairs.map(([a, b]) => a * 2 ** 26 + b)).sort().join();
  if (keys(ours) !== keys(theirs)) throw new Error(`${engine} found other pairs.`);
  return { pairs: theirs.length };
}

function fromNothing(boxes: Aabb[]): Entrant<IndexPair[]>[] {
  const bodies = toBodies(boxes);
  return [
    { engine: 'Halfspace tree', run: () => new AabbTree(boxes, { margin: MARGIN }).pairs() },
    {
      engine: 'Halfspace tree, one at a time',
      run() {
        const tree = new AabbTree([], { margin: MARGIN });
        for (const box of boxes) tree.insert(box);
        return tree.pairs();
      },
    },
    { engine: 'Halfspace octree', run: () => new Octree(boxes).pairs() },
    { engine: 'crashcat', run: () => crashcatPairs(crashcatTree(bodies), bodies) },
  ];
}

/**
 * Each entrant goes through the same frames, one in each run. About half the boxes leave their
 * margin.
 */
function moving(sceneAt: (frame: number) => Aabb[], frames: number): Entrant<IndexPair[]>[] {
  const scenes = Array.from({ length: frames }, (_, frame) => sceneAt(frame + 1));
  const ours = new AabbTree(sceneAt(0), { margin: MARGIN });
  const bodies = toBodies(sceneAt(0));
  const theirs = crashcatTree(bodies);
  let ourFrame = 0;
  let theirFrame = 0;
  return [
    {
      engine: 'Halfspace tree',
      run() {
        scenes[ourFrame++].forEach((box, id) => ours.move(id, box));
        return ours.pairs();
      },
    },
    {
      engine: 'crashcat',
      prepare() {
        scenes[theirFrame++].forEach((box, id) => Object.assign(bodies[id].aabb, flatten(box)));
      },
      run() {
        for (const body of bodies) dbvt.update(theirs, body);
        return crashcatPairs(theirs, bodies);
      },
    },
  ];
}

export function* broadPhase(): Generator<Comparison<IndexPair[]>> {
  for (const size of SIZES) {
    const sceneAt = makeScene(size);
    const common = { case: `${size.toLocaleString('en')} boxes`, size, unit: 'ms' as const, check };
    const entrants = fromNothing(sceneAt(0));
    yield {
      ...common,
      group: 'Build, and find all pairs',
      entrants,
      rounds: size > 10_000 ? 3 : 9,
    };

    const rounds = Math.max(7, Math.round(150_000 / size));
    yield {
      ...common,
      group: 'Move every box, and find all pairs',
      entrants: moving(sceneAt, rounds + 1),
      rounds,
      warmUpMs: 0,
      turnMs: 0,
    };
  }
}
