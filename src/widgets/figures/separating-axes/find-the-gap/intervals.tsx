import { gapBetween, type Interval } from 'halfspace/collision';
import type { Vec2 } from 'halfspace/math';
import {
  Arrow,
  EndlessLine,
  figure,
  fixed,
  Handle,
  Label,
  Line,
  Polygon,
  Readout,
  Stage,
} from '../../../kit/index.ts';
import { TONE_OF } from '../shared/bodies.tsx';
import { GapWords } from '../shared/lighting.tsx';

const SHORTEST = 0.6;
const HEIGHT_OF = { a: 0.42, b: -0.42 };

/** One of the two differences, as an arrow from the end of one shadow to the start of the other. */
function Difference({
  from,
  to,
  y,
  words,
  wins,
}: {
  from: number;
  to: number;
  y: number;
  words: string;
  wins: boolean;
}) {
  const tone = wins ? (to > from ? 'green' : 'red') : 'grey';
  return (
    <>
      <Line
        points={[
          [from, 0],
          [from, y],
        ]}
        width={1}
        dashed
        faint
      />
      <Line
        points={[
          [to, 0],
          [to, y],
        ]}
        width={1}
        dashed
        faint
      />
      <Arrow from={[from, y]} to={[to, y]} tone={tone} width={wins ? 3 : 1.5} />
      <Label at={[(from + to) / 2, y]} offset={[0, Math.sign(y) * 17]} tone={tone}>
        {words} = {fixed(to - from)}
      </Label>
    </>
  );
}

export default figure({
  description:
    'Two shadows lie along one axis. One arrow runs from the end of A to the start of B, and another from the end of B to the start of A. The greater of the two is the gap.',
  state: { a: { min: -3, max: -0.6 }, b: { min: 0.7, max: 2.8 } },
  draw({ state, set }) {
    const { a, b } = state;
    const gap = gapBetween(a, b);
    const aFirst = gap === b.min - a.max;
    function moveEnd(which: 'a' | 'b', end: keyof Interval, [to]: Vec2): void {
      // An end that runs into the other pushes it along.
      const { min, max } = state[which];
      const moved =
        end === 'min'
          ? { min: to, max: Math.max(max, to + SHORTEST) }
          : { min: Math.min(min, to - SHORTEST), max: to };
      set({ [which]: moved });
    }
    return (
      <>
        <Stage x={[-3.6, 3.6]} y={[-2, 2]} height={240}>
          <EndlessLine through={[0, 0]} along={[1, 0]} tone="purple" width={1.5} name="n" />
          <Difference from={a.max} to={b.min} y={1.2} words="b.min − a.max" wins={aFirst} />
          <Difference from={b.max} to={a.min} y={-1.2} words="a.min − b.max" wins={!aFirst} />
          {(['a', 'b'] as const).map((which) => {
            const { min, max } = state[which];
            const y = HEIGHT_OF[which];
            const look = { tone: TONE_OF[which], name: which };
            return (
              <>
                <Polygon
                  points={[
                    [min, 0],
                    [max, 0],
                    [max, 2 * y],
                    [min, 2 * y],
                  ]}
                  width={0}
                  fill={0.35}
                  {...look}
                />
                <Label at={[(min + max) / 2, y]} symbol {...look}>
                  {which.toUpperCase()}
                </Label>
                {(['min', 'max'] as const).map((end) => (
                  <Handle
                    label={`${which}.${end}`}
                    value={[state[which][end], y]}
                    onChange={(to: Vec2) => moveEnd(which, end, to)}
                    {...look}
                  />
                ))}
              </>
            );
          })}
        </Stage>
        <Readout>
          The greater difference is {fixed(gap)}: <GapWords gap={gap} />.
        </Readout>
      </>
    );
  },
});
