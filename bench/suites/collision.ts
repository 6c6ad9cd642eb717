import type { Suite } from '../harness.ts';
import { geometricMeans } from '../summary.ts';
import { broadPhase } from './collision/broad-phase.ts';
import { narrowPhase } from './collision/narrow-phase.ts';

export default {
  peers: ['@dimforge/rapier3d-compat', '@dimforge/rapier3d-simd-compat', 'crashcat'],
  async *comparisons() {
    yield* narrowPhase();
    yield* broadPhase();
  },
  // Boxes are left out: there our closed form meets the peers' general search, and flatters us.
  summarise: (rows) =>
    geometricMeans(
      rows.filter(({ group }) => group.startsWith('Hulls')),
      'A typical pair of hulls',
    ),
} satisfies Suite;
