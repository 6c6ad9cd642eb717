import { useComputed } from '@preact/signals';
import { aabbOfPoints, v2, type Vec2, type Vec3 } from 'halfspace/math';
import { useMemo, useRef } from 'preact/hooks';
import { Dot, EndlessLine, Label, Polygon } from '../../kit/marks.tsx';
import { Stage } from '../../kit/stage.tsx';
import { useView, type View } from '../../kit/view.ts';
import { seriesTone, type DrawingOutput, type Outline } from '../output/output.ts';
import type { Session } from '../session.ts';
import { Handles, Marks } from './overlay.tsx';
import { Surface } from './surface.tsx';

function pointsOf({ outlines, marks, handles }: DrawingOutput): Vec3[] {
  const ofMarks = marks.flatMap((mark) => {
    if (mark.mark === 'plane') return [v2.scale(mark.plane.normal as Vec2, mark.plane.distance)];
    return mark.mark === 'arrow' ? [mark.at, mark.to] : [mark.at];
  });
  const all = [
    ...outlines.flatMap(({ points }) => points),
    ...ofMarks,
    ...handles.map(({ value }) => value),
  ];
  return all.map(([x, y]) => [x, y, 0]);
}

function OutlineView({ outline: { label, points }, index }: { outline: Outline; index: number }) {
  const tone = seriesTone(index);
  const isPoint = points.length === 1;
  const middle = v2.scale(points.reduce(v2.add), 1 / points.length);
  return (
    <>
      {!isPoint && <Polygon points={points} tone={tone} />}
      {points.length < 50 &&
        points.map((at) => <Dot at={at} tone={tone} size={isPoint ? 5 : 2.5} />)}
      {label && (
        <Label at={middle} offset={[0, isPoint ? 16 : 0]} tone={tone}>
          {label}
        </Label>
      )}
    </>
  );
}

/** Hands the stage's view to what stands outside it. */
function ViewProbe({ into }: { into: { current: View | undefined } }) {
  into.current = useView();
  return null;
}

/**
 * Polygons, points and marks on a grid. Until the cell is run anew, the view only grows, and in
 * half squares, so it is calm under a slider. While there is a handle to drag, it holds still.
 */
export function Drawing({
  output,
  cell,
  session,
}: {
  output: DrawingOutput;
  cell: string;
  session: Session;
}) {
  const { outlines, marks, handles } = output;
  const view = useRef<View | undefined>(undefined);
  const count = useComputed(() => session.kernel.runs.get(cell)?.count).value;
  const seen = useMemo((): Vec3[] => [], [count]);
  const isHeld = seen.length > 0 && handles.length > 0;
  const { min, max } = aabbOfPoints(isHeld ? seen : [...seen, ...pointsOf(output)]);
  seen.splice(0, 2, min, max);

  const size = Math.max(max[0] - min[0], max[1] - min[1]) || 2;
  const grid = 10 ** Math.floor(Math.log10(size / 3));
  const margin = (handles.length > 0 ? 0.3 : 0.1) * size;
  const step = grid / 2;
  const range = (axis: number): Vec2 => [
    step * Math.floor((min[axis] - margin) / step),
    step * Math.ceil((max[axis] + margin) / step),
  ];
  const locate = (pixel: Vec2) => ({ position: view.current!.toWorld(pixel, [0, 0]) as Vec2 });
  return (
    <Surface class="nb-drawing" label="A drawing" {...{ cell, session, locate }}>
      <Stage x={range(0)} y={range(1)} height={240} grid={grid}>
        <ViewProbe into={view} />
        <EndlessLine through={[0, 0]} along={[1, 0]} width={1} faint />
        <EndlessLine through={[0, 0]} along={[0, 1]} width={1} faint />
        {outlines.map((outline, index) => (
          <OutlineView {...{ outline, index }} />
        ))}
        <Marks marks={marks} firstTone={outlines.length} />
        <Handles {...{ handles, cell, session }} />
      </Stage>
      <span class="nb-scale">squares of {grid}</span>
    </Surface>
  );
}
