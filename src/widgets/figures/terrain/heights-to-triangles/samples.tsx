import { gridPoint, heightAt, heightfield } from 'halfspace/collision';
import { clamp, type Vec2 } from 'halfspace/math';
import {
  figure,
  fixed,
  Handle,
  Label,
  Line,
  Polygon,
  Readout,
  Slider,
  Stage,
  Strokes,
  Value,
} from '../../../kit/index.ts';
import { boxAbout } from '../shared/boxes.ts';
import { Rectangle } from '../shared/rectangle.tsx';

export default figure({
  description:
    'Seven whole numbers stand in a row. Above each is a post of that height, and the ground is the line that joins the tops of the posts.',
  state: { row: [60, 90, 200, 170, 80, 110, 40], spacing: 1.3, centimetres: 1.2, latest: 2 },
  draw({ state: { row, spacing, centimetres, latest }, set, bind }) {
    const heightScale = centimetres / 100;
    const field = heightfield({
      width: row.length,
      length: 2,
      heights: Uint8Array.from([...row, ...row]),
      heightScale,
      scale: [spacing, 1, 1],
    });
    const [middle] = gridPoint(field, [0, 0, 0]);
    const tops = row.map((_, i): Vec2 => [
      (i - middle) * spacing,
      heightAt(field, (i - middle) * spacing, 0)!,
    ]);
    return (
      <>
        <Stage x={[-4.8, 4.8]} y={[-1.7, 4.1]} height={310}>
          <Polygon
            points={[[tops[0][0], 0], ...tops, [tops.at(-1)![0], 0]]}
            tone="blue"
            fill={0.14}
            width={0}
          />
          <Strokes
            lines={tops.map(([x, y], i): Vec2[] => [
              [x, y],
              [x, 0],
              [(i - middle) * 1.1, -0.7],
            ])}
            width={1}
            faint
          />
          <Line points={tops} tone="blue" width={2.5} name="ground" />
          {row.map((sample, i) => (
            <>
              <Rectangle
                of={boxAbout([(i - middle) * 1.1, -1.05], [0.55, 0.35])}
                width={1}
                fill={i === latest ? 0.3 : 0.06}
              />
              <Label at={[(i - middle) * 1.1, -1.05]}>{sample}</Label>
              <Handle<Vec2>
                label={`Sample ${i}`}
                tone="blue"
                value={tops[i]}
                onChange={([, y]) =>
                  set({ row: row.with(i, clamp(Math.round(y / heightScale), 0, 255)), latest: i })
                }
              />
            </>
          ))}
        </Stage>
        <Readout>
          Sample {latest} is stored as <Value>{row[latest]}</Value>. It stands at x ={' '}
          {fixed(tops[latest][0])} m, and is <Value tone="blue">{fixed(tops[latest][1])} m</Value>{' '}
          high.
        </Readout>
        <Slider
          label="Spacing"
          min={0.6}
          max={1.5}
          step={0.1}
          format={(value) => `${fixed(value, 1)} m`}
          {...bind('spacing')}
        />
        <Slider
          label="Height scale"
          min={0.4}
          max={1.5}
          step={0.1}
          format={(value) => `${fixed(value, 1)} cm`}
          {...bind('centimetres')}
        />
      </>
    );
  },
});
