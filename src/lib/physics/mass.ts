import { isFlat, type Polyhedron } from '../collision/shapes/polyhedron.ts';
import type { ConvexShape } from '../collision/shapes/shapes.ts';
import { v3, type Vec3 } from '../math/index.ts';

/** A 3×3 matrix, as three rows. */
export type Matrix3 = [Vec3, Vec3, Vec3];

/** How a shape of even density is spread out, in its own frame. */
export interface MassProperties {
  /** In cubic metres. */
  volume: number;
  /** The centre of mass. */
  centre: Vec3;
  /** The inertia about that centre, for each kilogram. */
  inertia: Matrix3;
}

/**
 * Metres. A dynamic shape with no thickness, such as a triangle, is given this much on each side.
 */
export const LEAST_RADIUS = 0.005;

/** Whether a shape has no volume. */
export function isThin(shape: ConvexShape): boolean {
  if ('radius' in shape) return shape.radius === 0;
  return shape.type === 'box' ? shape.halfExtents.includes(0) : isFlat(shape);
}

const diagonal = (x: number, y: number, z: number): Matrix3 => [
  [x, 0, 0],
  [0, y, 0],
  [0, 0, z],
];

export function massProperties(shape: ConvexShape): MassProperties {
  if (shape.type === 'sphere') return ofCapsule(shape.radius || LEAST_RADIUS, 0);
  if (shape.type === 'capsule') return ofCapsule(shape.radius || LEAST_RADIUS, shape.halfHeight);
  if (shape.type !== 'box') return ofPolyhedron(shape);
  const [x, y, z] = shape.halfExtents.map((half) => half || LEAST_RADIUS);
  return {
    volume: 8 * x * y * z,
    centre: [0, 0, 0],
    inertia: diagonal((y * y + z * z) / 3, (x * x + z * z) / 3, (x * x + y * y) / 3),
  };
}

/** A cylinder, and the two halves of a ball. */
function ofCapsule(radius: number, halfHeight: number): MassProperties {
  const squared = radius * radius;
  const ball = (4 / 3) * Math.PI * squared * radius;
  const cylinder = 2 * Math.PI * squared * halfHeight;
  const volume = ball + cylinder;
  const along = (0.4 * ball + 0.5 * cylinder) * squared;
  const across =
    ball * (0.4 * squared + halfHeight * (halfHeight + 0.75 * radius)) +
    cylinder * (squared / 4 + (halfHeight * halfHeight) / 3);
  return {
    volume,
    centre: [0, 0, 0],
    inertia: diagonal(across / volume, along / volume, across / volume),
  };
}

/**
 * Cuts the solid into tetrahedra that share a vertex, or a flat shape into triangles, and adds up
 * their moments (Blow and Binstock). For a piece with n corners p and their sum s, the mean of
 * x xᵀ over the piece is (Σ p pᵀ + s sᵀ) / (n (n + 1)).
 */
function ofPolyhedron(shape: Polyhedron): MassProperties {
  const flat = isFlat(shape);
  const corners = flat ? 3 : 4;
  const apex = shape.vertices[0];
  const spread = diagonal(0, 0, 0);
  let volume = 0;
  let moment: Vec3 = [0, 0, 0];
  for (const face of flat ? [shape.faces[0]] : shape.faces) {
    const [a, ...rim] = face.vertices.map((vertex) => v3.subtract(shape.vertices[vertex], apex));
    for (let next = 1; next < rim.length; next++) {
      const [b, c] = [rim[next - 1], rim[next]];
      const area = v3.cross(v3.subtract(b, a), v3.subtract(c, a));
      const piece = flat ? v3.length(area) * LEAST_RADIUS : v3.dot(area, a) / 6;
      const sum = v3.add(v3.add(a, b), c);
      volume += piece;
      moment = v3.addScaled(moment, sum, piece / corners);
      for (const point of [a, b, c, sum])
        addOuter(spread, point, piece / (corners * (corners + 1)));
    }
  }
  const centre = v3.scale(moment, 1 / volume);
  addOuter(spread, centre, -volume);
  const trace = spread[0][0] + spread[1][1] + spread[2][2];
  const inertia = diagonal(trace, trace, trace).map((row, index) =>
    v3.scale(v3.subtract(row, spread[index]), 1 / volume),
  );
  return { volume, centre: v3.add(centre, apex), inertia: inertia as Matrix3 };
}

function addOuter(matrix: Matrix3, point: Vec3, weight: number): void {
  for (let row = 0; row < 3; row++) {
    matrix[row] = v3.addScaled(matrix[row], point, weight * point[row]);
  }
}

/** The inverse of a symmetric matrix. */
export function invertSymmetric([a, b, c]: Matrix3): Matrix3 {
  const scale = 1 / v3.dot(a, v3.cross(b, c));
  return [
    v3.scale(v3.cross(b, c), scale),
    v3.scale(v3.cross(c, a), scale),
    v3.scale(v3.cross(a, b), scale),
  ];
}
