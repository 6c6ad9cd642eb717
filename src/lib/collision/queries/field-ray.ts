import { v3, type Vec3 } from '../../math/index.ts';
import { cellAlong, cellTriangles, fieldBounds, GRID_ROUNDING } from '../surfaces/grid.ts';
import { gridPoint, isFlipped, sampleAt } from '../surfaces/grid.ts';
import { GRID_AXES, type Heightfield } from '../surfaces/heightfield.ts';
import type { RayHit } from './ray-hit.ts';

/** A ray that passes within this fraction of the lengths involved touches the surface. */
const GRAZE = 1e-13;

/**
 * Casts a ray of unit direction in a heightfield's own frame.
 *
 * The ray's height above the ground changes linearly between one grid line or diagonal and the
 * next. So measure it once at each, and stop where its sign changes. No triangle is tested on its
 * own, and so there is no crack between two of them for a ray to slip through.
 */
export function castAtField(
  field: Heightfield,
  origin: Vec3,
  direction: Vec3,
  maxDistance: number,
): RayHit | null {
  const [enter, leave] = passage(field, origin, direction, maxDistance);
  if (!(enter <= leave)) return null;
  const [axisI, axisJ, up] = GRID_AXES[field.upAxis];
  const [startU, startV] = gridPoint(field, origin);
  const speedU = direction[axisI] / field.scale[axisI];
  const speedV = direction[axisJ] / field.scale[axisJ];
  const metres = field.heightScale * field.scale[up];
  const clearanceAt = (distance: number) => {
    const ground = metres * sampleAt(field, startU + distance * speedU, startV + distance * speedV);
    const clearance = origin[up] + distance * direction[up] - ground;
    return Math.abs(clearance) <= GRAZE * (distance + Math.abs(ground)) ? 0 : clearance;
  };

  let from = enter;
  let before = clearanceAt(from);
  let i = cellAlong(startU + from * speedU, field.width);
  let j = cellAlong(startV + from * speedV, field.length);
  for (;;) {
    const toNextI = toNextCell(i, field.width, startU, speedU);
    const toNextJ = toNextCell(j, field.length, startV, speedV);
    const toExit = Math.min(toNextI, toNextJ, leave);
    // Beyond the diagonal, in the cell's second half, `side + distance * drift` is positive.
    const flipped = isFlipped(field, i, j);
    const side = flipped ? startU - i - (startV - j) : startU - i + (startV - j) - 1;
    const drift = flipped ? speedU - speedV : speedU + speedV;
    const toDiagonal = -side / drift;

    while (from < toExit) {
      const to = toDiagonal > from && toDiagonal < toExit ? toDiagonal : toExit;
      const after = clearanceAt(to);
      if (before * after <= 0 && before !== after) {
        const half = Number(side + ((from + to) / 2) * drift > 0);
        const [a, b, c] = cellTriangles(field, i, j)[half].vertices;
        const upwards = v3.normalize(v3.cross(v3.subtract(b, a), v3.subtract(c, a)));
        return {
          distance: from + ((to - from) * before) / (before - after),
          normal: v3.scale(upwards, before > after ? 1 : -1),
        };
      }
      from = to;
      before = after;
    }

    if (toExit === leave) return null;
    if (toNextI <= toNextJ) i += Math.sign(speedU);
    else j += Math.sign(speedV);
  }
}

/** The distances between which a ray is within the field's box, or just outside it. */
function passage(field: Heightfield, origin: Vec3, direction: Vec3, maxDistance: number) {
  const { min, max } = fieldBounds(field);
  const up = GRID_AXES[field.upAxis][2];
  let enter = 0;
  let leave = maxDistance;
  for (let axis = 0; axis < 3; axis++) {
    // A flat field's box has no height, and the ray must be seen on both sides of the surface.
    const padding = axis === up ? 1 : GRID_ROUNDING * field.scale[axis];
    const low = min[axis] - padding - origin[axis];
    const high = max[axis] + padding - origin[axis];
    const speed = direction[axis];
    if (speed === 0) {
      if (low > 0 || high < 0) leave = -Infinity;
    } else {
      enter = Math.max(enter, (speed > 0 ? low : high) / speed);
      leave = Math.min(leave, (speed > 0 ? high : low) / speed);
    }
  }
  return [enter, leave];
}

/** How far a ray goes before it enters another cell along one axis. The border is not a way in. */
function toNextCell(cell: number, samples: number, start: number, speed: number): number {
  if (speed > 0 && cell < samples - 2) return (cell + 1 - start) / speed;
  if (speed < 0 && cell > 0) return (cell - start) / speed;
  return Infinity;
}
