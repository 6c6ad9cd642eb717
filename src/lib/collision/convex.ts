import { checkShape, coreOf, type ConvexShape } from './shapes.ts';
import { Vector } from './vector.ts';

/** With more vertices than this, climbing along edges beats looking at them all. */
const CLIMB_ABOVE = 20;

/** Climbs start from a table of directions, whose components run from `-GRID` to `GRID`. */
const GRID = 3;
const GRID_SIDE = 2 * GRID + 1;

const RANKS = { sphere: 0, capsule: 1, triangle: 2, box: 3, hull: 4 };

/** Lists of whole numbers, end to end: list `i` is `items[starts[i]]` up to `items[starts[i + 1]]`. */
class Lists {
  readonly starts: Int32Array;
  readonly items: Int32Array;

  constructor(lists: readonly (readonly number[])[]) {
    this.starts = new Int32Array(lists.length + 1);
    lists.forEach((list, index) => (this.starts[index + 1] = this.starts[index] + list.length));
    this.items = new Int32Array(lists.flat());
  }
}

/** How a shape's vertices, edges and faces are joined. */
class Topology {
  /** For each vertex, the vertices one edge away. */
  readonly neighbours: Lists;
  /** For each vertex, the faces that meet there. */
  readonly facesAt: Lists;
  /** For each face, its vertices, anticlockwise. */
  readonly corners: Lists;
  /** Beside each item of `corners`, the edge that leaves it. */
  readonly sides: Int32Array;

  constructor(shape: ConvexShape, vertexCount: number) {
    const { faces, edges } = 'faces' in shape ? shape : { faces: [], edges: [] };
    const neighbours = Array.from({ length: vertexCount }, (): number[] => []);
    const facesAt = Array.from({ length: vertexCount }, (): number[] => []);
    const edgeBetween = new Map<number, number>();
    edges.forEach(({ vertices: [from, to] }, edge) => {
      neighbours[from].push(to);
      neighbours[to].push(from);
      edgeBetween.set(from * vertexCount + to, edge).set(to * vertexCount + from, edge);
    });
    faces.forEach(({ vertices }, face) => vertices.forEach((at) => facesAt[at].push(face)));
    this.neighbours = new Lists(shape.type === 'capsule' ? [[1], [0]] : neighbours);
    this.facesAt = new Lists(facesAt);
    this.corners = new Lists(faces.map(({ vertices }) => vertices));
    this.sides = new Int32Array(
      faces.flatMap(({ vertices }) =>
        vertices.map((from, i) =>
          edgeBetween.get(from * vertexCount + vertices[(i + 1) % vertices.length])!,
        ),
      ),
    );
  }
}

/** All shapes of one type are joined up alike, except hulls. */
const sharedTopologies: Partial<Record<ConvexShape['type'], Topology>> = {};

/** A convex shape, packed for the narrow phase: a core with flat sides, grown by a radius. */
export class Convex {
  readonly type: ConvexShape['type'];
  /** Of two shapes, the one of higher rank lends its frame to the pair. */
  readonly rank: number;
  /** The core's vertices, three numbers each. A box's last vertex is its half extents. */
  readonly vertices: Float64Array;
  /** The faces' planes: a normal and a distance each. A face with no area has a zero normal. */
  readonly planes: Float64Array;
  readonly topology: Topology;
  /** The mean of the vertices. */
  readonly centre = new Vector();
  radius = NaN;
  /** How far the core reaches from the origin. */
  reach = NaN;

  /** For a large hull, the farthest vertex in each direction of a grid. */
  readonly #footholds: Int32Array | null = null;

