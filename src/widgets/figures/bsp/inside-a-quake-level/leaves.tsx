import { leafAt } from 'halfspace/bsp';
import { v2, type Vec2 } from 'halfspace/math';
import { figure, Handle, Label, Readout, Strokes, Value } from '../../../kit/index.ts';
import { lift } from '../shared/map-text.ts';
import { Leaves, PlanStage, within } from '../shared/plan-marks.tsx';
import { centreOf, faceLines, planOf, portalsOf } from '../shared/plan.ts';
import { FLAT } from '../shared/sketches.ts';

export default figure({
  description:
    'A plan of two rooms is divided into numbered convex leaves. The leaf that holds the point is tinted, its faces are thick lines, and its portals are dashed.',
  state: { point: [232, 204] as Vec2 },
  draw({ state: { point }, bind }) {
    const plan = planOf(FLAT);
    const leaf = leafAt(plan.level, lift(point));
    const { faces } = plan.level.leaves[leaf];
    const portals = portalsOf(plan, leaf);
    return (
      <>
        <PlanStage
          plan={plan}
          under={<Leaves plan={plan} leaves={[leaf]} tone="blue" name="leaf" />}
        >
          <Strokes lines={faceLines(plan, faces)} tone="orange" width={5} name="face" />
          <Strokes
            lines={portals.map(({ ends }) => ends)}
            tone="green"
            width={3}
            dashed
            name="portal"
          />
          {[...plan.leaves].map(([number, outline]) => (
            <Label
              at={centreOf(outline)}
              offset={[0, v2.distance(centreOf(outline), point) < 14 ? 22 : 0]}
              tone={number === leaf ? 'blue' : 'grey'}
            >
              {number}
            </Label>
          ))}
          <Handle label="The point" {...bind('point')} constrain={within(FLAT.bounds)} />
        </PlanStage>
        <Readout>
          {leaf === 0 ? (
            'The point is in leaf 0, which stands for everything solid. It has no faces.'
          ) : (
            <>
              <Value tone="blue" name="leaf">
                Leaf {leaf}
              </Value>{' '}
              lists{' '}
              <Value tone="orange" name="face">
                {faces.length} faces
              </Value>
              , counting floor and ceiling. It has{' '}
              <Value tone="green" name="portal">
                {portals.length === 1 ? 'a portal to leaf' : 'portals to leaves'}
              </Value>{' '}
              {portals
                .map((portal) => portal.leaf)
                .sort((a, b) => a - b)
                .join(', ')}
              .
            </>
          )}
        </Readout>
      </>
    );
  },
});
