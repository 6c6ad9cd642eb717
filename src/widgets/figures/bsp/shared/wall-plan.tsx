// The walls from above.

import { v2, type Vec2 } from 'halfspace/math';
import type { ComponentChildren } from 'preact';
import { asButton, Circle, Label, Line, Stage, useView, type Tone } from '../../../kit/index.ts';
import { px } from '../../../kit/view.ts';
import './bsp.css';
import { footOf, middleOf, nameOf, TONE_OF, type Wall } from './walls.ts';

export function WallStage({
  height = 320,
  noEye,
  children,
}: {
  height?: number;
  /** Leaves out the space below the walls, where the eye would stand. */
  noEye?: boolean;
  children: ComponentChildren;
}) {
  return (
    <Stage x={[-5, 5]} y={[noEye ? -2.2 : -4.7, 3.9]} height={height}>
      {children}
    </Stage>
  );
}

interface PlanProps {
  pieces: readonly Wall[];
  isFaint?(piece: Wall): boolean;
  /** What choosing this piece would do, if it can be chosen. */
  actionFor?(piece: Wall): (() => void) | undefined;
}

export function WallPlan({ pieces, isFaint, actionFor }: PlanProps) {
  const { toScreen } = useView();
  return (
    <>
      {pieces.map((piece) => {
        const [from, to] = footOf(piece);
        // A hairline at each end shows where a wall was cut.
        const inset = v2.scale(v2.normalize(v2.subtract(to, from)), 0.1);
        const ends = [v2.add(from, inset), v2.subtract(to, inset)];
        return <Line points={ends} tone={TONE_OF[piece.name]} width={5} faint={isFaint?.(piece)} />;
      })}
      {pieces.map((piece) => {
        const [name, tone, act] = [nameOf(piece, pieces), TONE_OF[piece.name], actionFor?.(piece)];
        if (!act) {
          const offset = v2.scale([piece.plane.normal[0], piece.plane.normal[1]], 15);
          return (
            <Label at={middleOf(piece)} offset={offset} tone={tone}>
              {name}
            </Label>
          );
        }
        const [x, y] = toScreen(middleOf(piece)).map(px);
        return (
          <g class="pickable" {...asButton(`Split along ${name}`, [[x, y]], act)}>
            <circle class="handle-target" cx={x} cy={y} r={22} />
            <Badge at={middleOf(piece)} tone={tone}>
              {name}
            </Badge>
          </g>
        );
      })}
    </>
  );
}

function Badge({ at, tone, children }: { at: Vec2; tone: Tone; children: string }) {
  const { scale } = useView();
  return (
    <>
      <Circle at={at} radius={13 / scale} tone={tone} width={1.5} fill={0.15} opaque />
      <Label at={at} tone={tone}>
        {children}
      </Label>
    </>
  );
}
