import type { Vec2 } from 'halfspace/math';
import { Dot, figure, Label, Polygon, Readout, Slider, Stage, Value } from '../../../kit/index.ts';
import { outline } from '../shared/flat.ts';

const WALL = outline(0, 0, 3, 0, 3, 1.6, 0, 1.6);
const ROOF = outline(-0.4, 2.1, 3.4, 2.1, 1.5, 3.3);
const ALL = [...WALL, ...ROOF];
const OUTWARDS = outline(-1, -1, 1, -1, 1, 0, -1, 0, -1, 0.5, 1, 0.5, 0, 1);

export default figure({
  description:
    'The vertices of a wall and a roof are put in one list. The roof’s indices still count from 0, so it is drawn on the wall’s vertices.',
  state: { base: 0 },
  draw({ state: { base }, bind }) {
    const indices = [0, 1, 2].map((index) => index + base);
    const tone = base === WALL.length ? 'green' : 'red';
    return (
      <>
        <Stage x={[-1.3, 4.3]} y={[-0.55, 3.85]} height={270}>
          <Polygon points={WALL} tone="blue" />
          <Polygon points={ROOF} fill={0} width={1} dashed />
          <Polygon points={indices.map((index) => ALL[index])} tone={tone} fill={0.4} />
          {ALL.map((point, at) => (
            <>
              <Dot at={point} tone={at < WALL.length ? 'blue' : 'orange'} size={5} />
              <Label
                at={point}
                offset={OUTWARDS[at].map((part) => 15 * part) as Vec2}
                tone={at < WALL.length ? 'blue' : 'orange'}
              >
                {at}
              </Label>
            </>
          ))}
        </Stage>
        <Readout>
          The roof’s own indices are 0, 1, 2. In the combined list it is drawn with{' '}
          <Value tone={tone}>{indices.join(', ')}</Value>.
        </Readout>
        <Slider label="Add" min={0} max={WALL.length} {...bind('base')} />
      </>
    );
  },
});
