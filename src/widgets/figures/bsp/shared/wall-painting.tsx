// The walls as the eye sees them.

import { clipSegment } from 'halfspace/collision';
import { planeThrough, v2, type Vec2 } from 'halfspace/math';
import { Handle, Label, Polygon, Stage, type Binding } from '../../../kit/index.ts';
import { outlineOf } from './map-text.ts';
import { footOf, nameOf, TONE_OF, type Wall } from './walls.ts';

/** The tangent of half the angle of view. */
const SPREAD = 1.25;
const LOOKED_AT: Vec2 = [-0.8, 0.5];
/** The narrowest stretch of the screen that is given a name. */
const NAME_WIDTH = 0.07;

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

/** The part of the screen that a piece covers, from left to right. */
function spanOf(piece: Wall, eye: Vec2): Vec2 | undefined {
  const xs = onScreen(piece, eye).map(({ x }) => x);
  const [left, right] = [Math.max(-SPREAD, Math.min(...xs)), Math.min(SPREAD, Math.max(...xs))];
  return left < right ? [left, right] : undefined;
}

/** The middle of the widest stretch of a span that later ones leave bare, if a name fits there. */
function roomForName(span: Vec2, later: Vec2[]): number | undefined {
  let bare = [span];
  for (const [from, to] of later) {
    bare = bare.flatMap(([left, right]): Vec2[] => [
      [left, Math.min(right, from)],
      [Math.max(left, to), right],
    ]);
    bare = bare.filter(([left, right]) => right - left > NAME_WIDTH);
  }
  const [widest] = bare.toSorted((a, b) => b[1] - b[0] - (a[1] - a[0]));
  return widest && (widest[0] + widest[1]) / 2;
}

interface PaintingProps {
  pieces: readonly Wall[];
  /** Every piece that there is, if only some are painted. Their names depend on it. */
  all?: readonly Wall[];
  eye: Vec2;
  aspect?: number;
  title?: string;
}

/** Paints the pieces in the order given, each over those before it. */
export function Painting({ pieces, all = pieces, eye, aspect = 1.75, title }: PaintingProps) {
  const top = SPREAD / aspect;
  // Walls are lower in a wider strip, so that their tops stay in the picture.
  const halfHeight = 1.6 * top;
  const spans = pieces.map((piece) => spanOf(piece, eye));
  return (
    <Stage x={[-SPREAD, SPREAD]} y={[-top, top]}>
      <Polygon points={outlineOf([-9, -9, 9, 0])} width={0} fill={0.1} />
      {pieces.map((piece) => {
        const tops = onScreen(piece, eye).map(({ x, depth }): Vec2 => [x, halfHeight / depth]);
        const feet = tops.map(([x, y]): Vec2 => [x, -y]).reverse();
        const tone = TONE_OF[piece.name];
        return <Polygon points={[...tops, ...feet]} tone={tone} width={1.5} fill={0.4} opaque />;
      })}
      {pieces.map((piece, i) => {
        const later = spans.slice(i + 1).filter((span) => span !== undefined);
        const x = spans[i] && roomForName(spans[i], later);
        return (
          x !== undefined && (
            <Label at={[x, 0]} tone={TONE_OF[piece.name]}>
              {nameOf(piece, all)}
            </Label>
          )
        );
      })}
      {title && (
        <Label at={[SPREAD, top]} offset={[-8, -12]} anchor="end" tone="grey">
          {title}
        </Label>
      )}
    </Stage>
  );
}

/** Two pieces that are painted the wrong way round for this eye, if there are any. */
export function misordered(pieces: readonly Wall[], eye: Vec2): [Wall, Wall] | undefined {
  const shown = pieces.flatMap((piece) => {
    const span = spanOf(piece, eye);
    return span ? [{ piece, span }] : [];
  });
  // One over depth, unlike depth itself, changes evenly across the screen.
  function nearness(piece: Wall, x: number): number {
    const [a, b] = onScreen(piece, eye);
    return 1 / a.depth + ((1 / b.depth - 1 / a.depth) * (x - a.x)) / (b.x - a.x);
  }
  for (const [i, early] of shown.entries()) {
    for (const late of shown.slice(i + 1)) {
      const left = Math.max(early.span[0], late.span[0]);
      const right = Math.min(early.span[1], late.span[1]);
      const x = (left + right) / 2;
      if (right - left > 0.005 && nearness(early.piece, x) > nearness(late.piece, x))
        return [early.piece, late.piece];
    }
  }
  return undefined;
}
