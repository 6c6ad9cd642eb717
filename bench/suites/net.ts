import type { Measurement, Suite } from '../harness.ts';
import { colyseus } from './net/colyseus.ts';
import type { Engine } from './net/crowd.ts';
import { halfspace } from './net/halfspace.ts';
import { trial } from './net/trial.ts';
import { recordWalks } from './net/walks.ts';

export default {
  peers: ['@colyseus/core', '@colyseus/schema'],
  comparisons: () => [],
  async *observations() {
    const walks = await recordWalks();
    const crowds: [number, Engine[]][] = [
      [200, [halfspace('on'), halfspace('off'), colyseus]],
      [1000, [halfspace('on')]],
    ];
    for (const [people, engines] of crowds) {
      const rows: Measurement[] = [];
      for (const engine of engines) rows.push(...(await trial(engine, people, walks)));
      yield* Map.groupBy(rows, ({ group }) => group).values();
    }
  },
} satisfies Suite;
