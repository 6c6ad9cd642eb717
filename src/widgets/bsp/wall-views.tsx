// The walls from above, and as the eye sees them.

import { clipSegment } from 'halfspace/collision';
import { planeThrough, v2, type Vec2 } from 'halfspace/math';
import type { ComponentChildren } from 'preact';
import {
  Circle,
  Handle,
  Label,
  Line,
  Polygon,
  Stage,
  useView,
  type Binding,
} from '../kit/index.ts';
import { px } from '../kit/view.ts';
import './bsp.css';
import { footOf, middleOf, nameOf, TONE_OF, type Wall } from './walls.ts';

/** The tangent of half the angle of view. */
const SPREAD = 1.25;
const LOOKED_AT: Vec2 = [-0.8, 0.5];
const WALL_HALF_HEIGHT = 1.15;

export function WallStage({
  height = 320,
  children,
}: {
  height?: number;
  children: ComponentChildren;
}) {
  return (
    <Stage x={[-5, 5]} y={[-4.7, 3.9]} height={height}>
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
          <g
            class="pickable"
            role="button"
            tabindex={0}
            aria-label={`Split along ${name}`}
            onClick={act}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' && event.key !== ' ') return;
              event.preventDefault();
              act();
            }}
          >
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

export function Badge({
  at,
  tone,
  children,
}: {
  at: Vec2;
  tone: (typeof TONE_OF)[string];
  children: string;
}) {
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

/** The eye always looks at the middle of the plan. */
const gazeOf = (eye: Vec2) =>
  v2.normalize(v2.distance(eye, LOOKED_AT) > 0 ? v2.subtract(LOOKED_AT, eye) : [0, 1]);

export function Eye(eye: Binding<Vec2>) {
  const gaze = gazeOf(eye.value);
  const edge = (side: number) =>
    v2.addScaled(eye.value, v2.addScaled(gaze, v2.perpendicular(gaze), side * SPREAD), 0.8);
  return (
    <>
      <Polygon points={[edge(-1), eye.value, edge(1)]} tone="ink" width={0} fill={0.16} />
      <Handle label="The eye" name="eye" {...eye} />
    </>
  );
}

/** A piece's two ends on the screen: how far to the right, and how far away. */
export function onScreen(piece: Wall, eye: Vec2): { x: number; depth: number }[] {
  const gaze = gazeOf(eye);
  const lens = planeThrough(v2.addScaled(eye, gaze, 0.05), v2.scale(gaze, -1));
  return (clipSegment(footOf(piece), lens) ?? []).map((end) => {
    const depth = v2.dot(v2.subtract(end, eye), gaze);
    return { x: v2.cross(v2.subtract(end, eye), gaze) / depth, depth };
  });
}

/** Paints the pieces in the order given, each over those before it. */
export function Painting({
  pieces,
  eye,
  aspect = 1.75,
}: {
  pieces: readonly Wall[];
  eye: Vec2;
  aspect?: number;
}) {
  return (
    <Stage x={[-SPREAD, SPREAD]} y={[-SPREAD / aspect, SPREAD / aspect]}>
      <Polygon
        points={[
          [-9, 0],
          [9, 0],
          [9, -9],
          [-9, -9],
        ]}
        width={0}
        fill={0.1}
      />
      {pieces.map((piece) => {
        const ends = onScreen(piece, eye);
        const tops = ends.map(({ x, depth }): Vec2 => [x, WALL_HALF_HEIGHT / depth]);
        const feet = tops.map(([x, y]): Vec2 => [x, -y]).reverse();
        const middle = ends.length > 0 ? (ends[0].x + ends[1].x) / 2 : Infinity;
        const tone = TONE_OF[piece.name];
        return (
          <>
            <Polygon points={[...tops, ...feet]} tone={tone} width={1.5} fill={0.4} opaque />
            {Math.abs(middle) < SPREAD && (
              <Label at={[middle, 0]} tone={tone}>
                {piece.name}
              </Label>
            )}
          </>
        );
      })}
    </Stage>
  );
}

/** Two pieces that are painted the wrong way round for this eye, if there are any. */
export function misordered(pieces: readonly Wall[], eye: Vec2): [Wall, Wall] | undefined {
  const shown = pieces
    .map((piece) => ({ piece, ends: onScreen(piece, eye) }))
    .filter(({ ends }) => ends.length);
  // One over depth, unlike depth itself, changes evenly across the screen.
  const nearness = ([a, b]: (typeof shown)[0]['ends'], x: number) =>
    1 / a.depth + ((1 / b.depth - 1 / a.depth) * (x - a.x)) / (b.x - a.x);
  for (const [i, early] of shown.entries()) {
    for (const late of shown.slice(i + 1)) {
      const spans = [early, late].map(({ ends }) => ends.map(({ x }) => x));
      const left = Math.max(-SPREAD, ...spans.map((span) => Math.min(...span)));
      const right = Math.min(SPREAD, ...spans.map((span) => Math.max(...span)));
      const x = (left + right) / 2;
      if (right - left > 0.005 && nearness(early.ends, x) > nearness(late.ends, x))
        return [early.piece, late.piece];
    }
  }
  return undefined;
}
