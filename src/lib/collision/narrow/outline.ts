import type { Pair } from './pair.ts';
import { Vector } from '../flat/vector.ts';

// Each corner has three labels: the feature of each shape that makes it, and the line that leaves
// it.
const LABELS = 3;
const OWN = 0;
const OTHER = 1;
const LEAVING = 2;

/** Vertices are odd features and edges are even ones. Feature 0 is the inside of a face. */
const vertexFeature = (vertex: number) => 2 * vertex + 1;
const edgeFeature = (edge: number) => 2 * edge + 2;

const corner = /* @__PURE__ */ new Vector();
const direction = /* @__PURE__ */ new Vector();

/** A face or an edge of one of a pair's shapes, in the pair's frame, that can be clipped. */
export class Outline {
  count = 0;
  /** Three coordinates for each corner. */
  points = new Float64Array(48);
  labels = new Int32Array(48);
  /** A face's outward normal. */
  readonly normal = new Vector();
  /** The cosine between that and the way to the other shape; 0 for an edge. */
  squareness = NaN;
  /** Corners within this distance of a clipping plane count as on it. */
  slop = NaN;

  #sparePoints = new Float64Array(48);
  #spareLabels = new Int32Array(48);

  /** The feature of its own shape that makes a corner. */
  own(index: number): number {
    return this.labels[LABELS * index + OWN];
  }

  /** The feature of the clipping shape that makes a corner. */
  other(index: number): number {
    return this.labels[LABELS * index + OTHER];
  }

  /** Takes the face that a shape presents to the other. */
  takeFace(pair: Pair, ofB: boolean): void {
    const shape = ofB ? pair.b : pair.a;
    if (shape.type === 'capsule') return this.takeEdge(pair, ofB);
    const { corners, sides } = shape.topology;
    aim(pair, ofB);
    const face = shape.foremostFace(direction);
    this.normal.read(shape.planes, 4 * face);
    this.squareness = this.normal.dot(direction);
    if (ofB) pair.directionFromB(this.normal);

    const start = corners.starts[face];
    const end = corners.starts[face + 1];
    this.count = 0;
    this.#reserve(end - start);
    for (let index = start; index < end; index++) {
      this.#append(pair, ofB, corners.items[index], sides[index]);
    }
  }

  /** Of the edges at a shape's foremost vertex, takes the one that falls away least steeply. */
  takeEdge(pair: Pair, ofB: boolean): void {
    const shape = ofB ? pair.b : pair.a;
    const { vertices } = shape;
    const { starts, items } = shape.topology.neighbours;
    aim(pair, ofB);
    const tip = shape.farthest(direction);
    let end = items[starts[tip]];
    let best = -Infinity;
    for (let index = starts[tip]; index < starts[tip + 1]; index++) {
      corner.read(vertices, 3 * items[index]);
      corner.x -= vertices[3 * tip];
      corner.y -= vertices[3 * tip + 1];
      corner.z -= vertices[3 * tip + 2];
      const slope = corner.dot(direction) / Math.sqrt(corner.dot(corner));
      if (!(slope > best)) continue;
      best = slope;
      end = items[index];
    }
    this.squareness = 0;
    this.count = 0;
    this.#append(pair, ofB, Math.min(tip, end), 0);
    this.#append(pair, ofB, Math.max(tip, end), 0);
  }

  /** Keeps the part that lies over a face, when seen along that face's way to this shape. */
  clipTo(face: Outline, towards: Vector): void {
    const { points } = face;
    for (let side = 0; side < face.count && this.count > 0; side++) {
      const next = side + 1 === face.count ? 0 : side + 1;
      corner.read(points, 3 * side);
      const x = points[3 * next] - corner.x;
      const y = points[3 * next + 1] - corner.y;
      const z = points[3 * next + 2] - corner.z;
      direction.x = y * towards.z - z * towards.y;
      direction.y = z * towards.x - x * towards.z;
      direction.z = x * towards.y - y * towards.x;
      this.#clip(face, side, next);
    }
  }

