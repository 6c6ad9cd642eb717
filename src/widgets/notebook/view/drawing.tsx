import { aabbOfPoints, v2, type Vec2, type Vec3 } from 'halfspace/math';
import { Dot, EndlessLine, Label, Polygon } from '../../kit/marks.tsx';
import { Stage } from '../../kit/stage.tsx';
import { SERIES_TONES, type Outline } from '../output/output.ts';

/** Polygons and points on a grid. The view grows in whole squares, so it is calm under a slider. */
export function Drawing({ outlines }: { outlines: Outline[] }) {
  const { min, max } = aabbOfPoints(
    outlines.flatMap(({ points }) => points.map(([x, y]): Vec3 => [x, y, 0])),
  );
  const size = Math.max(max[0] - min[0], max[1] - min[1]) || 1;
  const grid = 10 ** Math.floor(Math.log10(size / 1.5));
  const range = (axis: number): Vec2 => [
    grid * Math.floor(min[axis] / grid - 0.25),
    grid * Math.ceil(max[axis] / grid + 0.25),
  ];
  return (
    <div class="nb-picture nb-drawing">
      <Stage x={range(0)} y={range(1)} height={240} grid={grid}>
        <EndlessLine through={[0, 0]} along={[1, 0]} width={1} faint />
        <EndlessLine through={[0, 0]} along={[0, 1]} width={1} faint />
        {outlines.map(({ label, points }, index) => {
          const tone = SERIES_TONES[index % SERIES_TONES.length];
          const isPoint = points.length === 1;
          const middle = v2.scale(points.reduce(v2.add), 1 / points.length);
          return (
            <>
              {!isPoint && <Polygon points={points} tone={tone} />}
              {points.length < 50 &&
                points.map((at) => <Dot at={at} tone={tone} size={isPoint ? 5 : 2.5} />)}
              {label && (
                <Label at={middle} offset={[0, isPoint ? 16 : 0]} tone={tone}>
                  {label}
                </Label>
              )}
            </>
          );
        })}
      </Stage>
      <span class="nb-scale">squares of {grid}</span>
    </div>
  );
}
