import { HALF_EXTENTS } from '../flat/layout.ts';
import type { Pair } from './pair.ts';
import { Vector } from '../flat/vector.ts';

/** A later axis must win by this fraction of the scale, so that ties go to the triangle's face. */
const TIE = 1e-14;

// The triangle's corners as seen from the box's centre, the box's size, and the axis being tried.
const first = /* @__PURE__ */ new Vector();
const second = /* @__PURE__ */ new Vector();
const third = /* @__PURE__ */ new Vector();
const half = /* @__PURE__ */ new Vector();
const axis = /* @__PURE__ */ new Vector();

/** The widest gap so far, and when to stop. A `Pair` is one. */
type Search = Pick<Pair, 'normal' | 'distance' | 'limit' | 'scale'>;

/**
 * The separating axis test for a box, `a`, and a triangle, `b`. It leaves the widest gap, or the
 * least overlap, in the pair's distance and normal. It stops early at a gap beyond the pair's
 * limit.
 */
export function boxTriangleAxis(pair: Pair): void {
  half.read(pair.a.vertices, HALF_EXTENTS);
  first.read(pair.b.vertices, 0);
  second.read(pair.b.vertices, 3);
  third.read(pair.b.vertices, 6);
  pair.pointFromB(first);
  pair.pointFromB(second);
  pair.pointFromB(third);
  searchAxes(pair);
}

const overlapSearch: Search = {
  normal: /* @__PURE__ */ new Vector(),
  distance: NaN,
  limit: 0,
  scale: 0,
};

/**
 * Whether a triangle (nine numbers) shares a point with an axis-aligned box (least x, y, z, then
 * greatest), by the 13 axes of Akenine-Möller. The triangle need not have any area.
 */
export function triangleTouchesBox(
  triangles: Float64Array,
  triangle: number,
  boxes: Float64Array,
  box: number,
): boolean {
  // The box's own axes are tried before anything is rounded, and reject most triangles.
  for (let index = 0; index < 3; index++) {
    const a = triangles[triangle + index];
    const b = triangles[triangle + 3 + index];
    const c = triangles[triangle + 6 + index];
    if (Math.min(a, b, c) > boxes[box + 3 + index] || Math.max(a, b, c) < boxes[box + index]) {
      return false;
    }
  }
  axis.read(boxes, box);
  half.read(boxes, box + 3);
  half.set((half.x - axis.x) / 2, (half.y - axis.y) / 2, (half.z - axis.z) / 2);
  for (let corner = 0; corner < 3; corner++) {
    const point = corner === 0 ? first : corner === 1 ? second : third;
    point.read(triangles, triangle + 3 * corner);
    point.set(point.x - axis.x - half.x, point.y - axis.y - half.y, point.z - axis.z - half.z);
  }
  const size = half.dot(half) + first.dot(first) + second.dot(second) + third.dot(third);
  overlapSearch.limit = TIE * Math.sqrt(size);
  searchAxes(overlapSearch);
  return overlapSearch.distance <= overlapSearch.limit;
}

// #region boxTriangleAxes
/** The triangle's normal, the box's three, and each edge of one crossed with each of the other. */
function searchAxes(search: Search): void {
  search.distance = -Infinity;
  axis.setAreaNormal(first, second, third);
  if (separates(search)) return;

  for (let index = 0; index < 3; index++) {
    axis.set(Number(index === 0), Number(index === 1), Number(index === 2));
    if (separates(search)) return;
  }

  for (let index = 0; index < 3; index++) {
    const from = index === 0 ? first : index === 1 ? second : third;
    const to = index === 0 ? second : index === 1 ? third : first;
    axis.set(0, from.z - to.z, to.y - from.y);
    if (separates(search)) return;
    axis.set(to.z - from.z, 0, from.x - to.x);
    if (separates(search)) return;
    axis.set(from.y - to.y, to.x - from.x, 0);
    if (separates(search)) return;
  }
}
// #endregion

/** Measures the gap on the axis, notes it if it is the widest, and says whether to stop. */
function separates(search: Search): boolean {
  const { x, y, z } = axis;
  const length = Math.sqrt(x * x + y * y + z * z);
  if (length === 0) return false;
  const a = x * first.x + y * first.y + z * first.z;
  const b = x * second.x + y * second.y + z * second.z;
  const c = x * third.x + y * third.y + z * third.z;
  const ahead = Math.min(a, b, c);
  const behind = -Math.max(a, b, c);
  const reach = half.x * Math.abs(x) + half.y * Math.abs(y) + half.z * Math.abs(z);
  const gap = (Math.max(ahead, behind) - reach) / length;
  if (gap <= search.distance + TIE * search.scale) return false;

  const scale = (ahead >= behind ? 1 : -1) / length;
  search.distance = gap;
  search.normal.x = x * scale;
  search.normal.y = y * scale;
  search.normal.z = z * scale;
  return gap > search.limit;
}
