import { clipSegment, type Segment2d } from 'halfspace/collision';
import { v2, type Plane, type Vec2 } from 'halfspace/math';
import {
  Arrow,
  coordinates,
  figure,
  HalfSpace,
  Handle,
  Label,
  Line,
  Readout,
  Stage,
  Value,
} from '../../../kit/index.ts';

const words = (part: Segment2d | null) => (part ? part.map(coordinates).join(' to ') : 'nothing');

export default figure({
  description:
    'A segment crosses a line, and the part that lies behind the line is kept. After a check, the part that your function keeps is drawn over the right one.',
  state: {
    segment: [
      [-2, -1],
      [2.5, 1.5],
    ] as Segment2d,
    plane: { normal: [0.96, -0.28], distance: 0.5 } as Plane<Vec2>,
    answer: undefined as Segment2d | null | undefined,
  },
  draw({ state: { segment, plane, answer }, set }) {
    const right = clipSegment(segment, plane);
    const foot = v2.addScaled(
      v2.scale(plane.normal, plane.distance),
      v2.perpendicular(plane.normal),
      -1.5,
    );
    const tone = answer !== undefined && words(answer) === words(right) ? 'ink' : 'red';
    return (
      <>
        <Stage x={[-3.4, 3.4]} y={[-2.7, 2.7]} height={320} grid={1}>
          <HalfSpace plane={plane} tone="purple" fill={0.1} />
          <Arrow from={foot} to={v2.addScaled(foot, plane.normal, 0.7)} tone="purple" />
          <Line points={segment} tone="green" dashed />
          {right && <Line points={right} tone="green" width={12} faint />}
          {answer && <Arrow from={answer[0]} to={answer[1]} tone={tone} width={2.5} />}
          {answer && (
            <Label at={v2.lerp(answer[0], answer[1], 0.5)} offset={[0, -22]} tone={tone}>
              yours
            </Label>
          )}
          {['from', 'to'].map((name, end) => (
            <>
              <Label at={segment[end]} offset={[0, 24]} tone="green">
                {name}
              </Label>
              <Handle
                label={`The end “${name}”`}
                tone="green"
                value={segment[end]}
                onChange={(to) => set({ segment: segment.with(end, to) as Segment2d })}
              />
            </>
          ))}
        </Stage>
        <Readout>
          The clip leaves <Value tone="green">{words(right)}</Value>.{' '}
          {answer !== undefined && (
            <>
              Yours leaves <Value tone={tone}>{words(answer)}</Value>.
            </>
          )}
        </Readout>
      </>
    );
  },
});
