import { AabbTree } from 'halfspace/collision';
import { seededRandom, v2, type Vec2 } from 'halfspace/math';
import {
  between,
  direction,
  figure,
  fixed,
  Handle,
  Readout,
  Stage,
  Strokes,
  Value,
} from '../../../kit/index.ts';
import { boxAbout } from '../shared/boxes.ts';
import { Rectangle } from '../shared/rectangle.tsx';

const REACH = 4;
const COUNT = 200;
const random = seededRandom(3);
/** Chords of a circle, spread evenly in their distance from the middle and at random in angle. */
const LINES = Array.from({ length: COUNT }, (_, index) => {
  const along = direction(2 * Math.PI * random());
  const offset = (REACH * (index + 0.5)) / COUNT;
  const middle = v2.scale(v2.perpendicular(along), offset);
  const ends = [-1, 1].map((side) => v2.addScaled(middle, along, side * 2 * REACH));
  return { along, ends };
});

export default figure({
  description:
    'Two hundred random lines cross a long, thin box. It has almost no area, yet many lines hit it, in proportion to its perimeter.',
  state: { corner: [2.2, 0.2] as Vec2 },
  draw({ state: { corner }, bind }) {
    const box = boxAbout([0, 0], corner);
    const tree = new AabbTree([box]);
    const hits = LINES.filter(
      ({ ends, along }) => tree.raycast([...ends[0], 0], [...along, 0]).length > 0,
    );
    return (
      <>
        <Stage x={[-3.4, 3.4]} y={[-2.3, 2.3]} height={280}>
          <Strokes lines={LINES.map(({ ends }) => ends)} width={0.5} faint />
          <Strokes lines={hits.map(({ ends }) => ends)} tone="green" width={0.8} />
          <Rectangle of={box} tone="orange" fill={0.35} width={2.5} opaque />
          <Handle
            label="The corner of the box"
            tone="orange"
            constrain={between<Vec2>([0.02, 0.02], [3.1, 2])}
            {...bind('corner')}
          />
        </Stage>
        <Readout>
          Area {fixed(4 * corner[0] * corner[1], 1)}, perimeter{' '}
          <Value tone="orange">{fixed(4 * (corner[0] + corner[1]), 1)}</Value>. Of {COUNT} lines,{' '}
          <Value tone="green">{hits.length} hit</Value>:{' '}
          {fixed(hits.length / (4 * (corner[0] + corner[1])), 1)} for each metre of perimeter.
        </Readout>
      </>
    );
  },
});
