import { placePolyhedron, type AxisTest, type Placement } from 'halfspace/collision';
import { v2, v3, type Vec3 } from 'halfspace/math';
import { Arrow, figure, Label, Line, Readout, Scrubber, useView } from '../../../kit/index.ts';
import { Stage3D } from '../../../kit/three/index.ts';
import { TONE_OF } from '../shared/bodies.tsx';
import { allAxes, CUBE, LOWER, MIDDLE, START, upperAt } from './crossed-cubes.ts';
import { AxisSource, Cubes } from './cubes.tsx';
import { GapWords } from '../shared/lighting.tsx';

const UPPER = upperAt(START);
const TESTS = allAxes(UPPER).slice(0, 6) as AxisTest[];

/** The axis, moved aside on the screen so that it clears the cubes, with both shadows on it. */
function Ruler({ test }: { test: AxisTest }) {
  const { toScreen, toWorld, scale } = useView();
  const { axis } = test;
  const middle = toScreen(MIDDLE);
  const aside = v2.perpendicular(v2.normalize(v2.subtract(toScreen(v3.add(MIDDLE, axis)), middle)));
  const side = aside[0] < 0 ? -1 : 1;
  function at(along: number, pixels = 0): Vec3 {
    const origin = toWorld(
      v2.addScaled(middle, aside, side * (1.55 * scale + pixels)),
      MIDDLE,
    ) as Vec3;
    return v3.addScaled(origin, axis, along - v3.dot(origin, axis));
  }
  function shadow(which: 'a' | 'b', placement: Placement, pixels: number) {
    const look = { tone: TONE_OF[which], name: which };
    const ends = [test[which].min, test[which].max];
    const { vertices } = placePolyhedron(CUBE, placement);
    const caster = (along: number) =>
      vertices
        .filter((vertex) => Math.abs(v3.dot(vertex, axis) - along) < 1e-9)
        .reduce((best, vertex) =>
          v3.distance(vertex, at(along)) < v3.distance(best, at(along)) - 1e-9 ? vertex : best,
        );
    return (
      <>
        {ends.map((along) => (
          <Line points={[caster(along), at(along, pixels)]} width={1} dashed {...look} />
        ))}
        <Line points={ends.map((along) => at(along, pixels))} width={6} {...look} />
      </>
    );
  }
  const centre = v3.dot(MIDDLE, axis);
  return (
    <>
      <Arrow from={at(centre - 1.5)} to={at(centre + 1.6)} tone="purple" width={1.5} name="n" />
      <Label at={at(centre + 1.8)} tone="purple" symbol>
        n
      </Label>
      {shadow('a', LOWER, -5)}
      {shadow('b', UPPER, 5)}
    </>
  );
}

export default figure({
  description:
    'The two cubes cast their shadows on the normal of one face. The shadows overlap, and they do so on each of the six face normals.',
  state: { step: 1 },
  draw({ state: { step }, bind }) {
    const test = TESTS[step];
    return (
      <>
        <Stage3D radius={2.2} target={MIDDLE} orbit={{ yaw: 0.85, pitch: 0.25 }} height={420} flat>
          <Cubes upper={UPPER} />
          <AxisSource step={test} upper={UPPER} />
          <Ruler test={test} />
        </Stage3D>
        <Readout>
          Face normal {(step % 3) + 1} of {test.source === 'face-a' ? 'A' : 'B'} shows{' '}
          <GapWords gap={test.gap} />.
        </Readout>
        <Scrubber noun="Axis" steps={TESTS.length} secondsPerStep={1.4} {...bind('step')} />
      </>
    );
  },
});
