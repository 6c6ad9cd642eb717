import type { Vec3 } from '../../math/types.ts';
import { cross, dot, subtract } from '../../math/v3.ts';
import { describeFaces, eachFace } from '../faces.ts';
import type { Mesh } from '../mesh.ts';
import { polygonNormal } from './normals.ts';
import { vectorAt } from './pick-vertices.ts';

/** Tests of a point against an ear, for each corner. Past this, what is left becomes a fan. */
const PATIENCE = 2000;

/** Points and lines stay as they are, and so do the vertices. */
export function triangulate(mesh: Mesh): Mesh {
  if (mesh.primitive !== 'polygons') return mesh;
  const indices: number[] = [];
  const sizes: number[] = [];
  for (const face of eachFace(mesh)) {
    const points = Array.from(face, (vertex) => vectorAt(mesh.positions, vertex));
    for (const piece of face.length > 3 ? clipEars(points) : [[...face.keys()]]) {
      for (const corner of piece) indices.push(face[corner]);
      sizes.push(piece.length);
    }
  }
  return { ...mesh, ...describeFaces(indices, sizes) };
}

// #region clipEars
/**
 * An ear is a corner that bends outwards, and whose triangle holds no other corner. Every simple
 * polygon has two (Meisters, 1975), so cut one off and look again.
 */
function clipEars(points: Vec3[]): number[][] {
  const normal = polygonNormal(points);
  const turn = (a: number, b: number, c: number) =>
    dot(cross(subtract(points[b], points[a]), subtract(points[c], points[b])), normal);
  const next = points.map((_, corner) => (corner + 1) % points.length);
  // If any corner lies in a triangle, then so does one that bends inwards.
  const dents = next.filter((b, a) => turn(a, b, next[b]) < 0);
  const isEar = (a: number, b: number, c: number) =>
    turn(a, b, c) > 0 &&
    dents.every((dent) => {
      const isOwn = dent === a || dent === b || dent === c;
      return isOwn || turn(a, b, dent) < 0 || turn(b, c, dent) < 0 || turn(c, a, dent) < 0;
    });

  const triangles: number[][] = [];
  let patience = PATIENCE * points.length;
  let misses = 0;
  for (let a = 0, left = points.length; left >= 3;) {
    const b = next[a];
    const c = next[b];
    patience -= dents.length + 1;
    // A polygon that crosses itself may have no ear, and then any corner must do.
    if (left === 3 || misses >= left || patience < 0 || isEar(a, b, c)) {
      triangles.push([a, b, c]);
      next[a] = c;
      left--;
      misses = 0;
    } else {
      a = b;
      misses++;
    }
  }
  return triangles;
}
// #endregion
