// Properties that every compiled level must have. Each check returns what breaks the property.

import { contentsAt, leafAt, trace, visibleLeaves } from 'halfspace/bsp';
import { v3 } from 'halfspace/math';

export function randomPoint({ min, max }, random) {
  return min.map((low, axis) => low + (max[axis] - low) * random());
}

export function randomOpenPoint(level, random) {
  for (let tries = 0; tries < 100_000; tries++) {
    const point = randomPoint(level.models[0].bounds, random);
    if (!['solid', 'sky'].includes(contentsAt(level, point))) return point;
  }
  throw new Error('The level has no open space.');
}

/** Tries all pairs of some points, for those that see each other although the PVS says not. */
export function checkSightLines(level, random, pointCount) {
  const points = Array.from({ length: pointCount }, () => randomOpenPoint(level, random));
  const leaves = points.map((point) => leafAt(level, point));
  const missed = [];
  let culled = 0;
  points.forEach((from, i) => {
    const visible = new Set(visibleLeaves(level, leaves[i]));
    points.forEach((to, j) => {
      if (visible.has(leaves[j])) return;
      culled++;
      if (isClear(level, from, to)) missed.push([from, to]);
    });
  });
  return { missed, culledShare: culled / pointCount ** 2 };
}

/** How many faces the leaves in a point's PVS hold. */
export function facesInPvs(level, point) {
  const seen = new Uint8Array(level.faces.length);
  for (const leaf of visibleLeaves(level, leafAt(level, point))) {
    for (const face of level.leaves[leaf].faces) seen[face] = 1;
  }
  return seen.reduce((sum, bit) => sum + bit, 0);
}

/** A trace passes through sky, but sight does not. */
function isClear(level, from, to) {
  if (trace(level, from, to).fraction < 1) return false;
  const steps = Math.ceil(v3.distance(from, to));
  for (let step = 0; step < steps; step++) {
    if (contentsAt(level, v3.lerp(from, to, step / steps)) === 'sky') return false;
  }
  return true;
}

/** In a watertight skin, each edge is run along as often in one direction as in the other. */
export function unmatchedEdges(level) {
  const balance = new Map();
  for (const { vertices } of level.faces.slice(0, level.models[0].faceCount)) {
    vertices.forEach((from, i) => {
      const to = vertices[(i + 1) % vertices.length];
      const key = `${Math.min(from, to)} ${Math.max(from, to)}`;
      balance.set(key, (balance.get(key) ?? 0) + Math.sign(to - from));
    });
  }
  return [...balance].filter(([, count]) => count !== 0).map(([edge]) => edge);
}

/** The ends of random rays that stop at a wall where the leaf that they are in lists no face. */
export function holes(level, random, rayCount) {
  const found = [];
  for (let ray = 0; ray < rayCount; ray++) {
    const from = randomOpenPoint(level, random);
    const way = v3.normalize([random() - 0.5, random() - 0.5, random() - 0.5]);
    const { end, normal, leaf, stopper } = castRay(level, from, way);
    if (stopper.contents === 'sky') continue;
    if (!leaf.faces.some((face) => covers(level, level.faces[face], end, normal))) found.push(end);
  }
  return found;
}

/** Exactly where a ray leaves open space. `trace` would not do, since it keeps clear of walls. */
function castRay(level, from, way) {
  let leaf;
  function follow(code, start, end, normal) {
    if (code < 0) {
      const stopper = level.leaves[~code];
      const isClosed = ['solid', 'sky'].includes(stopper.contents);
      if (isClosed) return { end: v3.addScaled(from, way, start), normal, leaf, stopper };
      leaf = stopper;
      return null;
    }
    const { plane, front, back } = level.nodes[code];
    const height = v3.dot(level.planes[plane].normal, from) - level.planes[plane].distance;
    const climb = v3.dot(level.planes[plane].normal, way);
    const crossing = -height / climb;
    const [near, far] = climb < 0 ? [front, back] : [back, front];
    if (crossing >= end) return follow(near, start, end, normal);
    if (crossing <= start) return follow(far, start, end, normal);
    const facing = v3.scale(level.planes[plane].normal, -Math.sign(climb));
    return follow(near, start, crossing, normal) ?? follow(far, crossing, end, facing);
  }
  return follow(level.models[0].roots[0], 0, Infinity, null);
}

function normalOfFace(level, face) {
  return v3.scale(level.planes[face.plane].normal, face.flipped ? -1 : 1);
}

/** Whether a face looks along `normal` and holds a point, with corners that run clockwise. */
export function covers(level, face, point, normal) {
  const corners = face.vertices.map((vertex) => level.vertices[vertex]);
  if (v3.dot(normalOfFace(level, face), normal) < 0.99) return false;
  if (Math.abs(v3.dot(v3.subtract(point, corners[0]), normal)) > 0.2) return false;
  return corners.every((from, i) => {
    const edge = v3.subtract(corners[(i + 1) % corners.length], from);
    return v3.dot(v3.cross(edge, normal), v3.subtract(point, from)) > -0.1 * v3.length(edge) - 0.01;
  });
}
