// The polygons of the visibility search. It clips millions of them, so they live in flat arrays
// that are used again and again. A plane here is four numbers in a row: normal, then distance.

/** Sight must clear an edge by this many units to count. */
export const GRAZING = 1e-3;

/** The numbers in one plane. */
export const PLANE_SIZE = 4;

/** A convex polygon that sight passes through. */
export class SightWindow {
  /** x, y and z of each corner. */
  corners: Float64Array;
  /** How many of those numbers are in use. */
  size = 0;
  private spare: Float64Array;

  constructor(maxCorners: number) {
    this.corners = new Float64Array(3 * maxCorners);
    this.spare = new Float64Array(3 * maxCorners);
  }

  copy(corners: Float64Array, size: number): void {
    const own = this.corners;
    for (let i = 0; i < size; i++) own[i] = corners[i];
    this.size = size;
  }

  /** Keeps the front of the plane at `planes[at]`, or with `sign` -1 its back. False if none is left. */
  clip(planes: Float64Array, at: number, sign: number): boolean {
    const { corners, spare, size } = this;
    const x = sign * planes[at];
    const y = sign * planes[at + 1];
    const z = sign * planes[at + 2];
    const distance = sign * planes[at + 3];

    let anyInFront = false;
    let anyBehind = false;
    for (let i = 0; i < size; i += 3) {
      const height = x * corners[i] + y * corners[i + 1] + z * corners[i + 2] - distance;
      if (height > GRAZING) anyInFront = true;
      else if (height < -GRAZING) anyBehind = true;
    }
    // With no room for another corner the window stays too large, which errs on the safe side.
    if (!anyInFront || !anyBehind || size + 6 > corners.length) return anyInFront;

    let kept = 0;
    let from = size - 3;
    let fromHeight = x * corners[from] + y * corners[from + 1] + z * corners[from + 2] - distance;
    for (let to = 0; to < size; to += 3) {
      const toHeight = x * corners[to] + y * corners[to + 1] + z * corners[to + 2] - distance;
      const crosses =
        fromHeight > GRAZING ? toHeight < -GRAZING : fromHeight < -GRAZING && toHeight > GRAZING;
      if (crosses) {
        const fraction = fromHeight / (fromHeight - toHeight);
        for (let axis = 0; axis < 3; axis++) {
          const start = corners[from + axis];
          spare[kept++] = start + fraction * (corners[to + axis] - start);
        }
      }
      if (toHeight >= -GRAZING)
        for (let axis = 0; axis < 3; axis++) spare[kept++] = corners[to + axis];
      from = to;
      fromHeight = toHeight;
    }
    this.corners = spare;
    this.spare = corners;
    this.size = kept;
    return true;
  }
}

/**
 * Writes the planes that bound all sight from `source` through `pass`, and returns how many numbers
 * that took. Each has the source behind it and the pass in front, like the edges of a penumbra.
 */
export function findSeparators(source: SightWindow, pass: SightWindow, out: Float64Array): number {
  return addSeparators(pass, source, -1, out, addSeparators(source, pass, 1, out, 0));
}

/**
 * For each edge of `hinge`, swing a plane about that edge until it rests on a corner of `other`.
 * It separates the two if it then has `hinge` wholly behind it and `other` wholly in front.
 */
function addSeparators(
  hinge: SightWindow,
  other: SightWindow,
  sign: number,
  out: Float64Array,
  used: number,
): number {
  const own = hinge.corners;
  const far = other.corners;
  for (let to = 0, from = hinge.size - 3; to < hinge.size; from = to, to += 3) {
    const edgeX = own[to] - own[from];
    const edgeY = own[to + 1] - own[from + 1];
    const edgeZ = own[to + 2] - own[from + 2];
    for (let corner = 0; corner < other.size; corner += 3) {
      const reachX = far[corner] - own[from];
      const reachY = far[corner + 1] - own[from + 1];
      const reachZ = far[corner + 2] - own[from + 2];
      let x = edgeY * reachZ - edgeZ * reachY;
      let y = edgeZ * reachX - edgeX * reachZ;
      let z = edgeX * reachY - edgeY * reachX;
      const length = Math.sqrt(x * x + y * y + z * z);
      if (length < GRAZING) continue;
      x /= length;
      y /= length;
      z /= length;
      const distance = x * own[from] + y * own[from + 1] + z * own[from + 2];

      // The hinge is flat and convex, so any corner of it that is off the plane tells its side.
      let facing = 0;
      for (let i = 0; i < hinge.size && facing === 0; i += 3) {
        const height = x * own[i] + y * own[i + 1] + z * own[i + 2] - distance;
        if (Math.abs(height) > GRAZING) facing = height < 0 ? 1 : -1;
      }
      let separates = facing !== 0;
      for (let i = 0; i < other.size && separates; i += 3) {
        separates = facing * (x * far[i] + y * far[i + 1] + z * far[i + 2] - distance) >= -GRAZING;
      }
      if (!separates) continue;
      out[used++] = sign * facing * x;
      out[used++] = sign * facing * y;
      out[used++] = sign * facing * z;
      out[used++] = sign * facing * distance;
      break;
    }
  }
  return used;
}
