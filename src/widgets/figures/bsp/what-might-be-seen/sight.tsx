import { leafAt, trace, visibleLeaves } from 'halfspace/bsp';
import { v2, type Vec2 } from 'halfspace/math';
import { direction, figure, Handle, Polygon, Readout, Value } from '../../../kit/index.ts';
import { flat, lift } from '../shared/map-text.ts';
import { Leaves, PlanStage, within } from '../shared/plan-marks.tsx';
import { planOf } from '../shared/plan.ts';
import { WARREN } from '../shared/sketches.ts';

const RAYS = 540;

export default figure({
  description:
    'An eye stands in one of twelve rooms. What it really sees is lit in gold. A few more leaves are tinted blue, and most of the plan is left blank.',
  state: { eye: [200, 70] as Vec2 },
  draw({ state: { eye }, bind }) {
    const plan = planOf(WARREN, 'full');
    const leaf = leafAt(plan.level, lift(eye));
    const pvs = visibleLeaves(plan.level, leaf);
    const lit = Array.from({ length: RAYS }, (_, ray) => {
      const far = v2.addScaled(eye, direction((2 * Math.PI * ray) / RAYS), 1000);
      return flat(trace(plan.level, lift(eye), lift(far)).end);
    });
    return (
      <>
        <PlanStage
          plan={plan}
          plain
          height={420}
          under={
            <>
              <Leaves plan={plan} leaves={pvs} tone="blue" name="pvs" />
              <Polygon points={lit} tone="gold" fill={0.6} width={0} opaque name="seen" />
            </>
          }
        >
          <Leaves plan={plan} leaves={[leaf]} tone="blue" fill={0} width={2.5} />
          <Handle label="The eye" {...bind('eye')} constrain={within(WARREN.bounds)} />
        </PlanStage>
        <Readout>
          {leaf === 0
            ? 'Inside a wall there is no list, so the safe answer is '
            : `From somewhere in leaf ${leaf} you might see `}
          <Value tone="blue" name="pvs">
            {pvs.length} of the {plan.leaves.size} leaves
          </Value>
          .
        </Readout>
      </>
    );
  },
});
