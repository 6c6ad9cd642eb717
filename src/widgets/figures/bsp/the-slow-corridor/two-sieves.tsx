import { Culler } from 'halfspace/bsp';
import type { Vec2 } from 'halfspace/math';
import { useMemo } from 'preact/hooks';
import { figure, Readout, Toggle, Value } from '../../../kit/index.ts';
import { frustumAt } from '../shared/flat-frustum.ts';
import { lift } from '../shared/map-text.ts';
import { Leaves, PlanStage, within } from '../shared/plan-marks.tsx';
import { planOf } from '../shared/plan.ts';
import { WARREN } from '../shared/sketches.ts';
import { Cone, Viewer } from './view-cone.tsx';

export default figure({
  description:
    'An eye in the twelve rooms looks to the right. With the frustum alone, every leaf in a widening wedge is drawn, through all the walls.',
  state: { eye: [220, 64] as Vec2, heading: 0.15, usePvs: false, useFrustum: true },
  draw({ state: { eye, heading, usePvs, useFrustum }, bind }) {
    const plan = planOf(WARREN, 'full');
    const culler = useMemo(() => new Culler(plan.level), []);
    const { leaves, faces } = culler.cull(
      usePvs ? lift(eye) : null,
      useFrustum ? frustumAt(lift(eye), heading) : [],
    );
    return (
      <>
        <PlanStage
          plan={plan}
          plain
          height={380}
          under={<Leaves plan={plan} leaves={[...leaves]} tone="green" fill={0.3} name="drawn" />}
        >
          {useFrustum && <Cone eye={eye} heading={heading} />}
          <Viewer eye={bind('eye')} heading={bind('heading')} constrain={within(WARREN.bounds)} />
        </PlanStage>
        <Readout>
          <Value tone="green" name="drawn">
            {leaves.length} of {plan.leaves.size} leaves
          </Value>{' '}
          are drawn, with {faces.length} faces.
        </Readout>
        <Toggle label="Frustum" {...bind('useFrustum')} />
        <Toggle label="PVS" {...bind('usePvs')} />
      </>
    );
  },
});
