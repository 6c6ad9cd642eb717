import { boundingBox, boundingSphere, overlaps, spheresOverlap } from 'halfspace/collision';
import { aabbsOverlap } from 'halfspace/math';
import { Choice, Circle, figure, Polygon, Readout, Stage, Value } from '../../../kit/index.ts';
import { Body, BodyHandles, pose, TONE_OF } from '../shared/bodies.tsx';
import { cornersOf, fromAbove, outlineOf, plank } from './scatter.ts';

const BOTH = ['a', 'b'] as const;

const Verdict = ({ passes }: { passes: boolean }) =>
  passes ? <Value tone="red">overlap</Value> : <Value tone="green">are apart</Value>;

export default figure({
  description:
    'Two planks lie side by side, each inside its bounding circle and its bounding box. The circles overlap, though the boxes and the planks do not.',
  state: {
    a: pose(-0.7, 0.5, 0.12),
    b: pose(0.7, -0.55, 0.05),
    shown: 'both' as 'spheres' | 'boxes' | 'both',
  },
  draw({ state, bind }) {
    const [a, b] = BOTH.map((which) => {
      const body = plank(state[which].at, state[which].angle, 1.25, 0.24);
      return {
        which,
        body,
        ball: boundingSphere(body.shape, body),
        aabb: boundingBox(body.shape, body),
      };
    });
    return (
      <>
        <Stage x={[-2.9, 2.9]} y={[-2.1, 2.1]} height={350}>
          {[a, b].map(({ which, ball, aabb }) => {
            const look = { tone: TONE_OF[which], fill: 0.09, width: 1.5, dashed: true };
            return (
              <>
                {state.shown !== 'boxes' && (
                  <Circle at={fromAbove(ball.centre)} radius={ball.radius} {...look} />
                )}
                {state.shown !== 'spheres' && <Polygon points={cornersOf(aabb)} {...look} />}
              </>
            );
          })}
          {[a, b].map(({ which, body }) => (
            <Body which={which} corners={outlineOf(body)} {...bind(which)} />
          ))}
          {BOTH.map((which) => (
            <BodyHandles which={which} arm={1.55} {...bind(which)} />
          ))}
        </Stage>
        <Readout>
          The spheres <Verdict passes={spheresOverlap(a.ball, b.ball)} />. The boxes{' '}
          <Verdict passes={aabbsOverlap(a.aabb, b.aabb)} />. The planks{' '}
          <Verdict passes={overlaps(a.body.shape, a.body, b.body.shape, b.body)} />.
        </Readout>
        <Choice
          label="Bounds shown"
          options={{ spheres: 'Spheres', boxes: 'Boxes', both: 'Both' }}
          {...bind('shown')}
        />
      </>
    );
  },
});
