// The kit's plan, with the words that a building needs when it is also seen from outside.

import type { Aabb } from 'halfspace/math';
import { Plan } from '../kit/plan.ts';
import { boxOf, region, type Brush, type Paint, type Part } from '../kit/shapes.ts';
import { hollowed, shellAround } from '../kit/shell.ts';
import { SITE } from './layout.ts';

export class SchoolPlan extends Plan {
  private readonly masses: { whole: Aabb; paint: Paint }[] = [];

  /** A solid block, out of which the rooms are hollowed. What is left of it is the facade. */
  mass(whole: Aabb, paint: Paint): void {
    this.masses.push({ whole, paint });
  }

  override parts(): Part[] {
    const spaces = [...this.rooms, ...this.openings];
    const blocks = this.masses.flatMap(({ whole, paint }) =>
      hollowed(whole, spaces).map((piece): Brush => ({
        ...boxOf(piece, paint),
        role: 'structure',
      })),
    );
    const outdoors = hollowed(
      region(SITE.x, SITE.y, SITE.z),
      this.masses.map(({ whole }) => whole),
    );
    // Where two brushes are flush the later shows, so the rooms' linings follow the blocks.
    return [...blocks, ...shellAround(spaces, outdoors), ...this.contents];
  }
}
