import { v3, type Vec2 } from 'halfspace/math';
import type { Motion } from 'halfspace/physics';
import { Arrow, figure, fixed, Handle, Label, Line, Readout, Value } from '../../../kit/index.ts';
import { GrownWalls, PlayerBox } from '../shared/bodies.tsx';
import { whereFree } from './free-place.ts';
import { glide, onPlan } from './gliding.ts';
import { PlanStage } from '../shared/plan-marks.tsx';
import { planOf } from '../shared/plan.ts';
import { YARD } from '../shared/sketches.ts';

export default figure({
  description:
    'A move slides along the walls of a room. After a check, the place where your function leaves the player is drawn too.',
  state: {
    from: [241, 203] as Vec2,
    to: [420, 260] as Vec2,
    answer: undefined as Motion | undefined,
  },
  draw({ state: { from, to, answer }, bind }) {
    const plan = planOf(YARD);
    const { motion, legs } = glide(plan, from, to);
    const yours = answer?.position && answer.velocity ? answer : undefined;
    const words = ({ position, velocity }: Motion) =>
      `(${onPlan(position)
        .map((part) => fixed(part, 0))
        .join(', ')}) at ${fixed(v3.length(velocity), 1)} m/s`;
    const tone = yours && words(yours) === words(motion) ? 'ink' : 'red';
    return (
      <>
        <PlanStage plan={plan} plain under={<GrownWalls plan={plan} />}>
          <Line points={[from, to]} dashed width={1.5} />
          <PlayerBox plan={plan} at={onPlan(motion.position)} tone="green" />
          {legs.map((leg) => (
            <Arrow from={onPlan(leg.from)} to={onPlan(leg.end)} tone="green" width={3} />
          ))}
          {yours && (
            <PlayerBox plan={plan} at={onPlan(yours.position)} tone={tone} fill={0} dashed />
          )}
          {yours && (
            <Label at={onPlan(yours.position)} offset={[0, -30]} tone={tone}>
              yours
            </Label>
          )}
          <Handle label="The place that is wanted" {...bind('to')} />
          <Handle label="The start" constrain={whereFree(plan, from)} {...bind('from')} />
        </PlanStage>
        <Readout>
          The slide ends on <Value tone="green">{words(motion)}</Value>.{' '}
          {yours && (
            <>
              Yours ends on <Value tone={tone}>{words(yours)}</Value>.
            </>
          )}
        </Readout>
      </>
    );
  },
});
