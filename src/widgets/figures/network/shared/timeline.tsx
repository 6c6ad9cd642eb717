// The time-space diagram: time runs to the right, and each machine has a lane.

import { clamp, v2, type Vec2 } from 'halfspace/math';
import type { ComponentChildren } from 'preact';
import {
  Arrow,
  Handle,
  Label,
  Line,
  Polygon,
  useView,
  type Binding,
  type Look,
  type Tone,
} from '../../../kit/index.ts';
import { lookOf } from '../../../kit/marks.tsx';
import {
  NOMINAL_WIDTH,
  px,
  requireFinite,
  useSize,
  ViewContext,
  type View,
} from '../../../kit/view.ts';
import { upTo } from './lists.ts';
import './network.css';
import type { Person } from './people.ts';
import { Tappable } from './tappable.tsx';

/** Pixels kept for the times along the bottom, and at the right. */
const AXIS = 24;
const RIGHT = 18;

interface TimelineProps {
  /** The first and last values across. */
  span: Vec2;
  height: number;
  /** The step between upright lines. Without it there is no axis. */
  tick?: number;
  unit?: string;
  /** Pixels kept for the names of the lanes. */
  left?: number;
  children: ComponentChildren;
}

/**
 * A stage that stretches across and keeps its height, so that lanes stay apart on a phone. A point
 * on it is a time, and a number of pixels down from the top.
 */
export function Timeline({
  span: [first, last],
  height,
  tick,
  unit = ' s',
  left = 56,
  children,
}: TimelineProps) {
  const { ref, width } = useSize<HTMLDivElement>([NOMINAL_WIDTH, height]);
  const scale = (width - left - RIGHT) / (last - first);
  const view: View = {
    width,
    height,
    scale,
    toScreen(point) {
      requireFinite(point);
      return [left + (point[0] - first) * scale, point[1]];
    },
    toWorld: ([x, y]) => [first + (x - left) / scale, y],
  };
  const ticks = tick
    ? upTo(Math.floor((last - first) / tick + 1e-9) + 1).map((index) => first + index * tick)
    : [];
  const across = (time: number) => px(view.toScreen([time, 0])[0]);
  return (
    <div class="stage" ref={ref} style={{ height: `${height}px` }}>
      <svg viewBox={`0 0 ${width} ${height}`} role="group" aria-label="Drawing">
        <path
          class="grid"
          d={ticks.map((time) => `M${across(time)} 0V${height - AXIS}`).join('')}
        />
        {ticks.map((time) => (
          <text class="tick" x={across(time)} y={height - 8} text-anchor="middle">
            {`${Number(time.toFixed(3))}${unit}`}
          </text>
        ))}
        <ViewContext.Provider value={view}>{children}</ViewContext.Provider>
      </svg>
    </div>
  );
}

/** Words in the left margin. */
export function LaneName({ y, name, tone }: Person & { y: number }) {
  const [edge] = useView().toWorld([8, y], [0, 0]);
  return (
    <Label at={[edge, y]} anchor="start" tone={tone}>
      {name}
    </Label>
  );
}

/** One machine's life, from one time to another. */
export function Lane({ y, span, ...person }: Person & { y: number; span: Vec2 }) {
  return (
    <>
      <Line points={span.map((time): Vec2 => [time, y])} tone={person.tone} />
      <LaneName y={y} {...person} />
    </>
  );
}

/** A stretch of time, as a bar that is centred on `y`. */
export function Bar({
  span: [from, to],
  y,
  thickness = 12,
  ...look
}: Look & { span: Vec2; y: number; thickness?: number }) {
  const [top, bottom] = [y - thickness / 2, y + thickness / 2];
  return (
    <Polygon
      points={[
        [from, top],
        [to, top],
        [to, bottom],
        [from, bottom],
      ]}
      width={0}
      fill={0.6}
      {...look}
    />
  );
}

export function Cross({ at, size = 5 }: { at: Vec2; size?: number }) {
  const [x, y] = useView().toScreen(at);
  const arm = (side: number) =>
    `M${px(x - size)} ${px(y - side * size)}l${2 * size} ${2 * side * size}`;
  return <path {...lookOf('mark', { tone: 'red', width: 2.5 })} d={arm(1) + arm(-1)} />;
}

interface FlightProps extends Look {
  from: Vec2;
  to: Vec2;
  lost?: boolean;
  /** Makes it a button, which loses the packet or brings it back. */
  tap?: { label: string; onTap(): void };
}

/** A packet's journey. One that is lost ends in a cross, part of the way there. */
export function Flight({ from, to, lost = false, tap, width = 1.5, ...look }: FlightProps) {
  const end = v2.lerp(from, to, 0.6);
  const marks = lost ? (
    <>
      <Line points={[from, end]} width={width} dashed {...look} />
      <Cross at={end} />
    </>
  ) : (
    <Arrow from={from} to={to} width={width} {...look} />
  );
  if (!tap) return marks;
  return (
    <Tappable {...tap} pressed={lost} outline={[from, to]}>
      {marks}
    </Tappable>
  );
}

interface MomentProps extends Binding<number> {
  label: string;
  tone: Tone;
  y: number;
  within: Vec2;
  step?: number;
}

/** A handle that slides along a lane. Its value is a time. */
export function Moment({
  y,
  within: [least, most],
  step = 0.05,
  value,
  onChange,
  ...look
}: MomentProps) {
  function moveTo(time: number): void {
    const snapped = Number((Math.round(time / step) * step).toFixed(6));
    onChange(clamp(snapped, least, most));
  }
  return (
    <Handle<Vec2>
      {...look}
      value={[value, y]}
      onChange={([time]) => moveTo(time)}
      onArrow={([right, down], stride) => moveTo(value + (right - down) * step * Math.ceil(stride))}
    />
  );
}
