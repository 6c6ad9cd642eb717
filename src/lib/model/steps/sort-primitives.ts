import { describeFaces, eachFace } from '../faces.ts';
import type { Mesh } from '../mesh.ts';
import { numberDistinct, pickVertices } from './pick-vertices.ts';

/** One mesh for each kind of face that there is: surfaces, then lines, then points. */
export function sortByPrimitiveType(mesh: Mesh): Mesh[] {
  if (mesh.primitive !== 'polygons') return [mesh];
  const kinds = [3, 2, 1].map(() => ({ corners: [] as number[], sizes: [] as number[] }));
  for (const face of eachFace(mesh)) {
    const { corners, sizes } = kinds[Math.max(3 - face.length, 0)];
    for (const vertex of face) corners.push(vertex);
    sizes.push(face.length);
  }
  const present = kinds.filter(({ sizes }) => sizes.length > 0);
  if (present.length <= 1) return [mesh];

  return present.map(({ corners, sizes }) => {
    const { numbers, firsts } = numberDistinct(corners.length, (corner) => corners[corner]);
    const picked = firsts.map((corner) => corners[corner]);
    return pickVertices(mesh, picked, describeFaces(numbers, sizes));
  });
}
