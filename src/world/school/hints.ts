// Left alone, the compiler makes each room one cluster, so a glimpse of its doorway would bring the
// whole room into the PVS. Hints cut the rooms into strips, of which a glimpse reaches only the first.

import { STOREY } from '../kit/plan.ts';
import { box, type Brush, type Span } from '../kit/shapes.ts';
import { HALL, WING } from './layout.ts';

/** How far north each cut is. */
const CUTS = [120, 232, 464, 576];

export function hints(): Brush[] {
  const x: Span = [-WING.x[1], WING.x[1]];
  return [
    ...CUTS.map((y) => box(x, [y, y + 8], [0, HALL.eaves], { all: 'skip', front: 'hint' })),
    box(HALL.x, HALL.y, [STOREY - 8, STOREY], { all: 'skip', top: 'hint' }),
  ].map((brush) => ({ ...brush, role: 'structure' }));
}
