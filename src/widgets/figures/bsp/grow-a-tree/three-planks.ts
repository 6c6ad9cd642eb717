import type { Piece } from 'halfspace/compiler';
import { planeThrough, v2, v3, type Vec2, type Vec3 } from 'halfspace/math';
import type { Tone } from '../../../kit/index.ts';

export interface Plank extends Piece {
  tone: Tone;
}

const SLOPE = 0.22;

/** A point of a plank: `along` it from its middle, and `across` from its centre line. */
export function onPlank(index: number, along: number, across = 0): Vec3 {
  const turn = (2 * Math.PI * index) / 3;
  return [...v2.rotate([along, across - 1], turn), SLOPE * along];
}

/** Where the high end of each plank lies over the low end of the next. */
export const CROSSING = Math.sqrt(3);

export const PLANKS = (['blue', 'orange', 'green'] as const).map((tone, index): Plank => {
  const outline: Vec2[] = [
    [-3, -0.36],
    [3, -0.36],
    [3, 0.36],
    [-3, 0.36],
  ];
  const corners = outline.map(([along, across]) => onPlank(index, along, across));
  const normal = v3.cross(v3.subtract(corners[1], corners[0]), v3.subtract(corners[3], corners[0]));
  return { tone, corners, plane: planeThrough(corners[0], normal) };
});
