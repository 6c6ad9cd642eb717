import { HalfspaceError, v3, type Vec2, type Vec3 } from '../../math/index.ts';
import { hullIndices } from './polygon.ts';
import { polyhedronFrom, type Polyhedron } from './polyhedron.ts';
import { quickhull, type Facet } from './quickhull.ts';

type Points = readonly Readonly<Vec3>[];

/**
 * A point this close to a face, as a fraction of the hull's size, is in it. That is wide enough for
 * the rounding of the 32-bit numbers in model files.
 */
const COPLANAR = 1e-7;

/**
 * But in a very thin hull it is at most this fraction of the thickness, or the rim would be lost.
 */
const COPLANAR_IF_THIN = 1e-4;

/**
 * The convex hull of some points, with whole polygons for faces.
 *
 * 1. Find four points that are far apart. If there are none, the hull is flat.
 * 2. Wrap the points in triangles.
 * 3. Merge the triangles that lie in one plane. Where noise of about the tolerance's own size makes
 *    that ambiguous, try a finer tolerance, and in the end keep the triangles.
 */
export function convexHull(points: Points): Polyhedron {
  if (points.length < 3) throw inOneLine(points);
  const a = farthest(points, (point) => v3.distance(point, points[0]));
  const offset = (point: Readonly<Vec3>) => v3.subtract(point, points[a]);
  const b = farthest(points, (point) => v3.length(offset(point)));
  const size = v3.length(offset(points[b]));
  const rounding = 8 * Number.EPSILON * v3.length(points[a]);
  const tolerance = COPLANAR * size + rounding;

  const along = v3.normalize(offset(points[b]));
  const offLine = (point: Readonly<Vec3>) => v3.length(v3.cross(along, offset(point)));
  const c = farthest(points, offLine);
  if (offLine(points[c]) <= tolerance) throw inOneLine(points);

  const normal = v3.normalize(v3.cross(along, offset(points[c])));
  const offPlane = (point: Readonly<Vec3>) => Math.abs(v3.dot(normal, offset(point)));
  const d = farthest(points, offPlane);
  if (offPlane(points[d]) <= tolerance) {
    const across = v3.cross(normal, along);
    const flat = points.map(offset).map((p): Vec2 => [v3.dot(p, along), v3.dot(p, across)]);
    const outline = hullIndices(flat, tolerance / 4);
    return renumbered(points, [outline, outline.toReversed()]);
  }

  const facets = quickhull(points, [a, b, c, d]);
  const coarsest = Math.min(tolerance, COPLANAR_IF_THIN * offPlane(points[d]) + rounding);
  for (const fineness of [1, 1e-2, 1e-4, 1e-6]) {
    const loops = mergeFacets(points, facets, coarsest * fineness);
    const merged = loops && renumbered(points, loops);
    if (merged && isSound(merged, 4 * tolerance)) return merged;
  }
  const triangles = facets.map(({ corners }) => corners);
  return renumbered(points, triangles);
}

function inOneLine(points: Points): HalfspaceError {
  const fault = points.length < 3 ? `it has ${points.length}` : 'these all lie in one line';
  return new HalfspaceError(
    'invalid-argument',
    `A hull needs at least 3 points that span an area, but ${fault}.`,
  );
}

function farthest(points: Points, measure: (point: Readonly<Vec3>) => number): number {
  const measures = points.map(measure);
  return measures.reduce((best, value, index) => (value > measures[best] ? index : best), 0);
}

/**
 * The corners of each face, or `null` if some face would not be one convex polygon. Faces grow
 * from the largest triangles, whose planes are the best known, and swallow the slivers.
 */
function mergeFacets(points: Points, facets: Facet[], tolerance: number): number[][] | null {
  const seeds = facets.map((facet) => {
    const [a, b, c] = facet.corners.map((corner) => points[corner]);
    const cross = v3.cross(v3.subtract(b, a), v3.subtract(c, a));
    return { facet, origin: a, normal: v3.normalize(cross), area: v3.length(cross) };
  });
  seeds.sort((first, second) => second.area - first.area);

  const faceOf = new Map<Facet, number>();
  const loops: number[][] = [];
  const covered: { normal: Vec3; corners: number[] }[] = [];
  for (const { facet, origin, normal } of seeds) {
    if (faceOf.has(facet)) continue;
    const face = loops.length;
    const inPlane = (corner: number) =>
      Math.abs(v3.dot(normal, v3.subtract(points[corner], origin))) <= tolerance;
    const members = [facet];
    const next = new Map<number, number>();
    faceOf.set(facet, face);
    for (const { neighbours, corners } of members) {
      for (const [side, neighbour] of neighbours.entries()) {
        if (!faceOf.has(neighbour) && neighbour.corners.every(inPlane)) {
          faceOf.set(neighbour, face);
          members.push(neighbour);
        } else if (faceOf.get(neighbour) !== face) {
          if (next.has(corners[side])) return null;
          next.set(corners[side], corners[(side + 1) % 3]);
        }
      }
    }
    const loop = [...next.keys()].slice(0, 1);
    while (loop.length < next.size) loop.push(next.get(loop.at(-1)!)!);
    if (new Set(loop).size !== next.size) return null;
    loops.push(loop);
    covered.push({ normal, corners: [...new Set(members.flatMap(({ corners }) => corners))] });
  }

  // Three faces meet at a true corner. A point that has only two lies along their edge.
  const meeting = new Uint32Array(points.length);
  for (const corner of loops.flat()) meeting[corner]++;
  const trimmed = loops.map((loop) => loop.filter((corner) => meeting[corner] > 2));
  const surrounds = (loop: number[], face: number) =>
    loop.every((from, index) => {
      const { normal, corners } = covered[face];
      const side = v3.subtract(points[loop[(index + 1) % loop.length]], points[from]);
      const outwards = v3.normalize(v3.cross(side, normal));
      const limit = v3.dot(outwards, points[from]) + 4 * tolerance;
      return corners.every((corner) => v3.dot(outwards, points[corner]) <= limit);
    });
  return trimmed.every((loop, face) => loop.length > 2 && surrounds(loop, face)) ? trimmed : null;
}

/** The polyhedron on just the points that the loops use, in their original order. */
function renumbered(points: Points, loops: number[][]): Polyhedron {
  const used = [...new Set(loops.flat())].sort((first, second) => first - second);
  const numbers = new Map(used.map((point, index) => [point, index]));
  return polyhedronFrom(
    used.map((point) => [...points[point]]),
    loops.map((loop) => loop.map((point) => numbers.get(point)!)),
  );
}

/** Whether a surface satisfies Euler's formula, and folds inwards at every edge. */
function isSound({ vertices, faces, edges }: Polyhedron, tolerance: number): boolean {
  const behind = (face: number, other: number) =>
    faces[other].vertices.every(
      (corner) => v3.dot(faces[face].normal, vertices[corner]) <= faces[face].distance + tolerance,
    );
  return (
    faces.length > 3 &&
    vertices.length - edges.length + faces.length === 2 &&
    edges.every(({ faces: [left, right] }) => behind(left, right) && behind(right, left))
  );
}
