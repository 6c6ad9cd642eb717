import { leafAt, visibleLeaves } from 'halfspace/bsp';
import type { Vec2 } from 'halfspace/math';
import { useMemo } from 'preact/hooks';
import { figure, Handle, Label, Polygon, Readout, Stage, Value } from '../../../kit/index.ts';
import { lift, outlineOf } from '../shared/map-text.ts';
import { Areas, Leaves, PlanStage, within } from '../shared/plan-marks.tsx';
import { planOf } from '../shared/plan.ts';
import { maze } from '../shared/sketches.ts';

const BIT_HEIGHT = 0.4;

/** Groups a row's stored bytes by the columns that they stand for. */
function storedRow(bytes: Uint8Array, columns: number) {
  const groups: { column: number; span: number; bytes: number[] }[] = [];
  for (let at = 0, column = 0; column < columns;) {
    const own = [...bytes.subarray(at, at + (bytes[at] === 0 ? 2 : 1))];
    groups.push({ column, span: own[1] ?? 1, bytes: own });
    column += own[1] ?? 1;
    at += own.length;
  }
  return groups;
}

export default figure({
  description:
    'An eye in a maze of small rooms. Below it is its leaf’s row of bits, in columns of eight. Most columns are empty, and each run of empty ones is stored as a zero and a count.',
  state: { eye: [412, 284] as Vec2 },
  draw({ state: { eye }, set }) {
    const plan = useMemo(() => planOf(maze(), 'full'), []);
    const { level } = plan;
    const leaf = leafAt(level, lift(eye));
    const pvs = visibleLeaves(level, leaf);
    const columns = Math.ceil(plan.leaves.size / 8);
    const groups =
      leaf === 0
        ? []
        : storedRow(level.visibility.subarray(level.leaves[leaf].visibilityOffset), columns);
    const bitOf = (other: number) => {
      const [x, y] = [(other - 1) >> 3, (7 - ((other - 1) & 7)) * BIT_HEIGHT];
      return outlineOf([x + 0.1, y + 0.04, x + 0.9, y + BIT_HEIGHT - 0.04]);
    };
    return (
      <>
        <PlanStage
          plan={plan}
          plain
          height={300}
          under={<Leaves plan={plan} leaves={pvs} tone="blue" fill={0.35} name="pvs" />}
        >
          <Handle
            label="The eye"
            value={eye}
            onChange={(to) => set({ eye: to })}
            constrain={within(plan.sketch.bounds)}
          />
        </PlanStage>
        <Stage x={[-0.3, columns + 0.3]} y={[-2.1, 8 * BIT_HEIGHT + 0.3]} height={190}>
          <Areas outlines={[...plan.leaves.keys()].map(bitOf)} fill={0.12} width={0} />
          <Areas outlines={pvs.map(bitOf)} tone="blue" fill={0.9} width={0} name="pvs" />
          {groups.map(({ column, span, bytes }) => {
            const tone = bytes.length > 1 ? 'green' : 'blue';
            return (
              <>
                <Polygon
                  points={outlineOf([column + 0.04, -1.85, column + span - 0.04, -0.25])}
                  tone={tone}
                  width={1}
                  fill={0.1}
                  name={bytes.length > 1 ? 'run' : 'pvs'}
                />
                {bytes.map((byte, i) => (
                  <Label
                    at={[column + span / 2, -1.05 + 0.38 * (bytes.length - 1) - 0.76 * i]}
                    tone={tone}
                  >
                    {byte.toString(16).padStart(2, '0')}
                  </Label>
                ))}
              </>
            );
          })}
        </Stage>
        <Readout>
          {leaf === 0 ? (
            'Solid space has no row.'
          ) : (
            <>
              Leaf {leaf} has{' '}
              <Value tone="blue" name="pvs">
                {pvs.length} bits set
              </Value>{' '}
              out of {plan.leaves.size}. Its {columns} bytes are stored as{' '}
              <Value tone="green" name="run">
                {groups.flatMap(({ bytes }) => bytes).length}
              </Value>
              , shown in hexadecimal.
            </>
          )}
        </Readout>
      </>
    );
  },
});
