// One storey of a plan, as marks for a stage whose unit is a square.

import {
  layOutPlan,
  type FloorPlan,
  type PlanDoor,
  type PlanLayout,
  type PlanPlace,
  type PlanStair,
  type PlanStorey,
  type ViewCost,
} from 'halfspace/compiler';
import { v2, type Vec2 } from 'halfspace/math';
import { useMemo } from 'preact/hooks';
import { Heat } from '../figures/bsp/shared/heat-marks.tsx';
import { outlineOf } from '../figures/bsp/shared/map-text.ts';
import { Areas } from '../figures/bsp/shared/plan-marks.tsx';
import { Arrow, Dot, Label, Strokes, useView } from '../kit/index.ts';
import {
  flightOf,
  gapOf,
  holds,
  isSameSquare,
  middleOf,
  nearest,
  outlineOfArea,
  sideOf,
  SIDES,
  STEPS,
  storeyOf,
} from './geometry.ts';

/** The gaps that doors make. One that has a twin beside it reaches halfway to meet it. */
function doorLines({ rooms, doors }: PlanStorey): Vec2[][] {
  const joined = (door: PlanDoor) =>
    [middleOf(door), v2.add(middleOf(door), STEPS[door.side])]
      .map((point) => rooms.findIndex((room) => holds(room, point)))
      .join();
  return doors.map((door) => {
    const twins = doors.filter((other) => other !== door && joined(other) === joined(door));
    const corners = twins.flatMap((twin) => sideOf(twin, twin.side));
    return gapOf(door).map((end) => nearest(corners, (at) => v2.distance(at, end), 0.2) ?? end);
  });
}

/** The walls of a storey as lines, with gaps for its doors. */
export function wallLines(storey: PlanStorey): Vec2[][] {
  const { rooms } = storey;
  const gaps = doorLines(storey);
  return rooms.flatMap((room) =>
    SIDES.flatMap((side) => {
      const [from, to] = inOrder(sideOf(room, side));
      const isOnIt = ([x, y]: Vec2) => x >= from[0] && x <= to[0] && y >= from[1] && y <= to[1];
      const ends = [from, ...inOrder(gaps.filter((gap) => gap.every(isOnIt)).flat()), to];
      const pieces = ends.flatMap((end, i) => (i % 2 === 0 ? [[end, ends[i + 1]]] : []));
      return pieces.filter(([start, end]) => v2.distance(start, end) > 0);
    }),
  );
}

const inOrder = (points: Vec2[]) => points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);

/** The costs of one storey's squares, redder the nearer they are to `most`. */
export function Costs({
  costs,
  storey,
  most,
}: {
  costs: ViewCost[];
  storey: number;
  most: number;
}) {
  const areas = costs
    .filter((cost) => cost.storey === storey)
    .map((cost) => ({ outline: outlineOfArea(cost), faces: cost.faces }));
  // A full red would hide what is drawn on it.
  return <Heat areas={areas} most={1.3 * most} />;
}

export function Furniture({ pieces }: { pieces: PlanLayout['furniture'] }) {
  const outlines = pieces.map(({ x, y, kind }) => {
    const depth = kind === 'library' ? 0.11 : 0.22;
    return outlineOf([x - 0.22, y - depth, x + 0.22, y + depth]);
  });
  return <Areas outlines={outlines} tone="ink" width={0} fill={0.4} name="furniture" />;
}

/** Each is thicker than its wall, so that it stands out by its shape as well as its colour. */
function Doors({ storey }: { storey: PlanStorey }) {
  const half = Math.max(0.12, 3.5 / useView().scale);
  const outlines = doorLines(storey).map(([from, to]) => {
    const across = v2.perpendicular(v2.normalize(v2.subtract(to, from)));
    const beside = (end: Vec2, side: number) => v2.addScaled(end, across, side * half);
    return [beside(from, -1), beside(to, -1), beside(to, 1), beside(from, 1)];
  });
  return <Areas outlines={outlines} tone="green" width={1.5} fill={0.7} name="door" opaque />;
}

function Flight({ stair, isWell }: { stair: PlanStair; isWell: boolean }) {
  const along = STEPS[stair.up];
  const at = (forward: number, across = 0) =>
    v2.addScaled(v2.addScaled(middleOf(stair), along, forward), v2.perpendicular(along), across);
  const treads = Array.from({ length: 8 }, (_, i) => [-0.5, 0.5].map((v) => at((i - 0.5) / 3, v)));
  return (
    <>
      <Areas outlines={[outlineOfArea(flightOf(stair))]} tone="blue" width={1} fill={0.15} opaque />
      <Strokes lines={treads} tone="blue" width={1} faint />
      <Arrow from={at(isWell ? 2.3 : -0.3)} to={at(isWell ? -0.3 : 2.3)} tone="blue" name="stair" />
    </>
  );
}

interface PlanDrawingProps {
  plan: FloorPlan;
  storey?: number;
  /** Shows the lamps and the start, and rooms that cannot be reached. */
  detailed?: boolean;
}

export function PlanDrawing({ plan, storey = 0, detailed }: PlanDrawingProps) {
  const { scale } = useView();
  const { start, lamps, furniture, regions } = useMemo(() => layOutPlan(plan), [plan]);
  const here = storeyOf(plan, storey);
  const below = storeyOf(plan, storey - 1);
  const isHere = (place: PlanPlace) => place.storey === storey;
  const reached = regions[0]?.filter(isHere).map(middleOf) ?? [];
  const shutOff = here.rooms.filter((room) => !reached.some((point) => holds(room, point)));
  return (
    <>
      <Strokes lines={wallLines(below)} width={1.5} faint />
      <Furniture pieces={furniture.filter(isHere)} />
      {below.stairs.map((stair) => (
        <Flight stair={stair} isWell />
      ))}
      {here.stairs.map((stair) => (
        <Flight stair={stair} isWell={false} />
      ))}
      <Strokes lines={wallLines(here)} tone="ink" width={scale > 24 ? 4 : 3} name="wall" />
      <Doors storey={here} />
      {detailed && (
        <>
          {lamps.filter(isHere).map((lamp) => {
            const isDrawn = here.lights.some((light) => isSameSquare(light, lamp));
            const size = Math.min(5, Math.round(scale / 6));
            return (
              <Dot at={middleOf(lamp)} tone="gold" size={size} hollow={!isDrawn} name="lamp" />
            );
          })}
          {start && isHere(start) && (
            <Label at={middleOf(start)} tone="green" name="start">
              start
            </Label>
          )}
          {shutOff.map(({ x, y, width, depth }) => (
            <Label at={[x + width / 2, y + depth / 2]} tone="red">
              no way in
            </Label>
          ))}
        </>
      )}
    </>
  );
}
