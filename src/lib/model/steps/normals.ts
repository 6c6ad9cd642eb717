import type { Vec3 } from '../../math/types.ts';
import { add, addScaled, cross, dot, length, normalize, subtract } from '../../math/v3.ts';
import { eachFace } from '../faces.ts';
import type { Mesh } from '../mesh.ts';
import { numberDistinct, pickVertices, vectorAt } from './pick-vertices.ts';

/** A polygon's unit normal. Summing over a fan makes it right for concave polygons too. */
export function polygonNormal(points: Vec3[]): Vec3 {
  let sum: Vec3 = [0, 0, 0];
  for (let corner = 2; corner < points.length; corner++) {
    const from = subtract(points[corner - 1], points[0]);
    sum = add(sum, cross(from, subtract(points[corner], points[0])));
  }
  return normalize(sum);
}

/**
 * Smooth normals average the faces that meet at a place, each by its angle there, so that it does
 * not matter how a surface was cut into faces. Flat normals need a vertex for every corner.
 */
export function addNormals(source: Mesh, flat: boolean): Mesh {
  if (source.normals || source.primitive === 'points' || source.primitive === 'lines') {
    return source;
  }
  const indices = source.indices.map((_, corner) => corner);
  const mesh = flat ? pickVertices(source, [...source.indices], { ...source, indices }) : source;
  const count = mesh.positions.length / 3;
  const { numbers: places, firsts } = numberDistinct(count, (vertex) =>
    flat ? vertex : vectorAt(mesh.positions, vertex).join(),
  );

  const sums = firsts.map((): Vec3 => [0, 0, 0]);
  for (const face of eachFace(mesh)) {
    const points = Array.from(face, (vertex) => vectorAt(mesh.positions, vertex));
    const normal = polygonNormal(points);
    for (const [corner, vertex] of face.entries()) {
      const before = subtract(points.at(corner - 1)!, points[corner]);
      const after = subtract(points[(corner + 1) % face.length], points[corner]);
      const angle = Math.atan2(length(cross(before, after)), dot(before, after));
      sums[places[vertex]] = addScaled(sums[places[vertex]], normal, angle);
    }
  }

  const normals = new Float32Array(count * 3);
  for (const [vertex, place] of places.entries()) {
    // A vertex of no surface still gets a direction, since a shader divides by its length.
    normals.set(length(sums[place]) > 0 ? normalize(sums[place]) : [0, 1, 0], vertex * 3);
  }
  return { ...mesh, normals };
}
