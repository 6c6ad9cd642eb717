import { readBox } from '../collision/broad/bounds.ts';
import { boundPosed, poseWithin, stretchBox } from '../collision/flat/frames.ts';
import { GRID_AXES, type GridRange, type Heightfield } from '../collision/surfaces/heightfield.ts';
import type { Sweeper } from '../collision/queries/sweeper.ts';
import { cellsUnderBox } from '../collision/surfaces/terrain-query.ts';
import { Vector } from '../collision/flat/vector.ts';
import { SPARE_BODY, type BodySet } from './body-set.ts';
import { CENTRE, POSE, ORIGIN } from './layout.ts';
import type { BodyRecord } from './records.ts';
import { MARGIN } from './solid.ts';
import { sweepAgainst } from './tunnelling.ts';

/** Metres. The solver deals with an overlap shallower than this. */
const LEAST_LIFT = 1e-3;

/**
 * Finds the bodies over the samples of a terrain that have changed, and how far each must rise to
 * be clear of the new ground. A body that rests on another rises at least as far as that one.
 *
 * @returns The lift for each, which may be 0, and the direction that is up.
 */
export function bodiesOverEdits(
  { state }: BodySet,
  sweeper: Sweeper,
  terrain: BodyRecord,
  field: Heightfield,
): { lifts: Map<BodyRecord, number>; up: Vector } {
  const { count, latest } = field.edits;
  const missed = count - terrain.editsSeen;
  const everywhere: GridRange = { min: [0, 0], max: [field.width, field.length] };
  const edits = missed > latest.length ? [everywhere] : latest.slice(-missed);
  const upAxis = GRID_AXES[field.upAxis][2];
  const top = terrain.extent[upAxis] + terrain.extent[3 + upAxis];
  const up = new Vector();
  up.read(state, terrain.at + POSE + 3 * upAxis);
  const still = new Vector();
  still.set(0, 0, 0);

  const lifts = new Map<BodyRecord, number>();
  const box = new Float64Array(6);
  const spare = SPARE_BODY + POSE;
  for (const { b: body } of terrain.pairs) {
    poseWithin(state, terrain.at + POSE, state, body.at + POSE, state, spare);
    boundPosed(body.extent, state, spare, box);
    stretchBox(box, body.radius + MARGIN, still);
    const cells = cellsUnderBox(field, readBox(box, 0));
    if (!cells || !edits.some((samples) => touches(samples, cells))) continue;

    // Lower the body from above the highest ground, and see where it lands.
    const drop = terrain.sensor || body.sensor ? 0 : Math.max(0, top - box[upAxis]);
    state.copyWithin(spare, body.at + POSE, body.at + ORIGIN + 3);
    sweeper.motion.read(state, body.at + ORIGIN);
    sweeper.motion.addScaled(up, drop);
    sweeper.motion.write(state, SPARE_BODY + ORIGIN);
    sweeper.motion.copy(up);
    sweeper.motion.scale(-drop);
    sweeper.begin(body.solid!.convex, state, spare);
    const lift = sweepAgainst(sweeper, state, terrain) ? (1 - sweeper.fraction) * drop : 0;
    lifts.set(body, lift > LEAST_LIFT ? lift : 0);
  }

  const heightOf = (body: BodyRecord) => up.dotAt(state, body.at + CENTRE);
  const rising = [...lifts.keys()].sort((first, second) => heightOf(first) - heightOf(second));
  for (const body of rising) {
    const lift = lifts.get(body)!;
    for (const pair of body.pairs) {
      const other = pair.other(body);
      if (pair.size === 0 || other.motion !== 'dynamic' || (lifts.get(other) ?? 0) >= lift)
        continue;
      if (heightOf(other) - heightOf(body) < body.solid!.innerRadius) continue;
      lifts.set(other, lift);
      rising.push(other);
    }
  }
  return { lifts, up };
}

/** Cell `i` has the samples `i` and `i + 1`. */
function touches(samples: GridRange, cells: GridRange): boolean {
  return [0, 1].every(
    (side) => samples.min[side] <= cells.max[side] + 1 && samples.max[side] >= cells.min[side],
  );
}
