import { clamp, type Vec2 } from 'halfspace/math';
import {
  counted,
  figure,
  Handle,
  Label,
  Polygon,
  Readout,
  Stage,
  useView,
  Value,
} from '../../../kit/index.ts';
import { buildNow } from '../../../plan-editor/built.ts';
import { gapOf, isSameSquare } from '../../../plan-editor/geometry.ts';
import { Costs, PlanDrawing } from '../../../plan-editor/plan-drawing.tsx';
import { roomsInARow } from '../../../plan-editor/samples.ts';

/** The middle of each room. */
const MIDDLES = [1.5, 4.5, 7.5, 11];

/** The cost of each room, written under it. A narrow room has space only for the number. */
function Counts({ faces }: { faces: number[] }) {
  const unit = useView().scale > 32 ? ' faces' : '';
  return (
    <>
      {MIDDLES.map((x, room) => (
        <Label at={[x, -0.55]} tone="red">
          {counted(faces[room]) + unit}
        </Label>
      ))}
    </>
  );
}

export default figure({
  description:
    'Four rooms stand in a row, with desks in the last. A beam from the first door to the third misses the middle one, so the first room is pale and the others are red.',
  state: { doors: [0, 4, 3] },
  draw({ state: { doors }, set }) {
    const { plan, level, costs } = buildNow(roomsInARow(doors));
    const faces = MIDDLES.map(
      (x) => costs.find((cost) => isSameSquare(cost, { x: Math.floor(x), y: 2 }))!.faces,
    );
    const [first, , last] = plan.storeys[0].doors.map(gapOf);
    const slide = (door: number, y: number) =>
      set({ doors: doors.with(door, clamp(Math.floor(y), 0, 4)) });
    return (
      <>
        <Stage x={[-0.4, 13.4]} y={[-1.1, 5.4]} height={340}>
          <Costs costs={costs} storey={0} most={level.faces.length} />
          <Polygon
            points={[...first, ...last.toReversed()]}
            tone="gold"
            width={1}
            fill={0.6}
            name="beam"
            opaque
          />
          <PlanDrawing plan={plan} />
          <Counts faces={faces} />
          {doors.map((y, door) => (
            <Handle<Vec2>
              label={`Door ${door + 1}`}
              tone="green"
              name="door"
              value={[3 * door + 3, y + 0.5]}
              onChange={([, wanted]) => slide(door, wanted)}
              onArrow={([right, down]) => slide(door, y + right - down)}
            />
          ))}
        </Stage>
        <Readout>
          The view from the first room costs <Value tone="red">{counted(faces[0])} faces</Value>,
          out of {counted(level.faces.length)}.
        </Readout>
      </>
    );
  },
});
