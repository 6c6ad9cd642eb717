import type { Vec2 } from 'halfspace/math';
import { Areas } from './plan-marks.tsx';

const SHADES = 12;

/** Areas that are redder the more faces they draw, up to `most`. */
export function Heat({
  areas,
  most,
}: {
  areas: { outline: Vec2[]; faces: number }[];
  most: number;
}) {
  const shadeOf = (faces: number) => Math.min(SHADES, Math.ceil((SHADES * faces) / most));
  return (
    <>
      {Array.from({ length: SHADES + 1 }, (_, shade) => (
        <Areas
          outlines={areas
            .filter(({ faces }) => shadeOf(faces) === shade)
            .map(({ outline }) => outline)}
          tone="red"
          fill={Number((0.9 * (shade / SHADES) ** 1.5).toFixed(2))}
          width={0}
        />
      ))}
    </>
  );
}
