import { v3, type Plane, type Vec3 } from '../../math/index.ts';

/** A flat side of a polyhedron. Its normal points outwards. */
export interface Face extends Plane {
  /** Its corners, as indices of vertices, anticlockwise when seen from outside. */
  vertices: readonly number[];
}

/** Where two faces meet. */
export interface Edge {
  /** Its two ends, as indices of vertices. */
  vertices: readonly [from: number, to: number];
  /** The face on its left and the face on its right, when seen from outside. */
  faces: readonly [left: number, right: number];
  /** Unit length, from the first end to the second. */
  direction: Vec3;
}

/** A convex shape with flat sides. One with no thickness has two faces, back to back. */
export interface Polyhedron {
  /** Its corners. */
  readonly vertices: readonly Vec3[];
  /** Its sides, each a whole polygon: a box has six. */
  readonly faces: readonly Face[];
  /** Its edges, each listed once: a box has twelve. */
  readonly edges: readonly Edge[];
}

/** Works out the planes and the edges of a closed surface, given each face's corners. */
export function polyhedronFrom(vertices: Vec3[], loops: number[][]): Polyhedron {
  const faces = loops.map((loop) => faceFrom(vertices, loop));
  const edges: Edge[] = [];
  const firstSide = new Map<number, number>();
  loops.forEach((loop, face) => {
    loop.forEach((to, corner) => {
      const from = loop[(corner + 1) % loop.length];
      const left = firstSide.get(from * vertices.length + to);
      if (left === undefined) {
        firstSide.set(to * vertices.length + from, face);
      } else {
        const direction = v3.normalize(v3.subtract(vertices[to], vertices[from]));
        edges.push({ vertices: [from, to], faces: [left, face], direction });
      }
    });
  });
  return { vertices, faces, edges };
}

function faceFrom(vertices: Vec3[], loop: number[]): Face {
  const corners = loop.map((index) => vertices[index]);
  const spokes = corners.map((corner) => v3.subtract(corner, corners[0]));
  let area: Vec3 = [0, 0, 0];
  for (let index = 2; index < spokes.length; index++) {
    area = v3.add(area, v3.cross(spokes[index - 1], spokes[index]));
  }
  const normal = v3.normalize(area);
  const distance = corners.reduce((most, at) => Math.max(most, v3.dot(at, normal)), -Infinity);
  return { normal, distance, vertices: loop };
}

/** Whether a polyhedron has no thickness. */
export function isFlat({ faces }: Polyhedron): boolean {
  return faces.length === 2;
}
