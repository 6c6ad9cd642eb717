import { boxInFrustum, planeThrough, signedDistance, v2, type Vec2 } from 'halfspace/math';
import {
  Arrow,
  Dial,
  direction,
  Dot,
  figure,
  fixed,
  HalfSpace,
  Handle,
  Label,
  Line,
  Polygon,
  Readout,
  Stage,
  Value,
} from '../../../kit/index.ts';
import { lift, outlineOf, type Rect } from '../shared/map-text.ts';
import { within } from '../shared/plan-marks.tsx';

/** Keeps all four corners of the box on the stage. */
const CENTRES: Rect = [-2.8, -1.7, 2.8, 1.7];

export default figure({
  description:
    'A box lies behind a plane. Its corner that is farthest along the plane’s normal is marked, and even that corner is behind.',
  state: { centre: [-2.4, -0.6] as Vec2, angle: 0.5 },
  draw({ state: { centre, angle }, bind }) {
    const normal = direction(angle);
    const plane = planeThrough<Vec2>([0, 0], normal);
    const [min, max] = [-1, 1].map((side) => v2.addScaled(centre, [1.1, 0.7], side));
    const corners = outlineOf([...min, ...max]);
    const [best] = corners.toSorted((a, b) => v2.dot(b, normal) - v2.dot(a, normal));
    const distance = signedDistance(plane, best);
    const isKept = boxInFrustum([planeThrough([0, 0, 0], lift(normal))], {
      min: lift(min),
      max: lift(max),
    });
    const tone = isKept ? 'green' : 'red';
    return (
      <>
        <Stage x={[-4, 4]} y={[-2.5, 2.5]} height={300}>
          <HalfSpace
            plane={planeThrough<Vec2>([0, 0], v2.scale(normal, -1))}
            tone="purple"
            name="frustum"
            fill={0.08}
          />
          <Polygon points={corners} tone={tone} dashed={!isKept} />
          <Line points={[best, v2.addScaled(best, normal, -distance)]} tone="orange" dashed />
          <Dot at={best} tone="orange" size={6} name="corner" />
          <Arrow from={[0, 0]} to={v2.scale(normal, 1.35)} tone="purple" />
          <Label at={v2.scale(normal, 2.4)} tone="purple">
            in view
          </Label>
          <Handle label="The box" tone={tone} constrain={within(CENTRES, 0)} {...bind('centre')} />
          <Dial label="The normal" tone="purple" centre={[0, 0]} radius={1.5} {...bind('angle')} />
        </Stage>
        <Readout>
          The normal is ({fixed(normal[0])}, {fixed(normal[1])}), so the{' '}
          <Value tone="orange" name="corner">
            best corner
          </Value>{' '}
          has the {best[0] === max[0] ? 'greatest' : 'least'} x and the{' '}
          {best[1] === max[1] ? 'greatest' : 'least'} y. Its distance is {fixed(distance)}:{' '}
          <Value tone={tone}>{isKept ? 'keep' : 'cull'} the box</Value>.
        </Readout>
      </>
    );
  },
});
