// Worlds of convex solids for a point to walk in. A solid is a list of planes that face outwards.

import { planeThrough, signedDistance, v3 } from 'halfspace/math';

const SKIN = 0.001;

export const halfSpace = (point, normal) => [planeThrough(point, v3.normalize(normal))];
export const floor = halfSpace([0, 0, 0], [0, 1, 0]);

export const block = (min, max) =>
  [0, 1, 2].flatMap((axis) => {
    const normal = [0, 0, 0].with(axis, 1);
    return [planeThrough(max, normal), planeThrough(min, v3.scale(normal, -1))];
  });

/** Ground that rises towards +X from a line through `x`. */
export function slope(degrees, x = 0) {
  const angle = (degrees * Math.PI) / 180;
  return halfSpace([x, 0, 0], [-Math.sin(angle), Math.cos(angle), 0]);
}

function entry(solid, from, to) {
  let enter = -Infinity;
  let leave = 1;
  let hit = null;
  for (const plane of solid) {
    const start = signedDistance(plane, from);
    const end = signedDistance(plane, to);
    if (start >= 0 && end >= 0) return null;
    const crossing = start / (start - end);
    if (start < 0 && end >= 0) leave = Math.min(leave, crossing);
    if (start >= 0 && crossing > enter) {
      enter = crossing;
      hit = { fraction: Math.max(0, (start - SKIN) / (start - end)), normal: plane.normal };
    }
  }
  return enter <= leave ? hit : null;
}

export const sweepThrough = (solids) => (from, to) => {
  const holds = (solid) => solid.every((plane) => signedDistance(plane, from) < 0);
  if (solids.some(holds)) return { fraction: 0, end: from, normal: [0, 0, 0], startSolid: true };
  let first = { fraction: 1, normal: [0, 0, 0] };
  for (const solid of solids) {
    const hit = entry(solid, from, to);
    if (hit && hit.fraction < first.fraction) first = hit;
  }
  return { ...first, end: v3.lerp(from, to, first.fraction), startSolid: false };
};
