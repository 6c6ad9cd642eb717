// A material is a texture that has yet to be painted, and the size at which it is laid on a face.

import { writeWad } from 'halfspace/bsp';
import { paintTexture, type Painter } from './painting.ts';

export interface Material {
  width: number;
  height: number;
  /** This also sets how fine the lightmap is. `'fit'` stretches one copy over the face. */
  unitsPerTexel: number | 'fit';
  painter: Painter;
  /** How many pictures it holds, one above another. A side picks one with `name:index`. */
  cells?: number;
}

/** By the name of the texture. */
export type Materials = Record<string, Material>;

// Places in the palette. Greys and wood get lighter as the index rises; teal gets darker.
export const WHITE = 15;
export const CHARCOAL = 3;
export const WOOD = 127;
export const TEAL = 176;
export const BLUE = 45;
export const TERRACOTTA = 105;
export const MUSTARD = 109;
export const GLOWING = { blue: 244, paleBlue: 245, ice: 246, amber: 238, cream: 253, white: 254 };

export function material(
  width: number,
  height: number,
  unitsPerTexel: Material['unitsPerTexel'],
  painter: Painter,
): Material {
  return { width, height, unitsPerTexel, painter };
}

export const plain = (colour: number, unitsPerTexel = 0.5) =>
  material(16, 16, unitsPerTexel, () => colour);

/** The bytes of a .wad file with all their textures. */
export function wadOf(materials: Materials): Uint8Array {
  return writeWad(
    Object.entries(materials).map(([name, { width, height, painter }]) =>
      paintTexture(name, width, height, painter),
    ),
  );
}
