/**
 * Quake levels: reading and writing them, finding leaves and what they see, and tracing moves.
 *
 * @example
 * ```ts
 * import { fromQuake } from 'halfspace/bsp';
 *
 * fromQuake([64, 0, 32]); // [2, 1, 0]: metres, with Y up
 * ```
 *
 * @module bsp
 */

export { fromQuake, toQuake, UNITS_PER_METRE } from './frame.ts';
export type {
  BrushModel,
  BspNode,
  ClipNode,
  Contents,
  Face,
  Leaf,
  Level,
  Texture,
  TextureMapping,
} from './level.ts';
export { lightmapExtents, type LightmapExtents } from './lightmap.ts';
export { quakePalette } from './palette.ts';
