import { clamp, v2, type Vec2 } from 'halfspace/math';

/** A reader's answer can be anything, and only a point that is near enough to see is drawn. */
export const isDrawable = (point: ArrayLike<number> | null | undefined) =>
  Math.abs(point?.[0] ?? NaN) < 1e4 && Math.abs(point?.[1] ?? NaN) < 1e4;

/** Keeps a dial's angle between 0 and `most`. Past half a turn, a dial's angles are negative. */
export const limitTurn = (angle: number, most: number) =>
  angle < -Math.PI / 2 ? most : clamp(angle, 0, most);

/** A stage's ranges that hold some points, in whole units so that they seldom change. */
export function around(points: Vec2[], margin = 1): { x: Vec2; y: Vec2 } {
  const [x, y] = [0, 1].map((axis): Vec2 => {
    const all = points.map((point) => point[axis]);
    return [Math.floor(Math.min(...all) - margin), Math.ceil(Math.max(...all) + margin)];
  });
  // The stage keeps one shape, or the page would jump with each case.
  const half = Math.max((x[1] - x[0]) / 3, (y[1] - y[0]) / 2);
  const [across, up] = v2.scale([x[0] + x[1], y[0] + y[1]], 0.5);
  return { x: [across - 1.5 * half, across + 1.5 * half], y: [up - half, up + half] };
}
