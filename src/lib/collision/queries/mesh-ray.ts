import { v3, type Vec3 } from '../../math/index.ts';
import { treeOf, type Mesh } from '../surfaces/mesh.ts';
import type { RayHit } from './ray-hit.ts';
import { FlatRay, TreeQueries } from '../broad/tree-queries.ts';

/** A ray that misses an edge by less than this fraction of the triangle hits it. */
const GRAZE = 1e-10;

/** A ray is edge on to a triangle if the cosine between it and the normal is less than this. */
const EDGE_ON = 1e-12;

const queries = /* @__PURE__ */ new TreeQueries();
const ray = /* @__PURE__ */ new FlatRay();

/** Casts a ray of unit direction in a mesh's own frame, by the test of Möller and Trumbore. */
export function castAtMesh(
  shape: Mesh,
  origin: Vec3,
  direction: Vec3,
  maxDistance: number,
): RayHit | null {
  const { positions, indices } = shape;
  const cornerAt = (corner: number): Vec3 => {
    const at = 3 * indices[corner];
    return [positions[at], positions[at + 1], positions[at + 2]];
  };
  let nearest: RayHit | null = null;
  ray.origin.set(origin);
  ray.direction.set(direction);
  ray.length = maxDistance;
  queries.cast(treeOf(shape), ray, (triangle) => {
    const corner = cornerAt(3 * triangle);
    const first = v3.subtract(cornerAt(3 * triangle + 1), corner);
    const second = v3.subtract(cornerAt(3 * triangle + 2), corner);
    const area = v3.cross(first, second);
    const descent = -v3.dot(direction, area);
    if (Math.abs(descent) <= EDGE_ON * v3.length(first) * v3.length(second)) return;

    const offset = v3.subtract(origin, corner);
    const moment = v3.cross(offset, direction);
    const alongFirst = v3.dot(second, moment) / descent;
    const alongSecond = -v3.dot(first, moment) / descent;
    const distance = v3.dot(offset, area) / descent;
    const outside = Math.max(-alongFirst, -alongSecond, alongFirst + alongSecond - 1);
    if (outside > GRAZE || distance < 0 || distance > ray.length) return;
    ray.length = distance;
    nearest = { distance, normal: v3.normalize(v3.scale(area, descent)) };
  });
  return nearest;
}
