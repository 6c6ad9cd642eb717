import { sat2d, type AxisTest2d } from 'halfspace/collision';
import { v2 } from 'halfspace/math';
import {
  Arrow,
  Choice,
  figure,
  Label,
  Line,
  Readout,
  Scrubber,
  Stage,
} from '../../../kit/index.ts';
import {
  Body,
  BodyHandles,
  edgeOf,
  PENTAGON,
  placed,
  pose,
  rectangle,
  TRIANGLE,
} from '../shared/bodies.tsx';
import { GapWords, Lighting } from '../shared/lighting.tsx';

const PAIRS = { odd: [PENTAGON, TRIANGLE], boxes: [rectangle(1, 0.7), rectangle(0.9, 0.55)] };

export default figure({
  description:
    'The test tries the normal of each edge in turn. A cross marks each edge whose axis showed no gap, until one axis shows a gap and the test stops.',
  state: {
    a: pose(-0.9, -0.45),
    b: pose(1.05, 0.65, 0.3),
    pair: 'odd' as keyof typeof PAIRS,
    step: 2,
  },
  draw({ state, bind }) {
    const shapes = {
      a: placed(PAIRS[state.pair][0], state.a),
      b: placed(PAIRS[state.pair][1], state.b),
    };
    const tests: AxisTest2d[] = [];
    const { overlapping } = sat2d(shapes.a, shapes.b, { observer: (test) => tests.push(test) });
    const step = Math.min(state.step, tests.length - 1);
    const { axis, gap } = tests[step];
    const ends = ({ owner, edge }: AxisTest2d) => edgeOf(shapes[owner], edge);
    const middle = (test: AxisTest2d) => v2.lerp(...ends(test), 0.5);
    const edges = shapes.a.length + shapes.b.length;
    return (
      <>
        <Stage x={[-3.4, 3.4]} y={[-3.1, 3.1]} height={420}>
          <Lighting {...shapes} axis={axis} offset={axis[0] > 0 ? -2.1 : 2.1} />
          <Body which="a" corners={shapes.a} within={1.3} {...bind('a')} />
          <Body which="b" corners={shapes.b} within={1.3} {...bind('b')} />
          {tests.slice(0, step).map((test) => (
            <Label at={middle(test)} offset={v2.scale(test.axis, 13)} tone="red" symbol>
              ×
            </Label>
          ))}
          <Line points={ends(tests[step])} tone="purple" width={5} name="n" />
          <Arrow
            from={middle(tests[step])}
            to={v2.addScaled(middle(tests[step]), axis, 0.6)}
            tone="purple"
            name="n"
          />
          <BodyHandles which="b" arm={1.25} within={1.3} {...bind('b')} />
          <BodyHandles which="a" within={1.3} {...bind('a')} />
        </Stage>
        <Readout>
          Axis {step + 1} shows <GapWords gap={gap} />.{' '}
          {step < tests.length - 1
            ? 'Try the next.'
            : overlapping
              ? `That was the last of ${tests.length} axes from ${edges} edges, so the shapes overlap.`
              : 'The shapes are apart: stop here.'}
        </Readout>
        <Scrubber noun="Axis" steps={tests.length} {...bind('step')} />
        <Choice
          label="Shapes"
          options={{ odd: 'Polygons', boxes: 'Rectangles' }}
          {...bind('pair')}
        />
      </>
    );
  },
});