  constructor(shape: ConvexShape) {
    const { vertices, radius } = coreOf(shape);
    const faces = 'faces' in shape ? shape.faces : [];
    this.type = shape.type;
    this.rank = RANKS[shape.type];
    this.radius = radius;
    this.vertices = new Float64Array(3 * vertices.length);
    vertices.forEach((vertex, index) => this.vertices.set(vertex, 3 * index));
    this.planes = new Float64Array(4 * faces.length);
    faces.forEach(({ normal, distance }, face) => {
      if (shape.type === 'box' && shape.halfExtents.some((size, i) => !size && !normal[i])) return;
      this.planes.set(normal, 4 * face);
      this.planes[4 * face + 3] = distance;
    });
    this.topology =
      shape.type === 'hull'
        ? new Topology(shape, vertices.length)
        : (sharedTopologies[shape.type] ??= new Topology(shape, vertices.length));
    this.#measure();

    if (vertices.length > CLIMB_ABOVE) {
      const direction = new Vector();
      const step = (cell: number) => (Math.floor(cell) % GRID_SIDE) - GRID;
      this.#footholds = new Int32Array(GRID_SIDE ** 3).map((_, cell) => {
        direction.set(step(cell / GRID_SIDE ** 2), step(cell / GRID_SIDE), step(cell));
        return this.#scan(direction);
      });
    }
  }

  /**
   * Turns a triangle into another, from nine numbers at an offset in an array. One `Convex` can so
   * stand for each triangle of a mesh in turn. The triangle must have some area.
   */
  setTriangle(from: Float64Array, at: number): void {
    const { vertices, planes } = this;
    for (let index = 0; index < 9; index++) vertices[index] = from[at + index];
    first.read(vertices, 0);
    second.read(vertices, 3);
    third.read(vertices, 6);
    normal.setAreaNormal(first, second, third);
    normal.normalize();
    planes[0] = normal.x;
    planes[1] = normal.y;
    planes[2] = normal.z;
    planes[3] = normal.dot(first);
    for (let index = 0; index < 4; index++) planes[4 + index] = -planes[index];
    this.#measure();
  }

  /** The index of the vertex that lies farthest in a direction. */
  farthest(direction: Vector): number {
    if (this.type === 'box') {
      return (
        Number(direction.x > 0) | (Number(direction.y > 0) << 1) | (Number(direction.z > 0) << 2)
      );
    }
    return this.#footholds ? this.#climb(direction, this.#footholds) : this.#scan(direction);
  }

  #scan({ x, y, z }: Vector): number {
    const { vertices } = this;
    let best = 0;
    let bestReach = -Infinity;
    for (let vertex = 0, at = 0; at < vertices.length; vertex++, at += 3) {
      const reach = x * vertices[at] + y * vertices[at + 1] + z * vertices[at + 2];
      if (reach > bestReach) {
        bestReach = reach;
        best = vertex;
      }
    }
    return best;
  }

  /** On a convex shape, a vertex with no higher neighbour is the highest of all. */
  #climb({ x, y, z }: Vector, footholds: Int32Array): number {
    const { vertices } = this;
    const { starts, items } = this.topology.neighbours;
    const scale = GRID / Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
    const row = (x * scale + GRID + 0.5) | 0;
    const column = (y * scale + GRID + 0.5) | 0;
    const layer = (z * scale + GRID + 0.5) | 0;
    let best = footholds[(row * GRID_SIDE + column) * GRID_SIDE + layer];
    let bestReach =
      x * vertices[3 * best] + y * vertices[3 * best + 1] + z * vertices[3 * best + 2];
    for (let from = -1; from !== best;) {
      from = best;
      for (let index = starts[from], end = starts[from + 1]; index < end; index++) {
        const at = 3 * items[index];
        const reach = x * vertices[at] + y * vertices[at + 1] + z * vertices[at + 2];
        if (reach > bestReach) {
          bestReach = reach;
          best = items[index];
        }
      }
    }
    return best;
  }

  #measure(): void {
    const { vertices, centre } = this;
    const share = 3 / vertices.length;
    let reachSquared = 0;
    centre.set(0, 0, 0);
    for (let at = 0; at < vertices.length; at += 3) {
      first.read(vertices, at);
      centre.set(
        centre.x + share * first.x,
        centre.y + share * first.y,
        centre.z + share * first.z,
      );
      reachSquared = Math.max(reachSquared, first.dot(first));
    }
    this.reach = Math.sqrt(reachSquared);
  }
}

const first = /* @__PURE__ */ new Vector();
const second = /* @__PURE__ */ new Vector();
const third = /* @__PURE__ */ new Vector();
const normal = /* @__PURE__ */ new Vector();

const packed = /* @__PURE__ */ new WeakMap<ConvexShape, Convex>();

/** A shape's packed form, made on first use. `name` is the argument's, for an error. */
export function convexOf(shape: ConvexShape, name = 'shape'): Convex {
  let convex = packed.get(shape);
  if (!convex) {
    checkShape(name, shape);
    convex = new Convex(shape);
    packed.set(shape, convex);
  }
  return convex;
}
