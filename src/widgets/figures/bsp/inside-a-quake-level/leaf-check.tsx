import { leafAt } from 'halfspace/bsp';
import type { Vec2 } from 'halfspace/math';
import { figure, fixed, Handle, Label, Readout, Value } from '../../../kit/index.ts';
import { lift } from '../shared/map-text.ts';
import { Leaves, PlanStage, within } from '../shared/plan-marks.tsx';
import { centreOf, planOf } from '../shared/plan.ts';
import { FLAT } from '../shared/sketches.ts';

export default figure({
  description:
    'A point in a plan of numbered leaves, with its leaf tinted. After a check, the leaf that your function names is outlined.',
  state: { point: [120, 72] as Vec2, answer: undefined as number | undefined },
  draw({ state: { point, answer }, bind }) {
    const plan = planOf(FLAT);
    const leaf = leafAt(plan.level, lift(point));
    const tone = answer === leaf ? 'green' : 'red';
    return (
      <>
        <PlanStage
          plan={plan}
          height={300}
          under={<Leaves plan={plan} leaves={[leaf]} tone="green" />}
        >
          {answer !== undefined && (
            <Leaves plan={plan} leaves={[answer]} tone={tone} fill={0} width={3} dashed />
          )}
          {[...plan.leaves].map(([number, outline]) => (
            <Label at={centreOf(outline)} tone="grey">
              {number}
            </Label>
          ))}
          <Handle label="The point" {...bind('point')} constrain={within(FLAT.bounds, 0, 4)} />
        </PlanStage>
        <Readout>
          ({point.join(', ')}) is in <Value tone="green">leaf {leaf}</Value>.{' '}
          {answer !== undefined && (
            <>
              You say <Value tone={tone}>{fixed(answer, 0)}</Value>.
            </>
          )}
        </Readout>
      </>
    );
  },
});
