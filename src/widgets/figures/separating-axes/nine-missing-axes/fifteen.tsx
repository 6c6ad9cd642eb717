import {
  gapBetween,
  placePolyhedron,
  project3d,
  type Axis,
  type Placement,
} from 'halfspace/collision';
import { v3 } from 'halfspace/math';
import { Chart, colour, figure, Panels, Readout, Scrubber, tint } from '../../../kit/index.ts';
import { Stage3D } from '../../../kit/three/index.ts';
import { allAxes, CUBE, LOWER, MIDDLE, START, upperAt } from './crossed-cubes.ts';
import { AxisSource, Cubes, Divider, UpperHandle } from './cubes.tsx';
import { GapWords, innerEnds } from '../shared/lighting.tsx';

const letterOf = (direction: readonly number[]) =>
  'xyz'[direction.findIndex((part) => Math.abs(part) > 0.5)];

/** Faces and edges are named for the cube's own axis that they look along, or run along. */
function nameOf({ source, featureA = 0, featureB = 0 }: Axis): string {
  if (source === 'face-a') return `face A${letterOf(CUBE.faces[featureA].normal)}`;
  if (source === 'face-b') return `face B${letterOf(CUBE.faces[featureB].normal)}`;
  return `A${letterOf(CUBE.edges[featureA].direction)} × B${letterOf(CUBE.edges[featureB].direction)}`;
}

/** Every axis, even those that the library skips as repeats, turned to point from A to B. */
function fifteenTests(upper: Placement) {
  const corners = [LOWER, upper].map((at) => placePolyhedron(CUBE, at).vertices);
  const tests = allAxes(upper).map((step) => {
    const axis = v3.scale(step.axis, v3.dot(step.axis, upper.position) < 0 ? -1 : 1);
    const [a, b] = corners.map((vertices) => project3d(vertices, axis));
    return { ...step, skipped: undefined, name: nameOf(step), axis, a, b, gap: gapBetween(a, b) };
  });
  return [
    ...tests.slice(0, 6),
    ...tests.slice(6).sort((p, q) => p.name.localeCompare(q.name, 'en')),
  ];
}

type Test = ReturnType<typeof fifteenTests>[number];

/** Plot's channels for a bar, measured from the point midway between the two shadows. */
function bar(ends: (test: Test) => number[]) {
  const centred = (end: number) => (test: Test) =>
    ends(test)[end] - innerEnds(test.a, test.b).reduce((p, q) => p + q) / 2;
  return { y: 'name', x1: centred(0), x2: centred(1) };
}

export default figure({
  description:
    'Beside the crossed cubes are their shadows on all fifteen axes. They overlap on the six face normals and on eight of the nine edge pairs. On one edge pair there is a gap.',
  state: { position: START, step: fifteenTests(upperAt(START)).findIndex(({ gap }) => gap > 0) },
  draw({ state, bind }) {
    const upper = upperAt(state.position);
    const tests = fifteenTests(upper);
    const current = tests[state.step];
    const gaps = tests.filter(({ gap }) => gap > 0);
    return (
      <>
        <Panels shares={[1, 1]}>
          <Stage3D
            radius={1.8}
            target={MIDDLE}
            orbit={{ yaw: 0.65, pitch: 0.25 }}
            height={380}
            flat
          >
            <Cubes upper={upper} />
            <AxisSource step={current} upper={upper} />
            {current.gap > 0 && <Divider test={current} />}
            <UpperHandle {...bind('position')} />
          </Stage3D>
          <Chart
            label="The two shadows on each of the fifteen axes"
            height={356}
            plot={(Plot) => ({
              margin: 4,
              marginLeft: 62,
              x: { axis: null, domain: [-2.3, 2.7] },
              y: { domain: tests.map(({ name }) => name), label: null, tickSize: 0, padding: 0 },
              marks: [
                Plot.barX([current], {
                  y: 'name',
                  x1: -2.3,
                  x2: 2.7,
                  fill: tint('purple'),
                  fillOpacity: 0.2,
                }),
                Plot.ruleY([tests[6]], { y: 'name', dy: -11, strokeOpacity: 0.35 }),
                Plot.barX(tests, {
                  ...bar(({ a }) => [a.min, a.max]),
                  fill: tint('blue'),
                  insetTop: 5,
                  insetBottom: 11,
                }),
                Plot.barX(tests, {
                  ...bar(({ b }) => [b.min, b.max]),
                  fill: tint('orange'),
                  insetTop: 11,
                  insetBottom: 5,
                }),
                Plot.barX(gaps, {
                  ...bar(({ a, b }) => innerEnds(a, b)),
                  fill: colour('green'),
                  insetTop: 1,
                  insetBottom: 1,
                }),
                Plot.text(gaps, {
                  y: 'name',
                  frameAnchor: 'right',
                  dx: -4,
                  text: () => 'gap',
                  fill: colour('green'),
                  fontWeight: 700,
                }),
              ],
            })}
          />
        </Panels>
        <Readout>
          The axis {current.name.replace('face', 'of face')} shows <GapWords gap={current.gap} />.{' '}
          {gaps.length === 0
            ? 'No axis has a gap, so the cubes overlap.'
            : `Of the 15, ${gaps.length} ${gaps.length === 1 ? 'has' : 'have'} a gap.`}
        </Readout>
        <Scrubber noun="Axis" steps={tests.length} {...bind('step')} />
      </>
    );
  },
});