  /** Cuts away what is in front of the plane through `corner` that faces along `direction`. */
  #clip(face: Outline, side: number, nextSide: number): void {
    const { x, y, z } = direction;
    const offset = x * corner.x + y * corner.y + z * corner.z;
    const slop = this.slop * Math.sqrt(x * x + y * y + z * z);
    let anyInFront = 0;
    for (let at = 0, all = this.points, end = 3 * this.count; at < end; at += 3) {
      anyInFront |= Number(x * all[at] + y * all[at + 1] + z * all[at + 2] - offset > slop);
    }
    if (!anyInFront) return;

    this.#reserve(2 * this.count);
    const { points, labels, count } = this;
    const keptPoints = this.#sparePoints;
    const keptLabels = this.#spareLabels;
    // A cut along a side of the face is labelled with that side's complement, which is negative.
    const cut = ~side;
    let kept = 0;
    let toHeight = x * points[0] + y * points[1] + z * points[2] - offset;
    for (let from = 0; from < 3 * count; from += 3) {
      const to = from + 3 === 3 * count ? 0 : from + 3;
      const fromHeight = toHeight;
      toHeight = x * points[to] + y * points[to + 1] + z * points[to + 2] - offset;
      const leaving = labels[from + LEAVING];
      if (fromHeight <= slop) {
        for (let axis = 0; axis < 3; axis++) keptPoints[kept + axis] = points[from + axis];
        keptLabels[kept + OWN] = labels[from + OWN];
        keptLabels[kept + OTHER] = labels[from + OTHER];
        keptLabels[kept + LEAVING] = fromHeight >= -slop && toHeight > slop ? cut : leaving;
        kept += 3;
      }
      const crosses = fromHeight > slop ? toHeight < -slop : fromHeight < -slop && toHeight > slop;
      if (!crosses) continue;

      const fraction = fromHeight / (fromHeight - toHeight);
      for (let axis = 0; axis < 3; axis++) {
        keptPoints[kept + axis] =
          points[from + axis] + fraction * (points[to + axis] - points[from + axis]);
      }
      // Either an edge of ours crosses this side, or two sides meet at a corner of the face.
      keptLabels[kept + OWN] = Math.max(leaving, 0);
      keptLabels[kept + OTHER] =
        leaving > 0
          ? face.labels[LABELS * side + LEAVING]
          : face.own(~leaving === side - 1 ? side : nextSide);
      keptLabels[kept + LEAVING] = toHeight > slop ? cut : leaving;
      kept += 3;
    }
    this.#sparePoints = points;
    this.#spareLabels = labels;
    this.points = keptPoints;
    this.labels = keptLabels;
    this.count = kept / 3;
  }

  #append(pair: Pair, ofB: boolean, vertex: number, edge: number): void {
    const { points, labels } = this;
    const at = 3 * this.count++;
    corner.read(ofB ? pair.b.vertices : pair.a.vertices, 3 * vertex);
    if (ofB) pair.pointFromB(corner);
    points[at] = corner.x;
    points[at + 1] = corner.y;
    points[at + 2] = corner.z;
    labels[at + OWN] = vertexFeature(vertex);
    labels[at + OTHER] = 0;
    labels[at + LEAVING] = edgeFeature(edge);
  }

  #reserve(corners: number): void {
    if (3 * corners <= this.points.length) return;
    const { points, labels } = this;
    this.points = new Float64Array(6 * corners);
    this.points.set(points);
    this.labels = new Int32Array(6 * corners);
    this.labels.set(labels);
    this.#sparePoints = new Float64Array(6 * corners);
    this.#spareLabels = new Int32Array(6 * corners);
  }
}

/** Points `direction` from one of the shapes towards the other, in that shape's own frame. */
function aim({ normal, xAxis, yAxis, zAxis }: Pair, fromB: boolean): void {
  if (fromB) direction.set(-normal.dot(xAxis), -normal.dot(yAxis), -normal.dot(zAxis));
  else direction.copy(normal);
}
