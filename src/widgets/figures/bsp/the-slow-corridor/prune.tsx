import { Culler, type CullStep } from 'halfspace/bsp';
import type { Vec2 } from 'halfspace/math';
import { useMemo } from 'preact/hooks';
import { figure, Label, Polygon, Readout, Scrubber, Value, type Tone } from '../../../kit/index.ts';
import { frustumAt } from '../shared/flat-frustum.ts';
import { flat, lift, outlineOf } from '../shared/map-text.ts';
import { Areas, PlanStage, within } from '../shared/plan-marks.tsx';
import { centreOf, planOf } from '../shared/plan.ts';
import { WARREN } from '../shared/sketches.ts';
import { Cone, Viewer } from './view-cone.tsx';

const VERDICTS: Record<CullStep['verdict'], [Tone, string]> = {
  entered: ['blue', 'may be in view, so look at its children'],
  hidden: ['grey', 'holds nothing of the PVS: skip it all'],
  outside: ['red', 'is out of the frustum: skip it all'],
  drawn: ['green', 'passes both tests: draw it'],
};

export default figure({
  description:
    'The culler has gone down the tree. Large grey areas were skipped because they hold nothing of the PVS, red ones because they are out of the frustum, and the green leaves are numbered in the order in which they were drawn.',
  state: { eye: [176, 36] as Vec2, heading: 0.1, step: 999 },
  draw({ state: { eye, heading, step }, bind }) {
    const plan = planOf(WARREN, 'full');
    const { nodes, leaves } = plan.level;
    const culler = useMemo(() => new Culler(plan.level), []);
    const steps: CullStep[] = [];
    culler.cull(lift(eye), frustumAt(lift(eye), heading), {
      observer: (each) => each.child !== -1 && steps.push(each),
    });
    const done = steps.slice(0, step + 1);
    const { child, verdict } = done.at(-1)!;
    const { min, max } = (child < 0 ? leaves[~child] : nodes[child]).bounds;
    const outlines = (wanted: CullStep['verdict']) =>
      plan.patches
        .filter((patch) =>
          done.some((each) => each.verdict === wanted && each.child === patch.child),
        )
        .map(({ outline }) => outline);
    const [tone, words] = VERDICTS[verdict];
    const tints = (['hidden', 'outside', 'drawn'] as const).map((each) => (
      <Areas outlines={outlines(each)} tone={VERDICTS[each][0]} width={0} name={each} />
    ));
    return (
      <>
        <PlanStage plan={plan} plain height={380} under={tints}>
          <Polygon
            points={outlineOf([...flat(min), ...flat(max)])}
            tone={tone}
            width={3}
            fill={0}
          />
          {done
            .filter((each) => each.verdict === 'drawn')
            .map((each, index) => (
              <Label at={centreOf(plan.leaves.get(~each.child)!)} tone="green">
                {index + 1}
              </Label>
            ))}
          <Cone eye={eye} heading={heading} />
          <Viewer eye={bind('eye')} heading={bind('heading')} constrain={within(WARREN.bounds)} />
        </PlanStage>
        <Readout>
          <Value tone={tone}>{child < 0 ? `Leaf ${~child}` : `Node ${child}`}</Value> {words}.
        </Readout>
        <Scrubber steps={steps.length} secondsPerStep={0.6} {...bind('step')} />
      </>
    );
  },
});
