import type { BrushEntity, BrushModel, Face, Level } from 'halfspace/bsp';
import { aabbOfPoints, v3, type Aabb, type Vec3 } from 'halfspace/math';

interface Pieces {
  level: Level;
  parts: (BrushEntity & { outwards: Vec3 })[];
}

const SPREAD = 0.7;
/** Storeys are low, so they must part faster than rooms do for the lower one to be seen. */
const LIFT = 3.5;

/**
 * Makes a level in which every cluster of leaves is a model of its own, like a door, so that each
 * can be moved. The sky is left out, as it would hide the rest.
 */
export function takeApart(level: Level): Pieces {
  const world = level.models[0];
  const clusters = new Map<number, number[]>();
  const taken = new Set<number>();
  const isSky = (face: Face) =>
    /^sky/i.test(level.textures[level.mappings[face.mapping].texture]?.name ?? '');
  level.leaves.slice(1, world.leafCount + 1).forEach(({ faces, visibilityOffset }, leaf) => {
    const cluster = visibilityOffset < 0 ? ~leaf : visibilityOffset;
    for (const face of faces) {
      if (taken.has(face) || isSky(level.faces[face])) continue;
      taken.add(face);
      if (!clusters.get(cluster)?.push(face)) clusters.set(cluster, [face]);
    }
  });

  const middle = v3.lerp(world.bounds.min, world.bounds.max, 0.5);
  const faces: Face[] = [];
  const models: BrushModel[] = [
    { ...world, roots: [-1], leafCount: 0, firstFace: 0, faceCount: 0 },
  ];
  const parts = [...clusters.values()].map((members) => {
    const bounds = aabbOfPoints(
      members.flatMap((face) => level.faces[face].vertices.map((at) => level.vertices[at])),
    );
    const model =
      models.push({ ...models[0], bounds, firstFace: faces.length, faceCount: members.length }) - 1;
    for (const face of members) faces.push(level.faces[face]);
    const outwards = v3.subtract(v3.lerp(bounds.min, bounds.max, 0.5), middle);
    return { entity: {}, model, origin: [0, 0, 0] as Vec3, solid: false, visible: true, outwards };
  });
  return { level: { ...level, faces, models, nodes: [], leaves: level.leaves.slice(0, 1) }, parts };
}

/** Moves each piece outwards, by an amount from 0 to 1, and gives the boxes that they then fill. */
export function pullApart({ level, parts }: Pieces, amount: number): Aabb[] {
  return parts.map((part) => {
    const [x, y, z] = v3.scale(part.outwards, amount);
    part.origin = [SPREAD * x, SPREAD * y, LIFT * z];
    const { min, max } = level.models[part.model].bounds;
    return { min: v3.add(min, part.origin), max: v3.add(max, part.origin) };
  });
}
