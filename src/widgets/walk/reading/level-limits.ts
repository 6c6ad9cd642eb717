// A level's tables may point at the same bytes many times over: a hundred doors at one model, or a
// thousand textures at one picture. So a small file can be a vast level, and its work is counted.

import { brushEntities, lightmapExtents, lumpSizes } from 'halfspace/bsp';
import type { ClipNode, Level } from 'halfspace/bsp';
import { HalfspaceError } from 'halfspace/math';

/** The most that a level may cost, if everyone in a room must open it. */
export const LEVEL_LIMITS = {
  entities: { most: 65_536, what: 'entities' },
  brushEntities: { most: 4096, what: 'doors and other brush entities' },
  faces: { most: 500_000, what: 'faces, counting a model each time that it is used' },
  corners: {
    most: 3_000_000,
    what: 'corners of faces, counting a model each time that it is used',
  },
  textures: { most: 2048, what: 'textures, each of which is a draw call' },
  texels: { most: 2 ** 25, what: 'texels in its textures' },
  lightSamples: { most: 2 ** 24, what: 'samples in its lightmaps' },
  hullNodes: { most: 4_000_000, what: 'nodes in its hulls, counting a shared one each time' },
  entityBytes: { most: 2 ** 23, what: 'bytes of entities' },
};

type Cost = Partial<Record<keyof typeof LEVEL_LIMITS, number>>;

function check(cost: Cost): void {
  for (const [measure, count] of Object.entries(cost)) {
    const { most, what } = LEVEL_LIMITS[measure as keyof Cost];
    if (count <= most) continue;
    const [actual, allowed] = [Math.min(count, Number.MAX_SAFE_INTEGER), most].map((number) =>
      number.toLocaleString('en'),
    );
    const message = `The level has ${actual} ${what}. The limit for a shared level is ${allowed}.`;
    throw new HalfspaceError('limit-exceeded', message);
  }
}

const sum = <Item>(items: readonly Item[], countOf: (item: Item) => number) =>
  items.reduce((total, item) => total + countOf(item), 0);

/** What can be refused before the file is read. Text takes far more memory once it is parsed. */
export function checkLevelFile(bsp: Uint8Array): void {
  check({ entityBytes: lumpSizes(bsp).find(({ name }) => name === 'entities')!.length });
}

/** Refuses a level that would be too much work to draw or to walk in, before any of it is built. */
export function checkLevelCost(level: Level): void {
  const { faces, textures, entities, models } = level;
  const placed = brushEntities(level).map(({ model }) => models[model]);
  check({
    entities: entities.length,
    brushEntities: placed.length,
    faces: faces.length + sum(placed, ({ faceCount }) => faceCount),
    textures: textures.length,
    texels: sum(textures, (texture) => texture?.mips[0]?.length ?? 0),
  });

  // Each of these takes as long as there are faces, so they wait until that is known to be in bounds.
  const drawn = placed.map(({ firstFace, faceCount }) =>
    faces.slice(firstFace, firstFace + faceCount),
  );
  check({
    corners: sum([faces, ...drawn], (list) => sum(list, ({ vertices }) => vertices.length)),
  });
  const lit = faces.filter(({ lightOffset }) => lightOffset >= 0);
  const sizes = [treeSizes(level.nodes), treeSizes(level.clipNodes)];
  check({
    lightSamples: sum(lit, (face) => {
      const { width, height } = face.lightmapGrid ?? lightmapExtents(level, face);
      return width * height * face.styles.length;
    }),
    hullNodes: sum([models[0], ...placed], ({ roots }) => sizes[0](roots[0]) + sizes[1](roots[1])),
  });
}

/**
 * How many nodes lie below each, if shared branches were written out. No trace visits more. The
 * recursion is safe, because `readBsp` has refused cycles and very deep trees.
 */
function treeSizes(nodes: ClipNode[]): (root: number) => number {
  const sizes = new Float64Array(nodes.length);
  return function sizeOf(index: number): number {
    if (index < 0) return 0;
    return (sizes[index] ||= 1 + sizeOf(nodes[index].front) + sizeOf(nodes[index].back));
  };
}
