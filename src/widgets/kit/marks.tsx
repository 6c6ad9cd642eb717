// What is drawn on a stage. Positions are in the world; widths, dots and text are in pixels.

import { clamp, v2, type Plane, type Vec2 } from 'halfspace/math';
import type { ComponentChildren } from 'preact';
import type { Tone } from './tone.ts';
import { px, useView, type Point, type View } from './view.ts';

export interface Look {
  tone?: Tone;
  /** Links the mark to the prose's `<Term>` of the same name. */
  name?: string;
  /** Of the line, in pixels. */
  width?: number;
  dashed?: boolean;
  /** How strongly the inside is tinted, from 0 to 1. */
  fill?: number;
  /** Hides what is under it, where a tint would let it show through. */
  opaque?: boolean;
  /** For context that should stand back. */
  faint?: boolean;
}

export function lookOf(kind: string, look: Look) {
  const { tone = 'grey', name, width, fill } = look;
  const switches = (['dashed', 'opaque', 'faint'] as const).filter((key) => look[key]);
  return {
    class: [kind, `tone-${tone}`, ...switches].join(' '),
    'data-name': name,
    style: { '--width': width, '--fill': fill },
  };
}

const pixels = (points: Vec2[]) => points.map(([x, y]) => `${px(x)},${px(y)}`).join(' ');

export function Polygon({ points, ...look }: Look & { points: readonly Readonly<Point>[] }) {
  const { toScreen } = useView();
  return <polygon {...lookOf('mark area', look)} points={pixels(points.map(toScreen))} />;
}

/** A line through two points or more. */
export function Line({ points, ...look }: Look & { points: readonly Readonly<Point>[] }) {
  const { toScreen } = useView();
  return <polyline {...lookOf('mark', look)} points={pixels(points.map(toScreen))} />;
}

/** Many lines of one look as one element, which keeps thousands of them quick. */
export function Strokes({ lines, ...look }: Look & { lines: readonly Readonly<Point>[][] }) {
  const { toScreen } = useView();
  const path = lines.map((points) => `M${pixels(points.map(toScreen))}`).join('');
  return <path {...lookOf('mark', look)} d={path} />;
}

export function Arrow({
  from,
  to,
  ...look
}: Look & { from: Readonly<Point>; to: Readonly<Point> }) {
  const { toScreen } = useView();
  const tail = toScreen(from);
  const tip = toScreen(to);
  const along = v2.normalize(v2.subtract(tip, tail));
  const head = Math.min(7 + 2 * (look.width ?? 2), v2.distance(tail, tip));
  const neck = v2.addScaled(tip, along, -head);
  const barb = (side: number) => v2.addScaled(neck, v2.perpendicular(along), side * head * 0.4);
  return (
    <g {...lookOf('mark', look)}>
      <polyline points={pixels([tail, neck])} />
      <polygon class="solid" points={pixels([tip, barb(1), barb(-1)])} />
    </g>
  );
}

/** `radius` is in world units. */
export function Circle({ at, radius, ...look }: Look & { at: Readonly<Point>; radius: number }) {
  const { toScreen, scale } = useView();
  const [x, y] = toScreen(at);
  return <circle {...lookOf('mark area', look)} cx={px(x)} cy={px(y)} r={px(radius * scale)} />;
}

interface DotProps extends Look {
  at: Readonly<Point>;
  /** The radius, in pixels. */
  size?: number;
  hollow?: boolean;
}

export function Dot({ at, size = 4, hollow, ...look }: DotProps) {
  const [x, y] = useView().toScreen(at);
  const kind = hollow ? 'mark hollow' : 'mark solid';
  return <circle {...lookOf(kind, look)} cx={px(x)} cy={px(y)} r={size} />;
}

interface LabelProps extends Look {
  at: Readonly<Point>;
  /** In pixels, with y upwards. */
  offset?: Vec2;
  anchor?: 'start' | 'middle' | 'end';
  /** Sets a letter as the formulas do. */
  symbol?: boolean;
  children: ComponentChildren;
}

/** Generous for the stage's font. Measuring instead would make drawings differ between machines. */
const LETTER_WIDTH = 7;
const SHARE_LEFT_OF_ANCHOR = { start: 0, middle: 0.5, end: 1 };

/** Words on the drawing. They stay inside the stage, wherever their point goes. */
export function Label({
  at,
  offset = [0, 0],
  anchor = 'middle',
  symbol,
  children,
  ...look
}: LabelProps) {
  const { toScreen, width, height } = useView();
  const [x, y] = toScreen(at);
  const length = [children].flat().join('').length * LETTER_WIDTH;
  const left = length * SHARE_LEFT_OF_ANCHOR[anchor];
  return (
    <text
      {...lookOf(symbol ? 'label symbol' : 'label', { tone: 'ink', ...look })}
      x={px(clamp(x + offset[0], left + 4, width - (length - left) - 4))}
      y={px(clamp(y - offset[1] + 5, 14, height - 5))}
      text-anchor={anchor}
    >
      {children}
    </text>
  );
}

/** A distance in the world that is sure to reach off the stage from `point`. */
export function beyondStage(view: View, point: Readonly<Vec2>): number {
  const fromMiddle = v2.distance(view.toScreen(point), [view.width / 2, view.height / 2]);
  return (fromMiddle + Math.hypot(view.width, view.height)) / view.scale;
}

/** A line without ends. */
export function EndlessLine({ through, along, ...look }: Look & { through: Vec2; along: Vec2 }) {
  const far = v2.scale(v2.normalize(along), beyondStage(useView(), through));
  return <Line points={[v2.subtract(through, far), v2.add(through, far)]} {...look} />;
}

interface BandProps extends Look {
  /** Unit length. */
  axis: Vec2;
  min?: number;
  max?: number;
}

/** Tints every point whose shadow on `axis` falls between `min` and `max`. */
export function Band({ axis, min = -Infinity, max = Infinity, ...look }: BandProps) {
  const far = beyondStage(useView(), [0, 0]);
  const corner = (along: number, across: number) =>
    v2.addScaled(v2.scale(axis, clamp(along, -far, far)), v2.perpendicular(axis), across);
  const corners = [corner(min, -far), corner(max, -far), corner(max, far), corner(min, far)];
  return <Polygon points={corners} width={0} {...look} />;
}

/** Tints all that lies behind a plane, and draws its edge. */
export function HalfSpace({ plane, fill = 0.12, ...look }: Look & { plane: Plane<Vec2> }) {
  const { normal, distance } = plane;
  return (
    <>
      <Band axis={normal} max={distance} tone={look.tone} fill={fill} />
      <EndlessLine
        through={v2.scale(normal, distance)}
        along={v2.perpendicular(normal)}
        {...look}
      />
    </>
  );
}
