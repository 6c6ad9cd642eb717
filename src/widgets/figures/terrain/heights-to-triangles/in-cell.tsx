import { heightAt, heightfield } from 'halfspace/collision';
import { v2, type Vec2 } from 'halfspace/math';
import {
  Arrow,
  between,
  Dot,
  figure,
  fixed,
  Handle,
  Label,
  Line,
  Panels,
  Polygon,
  Readout,
  Stage,
  Value,
} from '../../../kit/index.ts';
import { onPage, upTo } from '../shared/grid-view.tsx';

const HEIGHTS = [0.8, 0.2, 0.1, 0.9];
const CELL = heightfield({ width: 2, length: 2, heights: HEIGHTS });
const CORNERS: Vec2[] = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];

const surface = (s: number, t: number) => heightAt(CELL, s - 0.5, t - 0.5)!;
/** The smooth blend of all four corners, which is not the surface that bodies touch. */
const bilinear = (s: number, t: number) =>
  v2.dot(v2.lerp([HEIGHTS[0], HEIGHTS[1]], [HEIGHTS[2], HEIGHTS[3]], t), [1 - s, s]);

export default figure({
  description:
    'A point in one cell, seen from above, and a slice through the cell at that point. The true ground is two straight slopes. A smooth blend of the four corners floats well above them.',
  state: { point: [0.35, -0.45] as Vec2 },
  draw({ state: { point }, bind }) {
    const [s, t] = onPage(point);
    const near = s + t <= 1;
    const corner: Vec2 = near ? [0, 0] : [1, -1];
    const slice = [0, 1 - t, 1].map((along): Vec2 => [along, surface(along, t)]);
    const blend = upTo(2).map((along): Vec2 => [along, bilinear(along, t)]);
    return (
      <>
        <Panels shares={[1, 1]}>
          <Stage x={[-0.35, 1.35]} y={[-1.17, 0.17]}>
            <Polygon
              points={CORNERS.slice(0, 3).map(onPage)}
              tone="blue"
              fill={near ? 0.28 : 0.06}
              width={1}
            />
            <Polygon
              points={CORNERS.slice(1).map(onPage)}
              tone="blue"
              fill={near ? 0.06 : 0.28}
              width={1}
            />
            <Line
              points={[
                [1, 0],
                [0, -1],
              ]}
              tone="purple"
              width={2.5}
              name="diagonal"
            />
            <Line
              points={[
                [0, -t],
                [1, -t],
              ]}
              width={1}
              dashed
            />
            <Arrow from={corner} to={[s, corner[1]]} tone="orange" width={2.5} />
            <Arrow from={[s, corner[1]]} to={point} tone="orange" width={2.5} />
            <Label
              at={[(s + corner[0]) / 2, corner[1]]}
              offset={[0, near ? -14 : 14]}
              tone="orange"
            >
              {near ? 's' : '1 − s'}
            </Label>
            <Label at={[s, (corner[1] - t) / 2]} offset={[near ? 11 : -24, 0]} tone="orange">
              {near ? 't' : '1 − t'}
            </Label>
            {CORNERS.map(([i, j], index) => (
              <Label
                at={onPage([i, j])}
                offset={[i ? 16 : -16, j ? -15 : 15]}
                tone="blue"
              >{`h${'₀₁'[i]}${'₀₁'[j]} = ${HEIGHTS[index]}`}</Label>
            ))}
            <Handle
              label="The point"
              tone="orange"
              constrain={between<Vec2>([0, -1], [1, 0])}
              {...bind('point')}
            />
          </Stage>
          <Stage x={[-0.35, 1.35]} y={[-0.17, 1.17]}>
            <Label at={[0.5, 1.06]}>The slice along the dashed line</Label>
            <Polygon points={[[0, 0], ...slice, [1, 0]]} tone="blue" fill={0.14} width={0} />
            <Line points={slice} tone="blue" width={2.5} name="ground" />
            <Line points={blend} tone="red" dashed name="blend" />
            <Label at={[0.5, bilinear(0.5, t)]} offset={[0, 22]} tone="red">
              smooth blend
            </Label>
            <Dot at={[s, bilinear(s, t)]} tone="red" size={5} hollow />
            <Dot at={[s, surface(s, t)]} tone="orange" size={6} />
          </Stage>
        </Panels>
        <Readout>
          s = {fixed(s)} and t = {fixed(t)}, which add up to {near ? 'no more' : 'more'} than 1. The
          ground is at <Value tone="blue">{fixed(surface(s, t))}</Value>; the blend says{' '}
          <Value tone="red" name="blend">
            {fixed(bilinear(s, t))}
          </Value>
          .
        </Readout>
      </>
    );
  },
});
