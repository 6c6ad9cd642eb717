import { box, sat, triangle, type AxisTest } from 'halfspace/collision';
import { clamp, rotationAbout, v3, type Vec3 } from 'halfspace/math';
import {
  Arrow,
  between,
  figure,
  fixed,
  Handle,
  Label,
  Line,
  Panels,
  Readout,
  Stage,
  Value,
} from '../../../kit/index.ts';
import { Sheet, Solid, Stage3D } from '../../../kit/three/index.ts';
import { Rectangle } from '../shared/rectangle.tsx';

const GROUND = triangle([-2, 0, 1.3], [2, 0, 1.1], [0, 0, -1.8]);
const CRATE = box([0.7, 0.55, 0.6]);
const TILT = rotationAbout(v3.normalize([1, 0.3, 0.6]), 0.9);
const GROUPS = {
  'face-a': 'the triangle’s normal',
  'face-b': 'a face of the box',
  edges: 'edge × edge',
};
const HEADINGS = [
  { words: 'Normal', row: 0 },
  { words: 'Box faces', row: 1 },
  { words: 'Edge × edge', row: 4 },
];

export default figure({
  description:
    'A tilted crate lies beside the edge of a triangle. Thirteen bars show the gap on each axis. The first four all overlap, and only an axis made from two edges shows the gap.',
  state: { position: [2.1, 0.4, -1.05] as Vec3 },
  draw({ state: { position }, bind }) {
    const at = { position, rotation: TILT };
    const tests: AxisTest[] = [];
    const best = sat(GROUND, { position: [0, 0, 0] }, CRATE, at, {
      earlyExit: false,
      observer: (test) => test.skipped || tests.push(test),
    });
    const tone = best.overlapping ? 'red' : 'green';
    return (
      <>
        <Panels shares={[3, 2]}>
          <Stage3D
            radius={2.7}
            target={[0.6, 0.2, -0.3]}
            orbit={{ yaw: 0.6, pitch: 0.45 }}
            height={350}
          >
            <Sheet points={GROUND.vertices} tone="blue" fill={0.3} name="a" />
            <Solid shape={CRATE} at={at} tone="orange" name="b" />
            <Arrow
              from={position}
              to={v3.addScaled(position, best.normal, 1)}
              tone="purple"
              width={3}
              name="n"
            />
            <Handle
              label="The crate"
              tone="orange"
              constrain={between<Vec3>([-2.4, -1, -2], [2.6, 1.6, 2])}
              {...bind('position')}
            />
          </Stage3D>
          <Stage x={[-8, 5]} y={[-13, 1.8]} height={350}>
            <Label at={[-0.3, 1]} anchor="end" tone="red">
              overlap
            </Label>
            <Label at={[0.3, 1]} anchor="start" tone="green">
              gap
            </Label>
            {HEADINGS.map(({ words, row }) => (
              <>
                <Line
                  points={[
                    [-7.6, 0.5 - row],
                    [4.6, 0.5 - row],
                  ]}
                  width={0.6}
                  faint
                />
                <Label at={[-7.6, -row]} anchor="start" tone="grey">
                  {words}
                </Label>
              </>
            ))}
            {tests.map(({ gap }, row) => (
              <Rectangle
                of={{ min: [0, -row - 0.3], max: [clamp(2.5 * gap, -4, 4.6), -row + 0.3] }}
                tone={gap > 0 ? 'green' : 'red'}
                fill={gap === best.gap ? 0.9 : 0.3}
                width={gap === best.gap ? 2 : 0}
              />
            ))}
            <Line
              points={[
                [0, 0.5],
                [0, -12.5],
              ]}
              tone="ink"
              width={1}
            />
          </Stage>
        </Panels>
        <Readout>
          The best{' '}
          <Value tone="purple" name="n">
            axis
          </Value>{' '}
          is {GROUPS[best.source as keyof typeof GROUPS]}, with{' '}
          <Value tone={tone}>
            {best.overlapping ? 'an overlap' : 'a gap'} of {fixed(Math.abs(best.gap))}
          </Value>
          .
        </Readout>
      </>
    );
  },
});
