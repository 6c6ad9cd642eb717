import { cellsUnderBox, type GridRange } from 'halfspace/collision';
import { clamp, v2, type Aabb, type Vec2 } from 'halfspace/math';
import { between, figure, Handle, Readout, Stage, Toggle, Value } from '../../../kit/index.ts';
import { fieldOf } from '../shared/fields.ts';
import { Cells, GridBox, GridLines, rangeWords } from '../shared/grid-view.tsx';

const FIELD = fieldOf([7, 5]);

/** The tempting mistake: a range that is wholly outside lands on the border. */
function clampBothEnds({ min, max }: GridRange): GridRange {
  const inside = ([i, j]: Vec2): Vec2 => [
    clamp(i, 0, FIELD.width - 2),
    clamp(j, 0, FIELD.length - 2),
  ];
  return { min: inside(min), max: inside(max) };
}

export default figure({
  description:
    'A box hangs over the edge of a field. Its range of cells includes some that do not exist, and is cut down to those that do.',
  state: { centre: [6.1, -1.5] as Vec2, bothEnds: false },
  draw({ state: { centre, bothEnds }, bind }) {
    const [x, z] = v2.subtract([centre[0], -centre[1]], [3, 2]);
    const box: Aabb = { min: [x - 0.8, 0, z - 0.7], max: [x + 0.8, 1, z + 0.7] };
    const ranges: GridRange[] = [];
    const right = cellsUnderBox(FIELD, box, {
      observer: (step) => 'range' in step && ranges.push(step.range),
    });
    const [onGrid, quantised] = ranges;
    const cells = bothEnds ? clampBothEnds(quantised) : right;
    const tone = cells && !right ? 'red' : 'green';
    return (
      <>
        <Stage x={[-2.4, 8.4]} y={[-5.2, 1.2]} height={310}>
          <GridLines field={FIELD} numbered />
          <Cells of={quantised} tone="grey" fill={0.06} width={1.5} dashed name="quantised" />
          <Cells of={cells} tone={tone} fill={0.35} />
          <GridBox of={onGrid} tone="orange" fill={0.2} name="body" />
          <Handle
            label="The box"
            tone="orange"
            constrain={between<Vec2>([-3, -5], [9, 1])}
            {...bind('centre')}
          />
        </Stage>
        <Readout>
          Quantised: {rangeWords(quantised)}. Clamped:{' '}
          <Value tone={tone} name="cells">
            {rangeWords(cells)}
          </Value>
          {tone === 'red' && ', although the box is not over the field'}.
        </Readout>
        <Toggle label="Force both ends into the field" {...bind('bothEnds')} />
      </>
    );
  },
});
