// What the page draws over a cell's drawing or picture: its marks, and its handles.

import { v2, type Plane, type Vec2 } from 'halfspace/math';
import { Handle } from '../../kit/handle.tsx';
import { Arrow, Dot, HalfSpace, Label } from '../../kit/marks.tsx';
import { useView, type Point } from '../../kit/view.ts';
import { axisKey, seriesTone, type HandleSpec, type Mark } from '../output/output.ts';
import type { Session } from '../session.ts';

/** Pixels from a point to its label. */
const LABEL_GAP = 17;

function MarkView({ mark, index }: { mark: Mark; index: number }) {
  const tone = seriesTone(index);
  const { toScreen } = useView();
  const foot = (plane: Plane<Vec2>) => v2.scale(plane.normal, plane.distance);
  const at = mark.mark === 'plane' ? foot(mark.plane as Plane<Vec2>) : mark.at;
  const tip = mark.mark === 'arrow' ? mark.to : at;
  // A point behind the eye has no place on the screen.
  if (![at, tip].flatMap(toScreen).every(Number.isFinite)) return null;
  // An arrow's label is beyond its tip. Points take turns above and below, as neighbours often meet.
  const rise = toScreen(at)[1] - toScreen(tip)[1] || (index % 2 ? -1 : 1);
  return (
    <>
      {mark.mark === 'point' && <Dot at={at} tone={tone} size={5} />}
      {mark.mark === 'arrow' && <Arrow from={at} to={tip} tone={tone} width={2.5} />}
      {mark.mark === 'plane' && <HalfSpace plane={mark.plane as Plane<Vec2>} tone={tone} />}
      {mark.label && (
        <Label at={tip} offset={[0, Math.sign(rise) * LABEL_GAP]} tone={tone}>
          {mark.label}
        </Label>
      )}
    </>
  );
}

/** @param firstTone - The place in the series of the first mark's colour. */
export function Marks({ marks, firstTone = 0 }: { marks: Mark[]; firstTone?: number }) {
  return (
    <>
      {marks.map((mark, index) => (
        <MarkView mark={mark} index={firstTone + index} />
      ))}
    </>
  );
}

export function Handles({
  handles,
  cell,
  session,
}: {
  handles: HandleSpec[];
  cell: string;
  session: Session;
}) {
  const { toScreen } = useView();
  return (
    <>
      {handles.map(({ key, label, value: given }) => {
        const value = given.map(
          (part, axis) => session.kernel.sliders.get(axisKey(key, axis)) ?? part,
        ) as Point;
        if (!toScreen(value).every(Number.isFinite)) return null;
        const move = (to: Point) =>
          to.forEach((part, axis) => session.moveSlider(cell, axisKey(key, axis), part));
        return (
          <g key={key}>
            <Label at={value} offset={[0, 22]}>
              {label}
            </Label>
            <Handle label={label} value={value} onChange={move} />
          </g>
        );
      })}
    </>
  );
}
