import { AabbTree, type AabbTreeNode } from 'halfspace/collision';
import type { Vec2 } from 'halfspace/math';
import {
  Arrow,
  between,
  figure,
  Handle,
  Label,
  Readout,
  Stage,
  Value,
  type Look,
} from '../../../kit/index.ts';
import { boxAbout, centreOf } from '../shared/boxes.ts';
import { Rectangle } from '../shared/rectangle.tsx';
import { leastGrowth, nestedTree } from './least-growth.ts';
import { letterOf, NestedBoxes } from './tree-view.tsx';

type Crate = { at: Vec2; half: Vec2 };

export default figure({
  description:
    'A new crate stands among the boxes of a tree. An arrow points to the leaf that least growth leads it to, and after a check another points to yours.',
  state: {
    crates: [
      { at: [-3, 1], half: [1, 1] },
      { at: [-2.5, -1.5], half: [0.5, 0.5] },
      { at: [2, 1.5], half: [1, 0.5] },
      { at: [3, -1], half: [0.5, 1] },
    ] as Crate[],
    at: [0, -0.5] as Vec2,
    answer: undefined as number | undefined,
  },
  draw({ state: { crates, at, answer }, set }) {
    const boxes = crates.map((crate) => boxAbout(crate.at, crate.half));
    const box = boxAbout(at, [0.5, 0.5]);
    const right = leastGrowth(nestedTree(boxes), box);
    const yours = answer === undefined ? undefined : boxes[answer];
    const tone = answer === right ? 'green' : 'red';
    const lookOf = ({ id }: AabbTreeNode): Look =>
      id === right ? { tone: 'green' } : id !== undefined && id === answer ? { tone } : {};
    return (
      <>
        <Stage x={[-5, 5]} y={[-3.3, 3.3]} height={320}>
          <NestedBoxes nodes={new AabbTree(boxes, { margin: 0 }).nodes()} lookOf={lookOf} />
          <Rectangle of={box} tone="orange" fill={0.35} />
          <Arrow from={at} to={centreOf(boxes[right])} tone="green" faint width={3} />
          {yours && <Arrow from={at} to={centreOf(yours)} tone={tone} dashed />}
          {yours && (
            <Label at={centreOf(yours)} offset={[0, -20]} tone={tone}>
              yours
            </Label>
          )}
          <Handle<Vec2>
            label="The new crate"
            tone="orange"
            constrain={between<Vec2>([-4.5, -3], [4.5, 3])}
            value={at}
            // Eighths are exact in binary, so rounding cannot break a tie.
            onChange={(to) => set({ at: to.map((along) => Math.round(8 * along) / 8) as Vec2 })}
          />
        </Stage>
        <Readout>
          Least growth leads to{' '}
          <Value tone="green">
            {letterOf(right)}, id {right}
          </Value>
          .{' '}
          {answer !== undefined && (
            <>
              Yours gives <Value tone={tone}>id {answer}</Value>.
            </>
          )}
        </Readout>
      </>
    );
  },
});
