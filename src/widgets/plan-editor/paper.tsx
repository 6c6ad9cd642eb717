import { PLAN_LIMITS, type FloorPlan } from 'halfspace/compiler';
import type { Vec2 } from 'halfspace/math';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { Stage, Strokes } from '../kit/index.ts';
import { boundsOf } from './geometry.ts';

const { squares } = PLAN_LIMITS;
/** Half of the least that is in view, and the room to draw in that is kept round a plan. */
const LEAST: Vec2 = [9, 6];
const MARGIN = 1.5;

const RULED = Array.from({ length: squares + 1 }, (_, at): Vec2[][] => [
  [
    [at, 0],
    [at, squares],
  ],
  [
    [0, at],
    [squares, at],
  ],
]).flat();

interface PaperProps {
  plan: FloorPlan;
  /** When this changes, the view is centred afresh. */
  name: string;
  children: ComponentChildren;
}

/** Squared paper. It shows more as a plan grows, but never slides from under the pen. */
export function Paper({ plan, name, children }: PaperProps) {
  const bounds = boundsOf(plan);
  const middle = useMemo(
    () => [0, 1].map((i) => (bounds ? (bounds[i] + bounds[i + 2]) / 2 : squares / 2)),
    [name],
  );
  const [x, y] = [0, 1].map((i): Vec2 => {
    const needed = bounds ? Math.max(middle[i] - bounds[i], bounds[i + 2] - middle[i]) : 0;
    const half = Math.max(LEAST[i], needed + MARGIN);
    return [middle[i] - half, middle[i] + half];
  });
  return (
    <Stage x={x} y={y} height={360}>
      <Strokes lines={RULED} width={0.5} faint />
      {children}
    </Stage>
  );
}
