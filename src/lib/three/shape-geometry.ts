import { BufferGeometry, CapsuleGeometry, Float32BufferAttribute, SphereGeometry } from 'three';
import type { Polyhedron, Shape } from '../collision/index.ts';

/** How many segments go once round a sphere or a capsule. */
const SEGMENTS = 40;

/**
 * Triangles and normals that draw a collision shape, in the shape's own frame.
 *
 * @example
 * ```ts
 * const crate = new THREE.Mesh(shapeGeometry(box([0.5, 0.5, 0.5])), material);
 * ```
 */
export function shapeGeometry(shape: Shape): BufferGeometry {
  switch (shape.type) {
    case 'sphere':
      return new SphereGeometry(shape.radius, SEGMENTS, SEGMENTS / 2);
    case 'capsule':
      return new CapsuleGeometry(shape.radius, 2 * shape.halfHeight, SEGMENTS / 4, SEGMENTS);
    default:
      return polyhedronGeometry(shape);
  }
}

/** Each face is a fan with vertices of its own, so that it is shaded flat. */
function polyhedronGeometry({ vertices, faces }: Polyhedron): BufferGeometry {
  const positions: number[] = [];
  const normals: number[] = [];
  for (const { vertices: corners, normal } of faces) {
    for (let next = 2; next < corners.length; next++) {
      for (const corner of [corners[0], corners[next - 1], corners[next]]) {
        positions.push(...vertices[corner]);
        normals.push(...normal);
      }
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3));
}
