import { m4, v2, type Vec2 } from 'halfspace/math';
import {
  Choice,
  Dot,
  figure,
  fixed,
  Label,
  Polygon,
  Readout,
  Slider,
  Stage,
  Value,
} from '../../../kit/index.ts';
import { carry, carryAll, DEGREE, flatMatrix, outline } from '../shared/flat.ts';

const HOUSE = outline(-0.4, -0.4, 0.4, -0.4, 0.4, 0.2, 0, 0.6, -0.4, 0.2);
const POSITION: Vec2 = [2.6, 0];
const ORDERS = { srt: 'Scale, turn, move', str: 'Scale, move, turn', rst: 'Turn, scale, move' };
const DONE = { s: 'scaled', r: 'turned', t: 'moved' };

export default figure({
  description:
    'A house is stretched, turned and moved, and its outline is shown after each step. The order of the steps can be changed.',
  state: { order: 'str' as keyof typeof ORDERS, angle: 35 },
  draw({ state: { order, angle }, bind }) {
    const matrices = {
      s: flatMatrix([0, 0], 0, [2, 1]),
      r: flatMatrix([0, 0], angle * DEGREE),
      t: flatMatrix(POSITION),
    };
    const steps = [...order] as (keyof typeof DONE)[];
    const after = (count: number) =>
      m4.multiply(
        ...steps
          .slice(0, count)
          .reverse()
          .map((step) => matrices[step]),
      );
    const whole = after(3);
    const [x, y] = [0, 4].map((at) => v2.normalize([whole[at], whole[at + 1]]));
    const corner = Math.acos(v2.dot(x, y)) / DEGREE;
    const miss = v2.distance(carry(whole), POSITION);
    const tone = miss < 0.005 && Math.abs(corner - 90) < 0.5 ? 'green' : 'red';
    return (
      <>
        <Stage x={[-1.4, 4]} y={[-1.35, 2.9]} height={320} grid={1}>
          <Polygon points={HOUSE} />
          {[1, 2].map((count) => (
            <Polygon points={carryAll(after(count), HOUSE)} fill={0} width={1.5} dashed />
          ))}
          <Polygon points={carryAll(whole, HOUSE)} tone={tone} />
          <Dot at={[0, 0]} />
          <Dot at={POSITION} tone="purple" />
          <Label at={[POSITION[0], -1.05]} tone="purple">
            position asked for
          </Label>
          <Label at={[0, -1.05]} tone="grey">
            as modelled
          </Label>
        </Stage>
        <Readout>
          It is {steps.map((step) => DONE[step]).join(', then ')}. It lands{' '}
          <Value tone={miss < 0.005 ? 'green' : 'red'}>{fixed(miss)}</Value> from its position, and
          its walls meet its floor at{' '}
          <Value tone={Math.abs(corner - 90) < 0.5 ? 'green' : 'red'}>{fixed(corner, 0)}°</Value>.
        </Readout>
        <Choice label="Order" options={ORDERS} {...bind('order')} />
        <Slider label="Turn" min={0} max={55} format={(a) => `${a}°`} {...bind('angle')} />
      </>
    );
  },
});
