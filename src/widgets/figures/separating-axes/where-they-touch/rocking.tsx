import { v2 } from 'halfspace/math';
import {
  Arrow,
  Chart,
  colour,
  Dot,
  figure,
  fixed,
  Label,
  Polygon,
  Readout,
  Scrubber,
  Stage,
} from '../../../kit/index.ts';
import { placed } from '../shared/bodies.tsx';
import { CRATE, FLOOR, settle, STEP_SECONDS } from './settling.ts';

const STEPS = 50;
const RUNS = [
  { title: 'One contact', x: -1.25, tone: 'red', moments: settle(STEPS, 1) },
  { title: 'Two contacts', x: 1.25, tone: 'green', moments: settle(STEPS, 2) },
] as const;

const degrees = (radians: number) => (radians * 180) / Math.PI;

export default figure({
  description:
    'Two crates have been dropped on a floor. The left one is pushed up only at its deepest corner, and rocks for ever. The right one is pushed at both corners, and lies still.',
  state: { step: 30 },
  draw({ state: { step }, bind }) {
    return (
      <>
        <Stage x={[-2.5, 2.5]} y={[-0.95, 1.85]} height={270}>
          <Polygon points={FLOOR} tone="blue" name="a" />
          {RUNS.map(({ title, x, tone, moments }) => {
            const { at, angle, contacts } = moments[step];
            return (
              <>
                <Polygon
                  points={placed(CRATE, { at: v2.add(at, [x, 0]), angle })}
                  tone="orange"
                  fill={0.3}
                  name="b"
                />
                <Label at={[x, 1.55]} tone={tone}>
                  {title}
                </Label>
                {contacts.map(({ point }) => (
                  <>
                    <Arrow
                      from={v2.add(point, [x, -0.55])}
                      to={v2.add(point, [x, -0.06])}
                      tone="purple"
                      width={2.5}
                      name="n"
                    />
                    <Dot at={v2.add(point, [x, 0])} tone="red" size={5} name="contact" />
                  </>
                ))}
              </>
            );
          })}
        </Stage>
        <Chart
          label="The tilt of each crate against time"
          height={156}
          plot={(Plot) => ({
            marginTop: 26,
            marginBottom: 24,
            x: { label: null, ticks: 5, tickFormat: (seconds: number) => `${seconds} s` },
            y: { label: 'Tilt, in degrees', ticks: 3 },
            marks: [
              Plot.ruleX([step * STEP_SECONDS], { strokeDasharray: '2 4' }),
              RUNS.map(({ tone, moments }, run) =>
                Plot.line(
                  moments.map(({ angle }, index) => [index * STEP_SECONDS, degrees(angle)]),
                  { stroke: colour(tone), strokeWidth: 1.5 + run * 1.5 },
                ),
              ),
            ],
          })}
        />
        <Readout>
          After {fixed(step * STEP_SECONDS, 1)} s, the left crate is tilted by{' '}
          {fixed(degrees(RUNS[0].moments[step].angle), 1)}° and the right by{' '}
          {fixed(degrees(RUNS[1].moments[step].angle), 1)}°.
        </Readout>
        <Scrubber steps={STEPS} secondsPerStep={STEP_SECONDS} {...bind('step')} />
      </>
    );
  },
});
