import { leafAt, moveAmongFaces } from 'halfspace/bsp';
import {
  Arrow,
  figure,
  fixed,
  Label,
  Line,
  Readout,
  Slider,
  Stage,
  Value,
} from '../../../kit/index.ts';
import { Areas, Leaves } from '../shared/plan-marks.tsx';
import { planOf } from '../shared/plan.ts';
import { thinLeaf, WALL_X } from '../shared/sketches.ts';

export default figure({
  description:
    'A close view of the thin leaf and the wall, with a bar as long as the longest move allowed. After a check, your move is drawn as far as it gets.',
  state: {
    depth: 16,
    thickness: 8,
    longest: 30,
    answer: undefined as { from: number; to: number } | null | undefined,
  },
  draw({ state: { depth, thickness, longest, answer }, bind }) {
    const plan = planOf(thinLeaf(depth, thickness));
    const [thinStart, wallEnd] = [WALL_X - depth, WALL_X + thickness];
    const isPossible = longest > depth + thickness;
    const left = (thinStart + wallEnd - longest) / 2;
    const move = answer && Number.isFinite(answer.from + answer.to) ? answer : undefined;
    const end =
      move && moveAmongFaces(plan.level, [move.from, 72, 0], [move.to, 72, 0], 'ends').end[0];
    const tone = move && end! > wallEnd && move.to - move.from <= longest ? 'green' : 'red';
    return (
      <>
        <Stage x={[140, 240]} y={[58, 102]} height={240}>
          <Leaves
            plan={plan}
            leaves={[leafAt(plan.level, [WALL_X - 1, 72, 0])]}
            tone="blue"
            width={1}
          />
          <Label at={[WALL_X - depth / 2, 61]} tone="blue">
            thin leaf
          </Label>
          <Areas
            outlines={plan.patches.filter(({ isSolid }) => isSolid).map(({ outline }) => outline)}
            fill={0.8}
            width={0}
            opaque
          />
          <Label at={[thinStart, 98]} offset={[-4, 0]} anchor="end">
            thinStart {thinStart}
          </Label>
          <Label at={[wallEnd, 98]} offset={[4, 0]} anchor="start">
            wallEnd {wallEnd}
          </Label>
          <Line
            points={[
              [left, 86],
              [left + longest, 86],
            ]}
            tone="purple"
            width={4}
          />
          <Label at={[left + longest / 2, 86]} offset={[0, 14]} tone="purple">
            longest
          </Label>
          {move && (
            <Line
              points={[
                [move.from, 72],
                [move.to, 72],
              ]}
              dashed
            />
          )}
          {move && <Arrow from={[move.from, 72]} to={[end!, 72]} tone={tone} width={3} />}
          {move && (
            <Label at={[move.from, 72]} offset={[0, -16]} tone={tone}>
              yours
            </Label>
          )}
        </Stage>
        <Readout>
          A move of {longest} units is{' '}
          <Value tone="purple">{isPossible ? 'long enough' : 'too short'}</Value>.{' '}
          {answer === null && 'You say that there is no way through.'}
          {move && (
            <>
              Yours runs from {fixed(move.from)} and{' '}
              <Value tone={tone}>ends at {fixed(end!)}</Value>.
            </>
          )}
        </Readout>
        <Slider label="Longest move" min={4.5} max={80.5} {...bind('longest')} />
      </>
    );
  },
});
