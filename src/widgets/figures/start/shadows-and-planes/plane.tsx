import { signedDistance, v2, type Vec2 } from 'halfspace/math';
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
  Readout,
  Stage,
  Value,
} from '../../../kit/index.ts';
import { Ruler } from './ruler.tsx';

export default figure({
  description:
    'A wall crosses the ruler at right angles, at the mark d. The distance from the point p to the wall is the same as the distance from its shadow to that mark.',
  state: { point: [2.7, 2.2] as Vec2, angle: 0.26, distance: 1.5 },
  draw({ state: { point, angle, distance }, set, bind }) {
    const n = direction(angle);
    const wall = { normal: n, distance };
    const ahead = signedDistance(wall, point);
    const along = v2.dot(point, n);
    const shadow = v2.scale(n, along);
    const mark = v2.scale(n, distance);
    const foot = v2.addScaled(point, n, -ahead);
    const onWall = (side: number) => v2.addScaled(mark, v2.perpendicular(n), side);
    return (
      <>
        <Stage x={[-2.4, 4.2]} y={[-1.6, 3]} height={380}>
          <HalfSpace plane={wall} tone="ink" width={2.5} fill={0.07} name="walls" />
          <Ruler axis={n} />
          <Label at={onWall(-1.3)} offset={v2.scale(n, -38)} tone="grey">
            behind
          </Label>
          <Label at={onWall(-1.3)} offset={v2.scale(n, 38)} tone="grey">
            in front
          </Label>
          <Line points={[point, shadow]} tone="green" dashed name="shadow" />
          <Line points={[mark, shadow]} tone="blue" width={9} faint name="signed" />
          <Line points={[foot, point]} tone="blue" width={3} name="signed" />
          <Dot at={shadow} tone="green" size={6} name="shadow" />
          <Dot at={mark} tone="ink" />
          <Label at={onWall(0.25)} offset={v2.scale(n, 12)} symbol>
            d
          </Label>
          <Label
            at={v2.lerp(foot, point, 0.5)}
            offset={[0, Math.abs(ahead) < 0.6 ? 26 : 16]}
            tone="blue"
          >
            {fixed(ahead)}
          </Label>
          <Arrow from={[0, 0]} to={v2.scale(n, 0.86)} tone="purple" width={3} name="n" />
          <Label
            at={v2.addScaled(v2.scale(n, 0.5), v2.perpendicular(n), 0.25)}
            tone="purple"
            symbol
          >
            n
          </Label>
          <Label at={point} offset={[22, 10]} tone="orange" symbol>
            p
          </Label>
          <Dial
            label="The normal n"
            centre={[0, 0]}
            radius={1}
            tone="purple"
            name="n"
            {...bind('angle')}
          />
          <Handle
            label="The wall"
            name="walls"
            value={onWall(-0.7)}
            onChange={(to) => set({ distance: v2.dot(to, n) })}
          />
          <Handle label="The point p" tone="orange" name="p" {...bind('point')} />
        </Stage>
        <Readout>
          The shadow is at{' '}
          <Value tone="green" name="shadow">
            {fixed(along)}
          </Value>{' '}
          and the wall at <Value name="walls">{fixed(distance)}</Value>. The difference is{' '}
          <Value tone="blue" name="signed">
            {fixed(ahead)}
          </Value>
          : the point is {Math.abs(ahead) < 0.005 ? 'on' : ahead > 0 ? 'in front of' : 'behind'} the
          wall.
        </Readout>
      </>
    );
  },
});
