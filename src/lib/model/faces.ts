import type { Mesh } from './mesh.ts';

export type Faces = Pick<Mesh, 'primitive' | 'indices' | 'faceSizes'>;

const PRIMITIVES = ['points', 'lines', 'triangles'] as const;

/** Each face's vertices, as a view of the mesh's indices. */
export function* eachFace({ primitive, indices, faceSizes }: Faces): Generator<Uint32Array> {
  const corners = primitive === 'polygons' ? 3 : PRIMITIVES.indexOf(primitive) + 1;
  for (let face = 0, at = 0; at < indices.length; face++) {
    const end = at + (faceSizes?.[face] ?? corners);
    yield indices.subarray(at, end);
    at = end;
  }
}

/** Faces under the simplest description that fits them all. */
export function describeFaces(indices: ArrayLike<number>, sizes: number[]): Faces {
  const first = sizes[0] ?? 3;
  const isUniform = first <= 3 && sizes.every((size) => size === first);
  return {
    primitive: isUniform ? PRIMITIVES[first - 1] : 'polygons',
    indices: new Uint32Array(indices),
    faceSizes: isUniform ? undefined : new Uint32Array(sizes),
  };
}
