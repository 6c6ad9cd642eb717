import { v2, type Vec2 } from 'halfspace/math';
import {
  Arrow,
  Circle,
  Dot,
  figure,
  fixed,
  Label,
  Line,
  Polygon,
  Readout,
  Slider,
  Stage,
  Strokes,
  Value,
} from '../kit/index.ts';
import { arc, carryAll, DEGREE, FLAG, flatMatrix, outline, turn } from './flat.ts';

export default figure({
  description:
    'A flag turns about the z axis. Beside it, its quaternion is a point on a circle, which goes round half as fast.',
  state: { angle: 100 },
  draw({ state: { angle }, bind }) {
    const [, , z, w] = turn(angle * DEGREE);
    const point: Vec2 = [w, z];
    const spiral = arc([0, 0], 1, 0, angle * DEGREE, 90).map((at, step) =>
      v2.scale(at, 0.3 + (step / 90) * (angle / 3000)),
    );
    return (
      <>
        <Stage x={[-3.1, 3.2]} y={[-1.65, 1.5]} height={290}>
          <Polygon points={carryAll(flatMatrix([-1.7, 0]), FLAG)} width={1} faint />
          <Polygon
            points={carryAll(flatMatrix([-1.7, 0], angle * DEGREE), FLAG)}
            tone="green"
            fill={0.35}
          />
          <Line points={spiral.map(([x, y]): Vec2 => [-1.7 - y, x])} tone="ink" width={1.5} />
          <Label at={[-1.7, -1.45]} tone="green">
            the flag: {angle}°
          </Label>
          <Strokes lines={[outline(0.4, 0, 2.8, 0), outline(1.6, -1.2, 1.6, 1.2)]} width={1} />
          <Label at={[2.95, 0]} tone="grey" symbol>
            w
          </Label>
          <Label at={[1.6, 1.35]} tone="grey" symbol>
            z
          </Label>
          <Circle at={[1.6, 0]} radius={1} fill={0.06} width={1} />
          <Line points={arc([1.6, 0], 0.3, 0, (angle * DEGREE) / 2)} tone="ink" width={1.5} />
          <Line
            points={[[1.6, 0], v2.subtract([1.6, 0], point)]}
            tone="purple"
            width={1.5}
            dashed
          />
          <Arrow from={[1.6, 0]} to={v2.add([1.6, 0], point)} tone="purple" name="q" width={3} />
          <Dot at={v2.subtract([1.6, 0], point)} tone="purple" hollow />
          <Label at={v2.addScaled([1.6, 0], point, 1.2)} tone="purple" symbol>
            q
          </Label>
          <Label at={v2.addScaled([1.6, 0], point, -1.25)} tone="purple" symbol>
            −q
          </Label>
          <Label at={[1.6, -1.45]} tone="purple">
            its quaternion: {angle / 2}°
          </Label>
        </Stage>
        <Readout>
          A turn of {angle}° about z is{' '}
          <Value tone="purple" name="q">
            [0, 0, {fixed(z)}, {fixed(w)}]
          </Value>
          .
        </Readout>
        <Slider
          label="Turn"
          min={0}
          max={720}
          step={10}
          format={(a) => `${a}°`}
          {...bind('angle')}
        />
      </>
    );
  },
});
