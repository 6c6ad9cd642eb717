// A light with the key `_surface` is a pattern: copies of it are spread over every face that has
// the texture which it names.

import type { Level } from '../../bsp/level.ts';
import type { Vec3 } from '../../math/types.ts';
import * as v3 from '../../math/v3.ts';
import { aabbOfPoints } from '../../math/aabb.ts';
import { centreOf, classify, SPANNING, split, type Polygon } from '../geometry/polygon.ts';

/** In units: the side of the cubes that get one copy each, and how far a copy stands off its face. */
const SPACING = 128;
const STAND_OFF = 2;

/** Where the copies go. `origins` says where each model stands. */
export function placesOnTexture(level: Level, name: string, origins: Vec3[]): Vec3[] {
  return level.models.flatMap(({ firstFace, faceCount }, model) =>
    level.faces.slice(firstFace, firstFace + faceCount).flatMap((face) => {
      const texture = level.textures[level.mappings[face.mapping].texture];
      if (texture?.name.toLowerCase() !== name.toLowerCase()) return [];
      const { normal } = level.planes[face.plane];
      const shift = v3.addScaled(origins[model], normal, face.flipped ? -STAND_OFF : STAND_OFF);
      const polygon = face.vertices.map((vertex) => level.vertices[vertex]);
      return dice(polygon).map((piece) => v3.add(centreOf(piece), shift));
    }),
  );
}

/** Cuts a polygon along the grid until no piece is much more than `SPACING` across. */
function dice(polygon: Polygon): Polygon[] {
  const { min, max } = aabbOfPoints(polygon);
  for (let axis = 0; axis < 3; axis++) {
    if (max[axis] - min[axis] <= SPACING + 16) continue;
    const normal: Vec3 = [0, 0, 0];
    normal[axis] = 1;
    const plane = { normal, distance: SPACING * Math.round((min[axis] + max[axis]) / 2 / SPACING) };
    if (classify(polygon, plane) === SPANNING) return split(polygon, plane).flatMap(dice);
  }
  return [polygon];
}
