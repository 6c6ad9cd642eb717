import { signedDistance, v3, type Quat, type Vec3 } from '../../math/index.ts';
import { castAtField } from './field-ray.ts';
import { castAtMesh } from './mesh-ray.ts';
import { checkPlacement, rotationOf, type Placement } from '../shapes/placement.ts';
import { isFlat, type Polyhedron } from '../shapes/polyhedron.ts';
import type { RayHit } from './ray-hit.ts';
import { checkShape, isSurface, type Capsule, type Shape } from '../shapes/shapes.ts';
import { checkVector, invalid } from '../validate.ts';

/** A ray that misses an edge by less than this fraction of the lengths involved hits it. */
const GRAZE = 1e-14;

export type { RayHit };

/** Options of a ray cast. */
export interface RayOptions {
  /** Hits farther than this are ignored. By default the ray has no end. */
  maxDistance?: number;
}

/** Throws unless a ray is usable, and returns its direction with unit length. */
export function checkRay(origin: Readonly<Vec3>, direction: Readonly<Vec3>, maxDistance: number) {
  checkVector("The ray's origin", origin, 3);
  checkVector("The ray's direction", direction, 3);
  if (!(maxDistance >= 0)) throw invalid("The ray's maxDistance", 'zero or more', maxDistance);
  const [x, y, z] = direction;
  const largest = Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
  if (largest === 0) throw invalid("The ray's direction", 'longer than zero', direction);
  return v3.normalize([x / largest, y / largest, z / largest]);
}

/**
 * Where a ray first meets a shape, or `null` if it misses. Shapes are solid: a ray that starts
 * inside one hits at distance 0, with a normal that points back along the ray. Flat shapes,
 * heightfields and meshes are hit from either side, but not edge on.
 *
 * @param direction - Of any length but zero.
 */
export function raycast(
  shape: Shape,
  at: Placement,
  origin: Readonly<Vec3>,
  direction: Readonly<Vec3>,
  { maxDistance = Infinity }: RayOptions = {},
): RayHit | null {
  if (!isSurface(shape)) checkShape('shape', shape);
  checkPlacement('at', at);
  const heading = checkRay(origin, direction, maxDistance);
  const rotation = rotationOf(at);
  const inverse: Quat = [-rotation[0], -rotation[1], -rotation[2], rotation[3]];
  const start = v3.rotate(v3.subtract(origin, at.position), inverse);

  const hit = castLocally(shape, start, v3.rotate(heading, inverse), maxDistance);
  if (!hit || hit.distance > maxDistance) return null;
  // Adding zero leaves no -0 to be printed.
  return { distance: hit.distance + 0, normal: v3.add(v3.rotate(hit.normal, rotation), [0, 0, 0]) };
}

/** Casts a ray of unit direction in the shape's own frame. */
function castLocally(shape: Shape, origin: Vec3, direction: Vec3, reach: number): RayHit | null {
  switch (shape.type) {
    case 'heightfield':
      return castAtField(shape, origin, direction, reach);
    case 'mesh':
      return castAtMesh(shape, origin, direction, reach);
    case 'sphere':
      return castAtBall(shape.radius, origin, direction);
    case 'capsule':
      return castAtCapsule(shape, origin, direction);
    case 'box':
    case 'hull':
    case 'triangle':
      return (isFlat(shape) ? castAtPolygon : castAtSolid)(shape, origin, direction);
  }
}

function fromInside(direction: Vec3): RayHit {
  return { distance: 0, normal: v3.scale(direction, -1) };
}

/** Works from the ray's nearest point to the centre, which stays accurate for a distant ball. */
function castAtBall(radius: number, origin: Vec3, direction: Vec3): RayHit | null {
  if (v3.length(origin) < radius) return fromInside(direction);
  const toNearest = -v3.dot(origin, direction);
  const nearest = v3.addScaled(origin, direction, toNearest);
  const halfChordSquared = radius * radius - v3.dot(nearest, nearest);
  if (toNearest < 0 || halfChordSquared < 0) return null;
  const halfChord = Math.sqrt(halfChordSquared);
  const outwards = v3.addScaled(nearest, direction, radius > 0 ? -halfChord : -1);
  return { distance: Math.max(0, toNearest - halfChord), normal: v3.normalize(outwards) };
}

/** Seen from above, the capsule's side is a ball. A ray that misses the side may hit an end. */
function castAtCapsule({ radius, halfHeight }: Capsule, origin: Vec3, direction: Vec3) {
  const [x, y, z] = origin;
  const sideways = Math.hypot(direction[0], direction[2]);
  let height = y;
  if (Math.hypot(x, z) < radius) {
    if (Math.abs(y) <= halfHeight) return fromInside(direction);
  } else if (sideways > 0) {
    const heading: Vec3 = [direction[0] / sideways, 0, direction[2] / sideways];
    const side = castAtBall(radius, [x, 0, z], heading);
    if (!side) return null;
    const distance = side.distance / sideways;
    height = y + distance * direction[1];
    if (Math.abs(height) <= halfHeight) return { distance, normal: side.normal };
  }
  return castAtBall(radius, [x, y - Math.sign(height) * halfHeight, z], direction);
}

// #region castAtSolid
/** A convex solid is where its faces' half-spaces meet: enter them all before leaving any. */
function castAtSolid({ faces }: Polyhedron, origin: Vec3, direction: Vec3): RayHit | null {
  let enter = -Infinity;
  let leave = Infinity;
  let normal = direction;
  for (const face of faces) {
    const height = signedDistance(face, origin);
    const descent = -v3.dot(face.normal, direction);
    if (descent === 0) {
      if (height > 0) return null;
    } else if (descent < 0) {
      leave = Math.min(leave, height / descent);
    } else if (height / descent > enter) {
      enter = height / descent;
      normal = face.normal;
    }
  }
  if (leave < 0 || enter > leave * (1 + GRAZE)) return null;
  if (enter >= 0) return { distance: enter, normal };
  return leave > 0 ? fromInside(direction) : null;
}
// #endregion

function castAtPolygon({ faces, vertices }: Polyhedron, origin: Vec3, direction: Vec3) {
  const face = faces[v3.dot(faces[0].normal, direction) < 0 ? 0 : 1];
  const descent = -v3.dot(face.normal, direction);
  const distance = signedDistance(face, origin) / descent;
  if (!(descent > GRAZE && distance >= 0)) return null;

  const point = v3.addScaled(origin, direction, distance);
  const within = face.vertices.every((corner, index, corners) => {
    const from = vertices[corner];
    const edge = v3.subtract(vertices[corners[(index + 1) % corners.length]], from);
    const outwards = v3.normalize(v3.cross(edge, face.normal));
    const rounding = GRAZE * (distance + v3.length(from) + v3.length(edge));
    return v3.dot(v3.subtract(point, from), outwards) <= rounding;
  });
  return within ? { distance, normal: face.normal } : null;
}
