import { v3, type Vec3 } from '../../math/index.ts';

/** Two unit vectors are parallel if the sine of their angle is less than this. */
export const PARALLEL = 1e-10;

/** Directions are filed by their shadow on this vector, which lines up with nothing usual. */
const FILING_AXIS: Vec3 = [314_159, 271_828, 161_803];

/** Unit vectors, among which a vector and its opposite count as one. */
export class DirectionSet {
  readonly #drawers = new Map<number, Vec3[]>();

  /** Adds a direction, and says whether it was new. */
  add(direction: Vec3): boolean {
    const key = Math.round(Math.abs(v3.dot(direction, FILING_AXIS)));
    const drawer = this.#drawers.get(key) ?? [];
    if (drawer.some((known) => v3.length(v3.cross(known, direction)) < PARALLEL)) return false;
    this.#drawers.set(key, [...drawer, direction]);
    return true;
  }
}
