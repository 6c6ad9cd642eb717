// The kit's plan, with the words that a building needs when it is also seen from outside.

import type { Aabb } from 'halfspace/math';
import { Plan } from '../kit/plan.ts';
import { boxOf, type Brush, type Paint, type Part } from '../kit/shapes.ts';
import { without } from '../kit/shell.ts';

export class SchoolPlan extends Plan {
  private readonly masses: { whole: Aabb; paint: Paint }[] = [];

  /** A solid block, out of which the rooms are hollowed. What is left of it is the facade. */
  mass(whole: Aabb, paint: Paint): void {
    this.masses.push({ whole, paint });
  }

  override parts(): Part[] {
    const hollows = [...this.rooms, ...this.openings];
    const blocks = this.masses.flatMap(({ whole, paint }) =>
      hollows
        .reduce((left, air) => left.flatMap((piece) => without(piece, air)), [whole])
        .map((piece): Brush => ({ ...boxOf(piece, paint), role: 'structure' })),
    );
    // Where two brushes are flush the later shows, so the rooms' linings come last.
    return [...blocks, ...super.parts()];
  }
}
