import type { Comparison, Entrant, Suite } from '../harness.ts';
import { bundleSizes } from './physics/bundles.ts';
import {
  inCannon,
  inCrashcat,
  inHalfspace,
  inJolt,
  inRapier,
  inRapierSimd,
} from './physics/engines.ts';
import {
  groundAt,
  makeScene,
  STEPS,
  type Point,
  type Running,
  type Scene,
} from './physics/scene.ts';

function entrant(
  engine: string,
  start: (scene: Scene) => Running,
  scene: Scene,
  once = false,
): Entrant<Point[]> {
  let running: Running;
  return {
    engine,
    once,
    prepare() {
      running?.free?.();
      running = start(scene);
    },
    run() {
      for (let step = 0; step < STEPS; step++) running.step();
      return running.positions();
    },
  };
}

/** A body on the ground has its centre half a metre above it. Some lie on others, in the hollows. */
function checkResting(positions: Point[], engine: string) {
  const heights = positions.map(([x, y, z]) => y - groundAt(x, z));
  const share = (counts: (height: number) => boolean) =>
    heights.filter(counts).length / heights.length;
  const onGround = share((height) => height > 0.4 && height < 0.6);
  const astray = share((height) => !(height > 0.25 && height < 5));
  if (onGround < 0.5 || astray > 0.01) {
    throw new Error(
      `${engine} has ${100 * onGround}% of its bodies on the ground, and ${100 * astray}% in it or far above it.`,
    );
  }
  return { onGround, astray };
}

const perStep = {
  group: 'One step',
  unit: 'ms',
  operations: STEPS,
  warmUpMs: 0,
  turnMs: 0,
  rounds: 3,
  check(ours, theirs, engine) {
    checkResting(ours, 'Halfspace');
    return checkResting(theirs, engine);
  },
} satisfies Partial<Comparison<Point[]>>;

export default {
  peers: [
    '@dimforge/rapier3d-compat',
    '@dimforge/rapier3d-simd-compat',
    'cannon-es',
    'crashcat',
    'jolt-physics',
  ],
  *comparisons() {
    const scene = makeScene(129);
    yield {
      ...perStep,
      case: '1,000 cubes and balls on 129×129 terrain',
      entrants: [
        entrant('Halfspace', inHalfspace, scene),
        entrant('Rapier SIMD', inRapierSimd, scene),
        entrant('Rapier', inRapier, scene),
        entrant('Jolt', inJolt, scene),
        entrant('crashcat', inCrashcat, scene, true),
        entrant('cannon-es', inCannon, scene, true),
      ],
    };
    yield {
      ...perStep,
      case: 'More terrain, and more bodies',
      entrants: [
        entrant('Halfspace', inHalfspace, scene),
        entrant('Halfspace, 4097×4097 terrain', inHalfspace, makeScene(4097)),
        entrant('Halfspace, 10,000 bodies', inHalfspace, makeScene(1025, 10), true),
      ],
    };
  },
  sizes: bundleSizes,
} satisfies Suite;
