import type { Vec2, Vec3 } from 'halfspace/math';
import {
  Button,
  Circle,
  figure,
  Label,
  Polygon,
  Readout,
  Stage,
  Value,
} from '../../../kit/index.ts';
import { CROSSING, onPlank, PLANKS } from './three-planks.ts';

/** From above, with enough perspective to make a high end look wider. */
const seen = ([x, y, z]: Readonly<Vec3>): Vec2 => [x / (1 - z / 7), y / (1 - z / 7)];

export default figure({
  description:
    'Three planks lie in a triangle, each with its high end over the low end of the next. They are painted one after another, and at one corner a low end has been painted over a high one.',
  state: { order: [2, 1, 0] },
  draw({ state: { order }, set }) {
    const isWrong = (plank: number) => order.indexOf(plank) < order.indexOf((plank + 1) % 3);
    const wrong = order.filter(isWrong).length;
    return (
      <>
        <Stage x={[-3.9, 3.9]} y={[-2.7, 3.7]} height={360}>
          {order.map((index) => {
            const { corners, tone } = PLANKS[index];
            return (
              <>
                <Polygon points={corners.map(seen)} tone={tone} name={tone} fill={0.4} opaque />
                <Label at={seen(onPlank(index, 2.6))} tone={tone}>
                  high
                </Label>
                <Label at={seen(onPlank(index, -2.7))} tone={tone}>
                  low
                </Label>
              </>
            );
          })}
          {order.filter(isWrong).map((index) => (
            <Circle
              at={seen(onPlank(index, CROSSING)).map((part) => part * 0.95) as Vec2}
              radius={0.48}
              tone="red"
              fill={0}
              width={3}
              name="wrong"
            />
          ))}
        </Stage>
        <Readout>
          Painted {order.map((index) => PLANKS[index].tone).join(', then ')}:{' '}
          <Value tone="red" name="wrong">
            {wrong === 1 ? 'one crossing is' : 'two crossings are'} wrong
          </Value>
          .
        </Readout>
        {PLANKS.map(({ tone }, index) => (
          <Button
            onClick={() => set({ order: [...order.filter((other) => other !== index), index] })}
          >
            Paint {tone} last
          </Button>
        ))}
      </>
    );
  },
});
