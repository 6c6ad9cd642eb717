import type { Suite } from '../harness.ts';
import { broadPhase } from './collision/broad-phase.ts';
import { narrowPhase } from './collision/narrow-phase.ts';

export default {
  peers: ['@dimforge/rapier3d-compat', 'crashcat'],
  async *comparisons() {
    yield* narrowPhase();
    yield* broadPhase();
  },
} satisfies Suite;
