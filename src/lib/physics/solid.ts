import { Convex, convexOf } from '../collision/narrow/convex.ts';
import { coreOf, type ConvexShape } from '../collision/shapes/shapes.ts';
import { Vector } from '../collision/flat/vector.ts';
import { signedDistance, v3 } from '../math/index.ts';
import { invertSymmetric, isThin, LEAST_RADIUS, massProperties } from './mass.ts';

/**
 * Metres. Contacts are kept across gaps this wide, so that they are ready before they are needed.
 */
export const MARGIN = 0.02;

/** Contacts are reused until the bodies have moved by this fraction of their inner radius... */
const REUSE_FLAT = 0.04;
/** ...or by this much if one is round, because a round shape's contacts move as it rolls. */
const REUSE_ROUND = 0.001;

/**
 * The size of the copy that is swept to catch tunnelling. It clears what the body only slides on.
 */
export const SHRUNK = 0.8;

/** What the world needs to know of a convex shape. Bodies of one shape share it. */
export class Solid {
  readonly convex: Convex;
  readonly volume: number;
  /** The centre of mass, in the shape's frame. */
  readonly centre = new Vector();
  /** The inverse inertia of one kilogram, in the shape's frame: xx, yy, zz, xy, xz, yz. */
  readonly inverseInertia: Float64Array;
  /** Whether that is the same about every axis, so that turning does not change it. */
  readonly isotropic: boolean;
  /** The radius of the largest ball about the centre that fits inside. */
  readonly innerRadius: number;
  /** How far the core reaches from the centre. Turning moves no part of a sphere's core. */
  readonly reach: number;
  /**
   * The margin that suits its size, and how far it may move before its contacts are found again.
   */
  readonly margin: number;
  readonly reuse: number;

  readonly #shape: ConvexShape;
  #shrunk: Convex | null = null;

  /** @param thickened - Whether to give some thickness to a shape that has none. */
  constructor(shape: ConvexShape, thickened: boolean) {
    this.#shape = shape;
    this.convex = thickened ? new Convex(shape) : convexOf(shape);
    if (thickened) this.convex.radius = LEAST_RADIUS;
    const { radius } = this.convex;
    const { volume, centre, inertia } = massProperties(shape);
    const [[xx, xy, xz], [, yy, yz], [, , zz]] = invertSymmetric(inertia);
    this.volume = volume;
    this.centre.set(...centre);
    this.inverseInertia = Float64Array.of(xx, yy, zz, xy, xz, yz);
    this.isotropic = xx === yy && yy === zz && xy === 0 && xz === 0 && yz === 0;

    const depths =
      'faces' in shape ? shape.faces.map((face) => -signedDistance(face, centre)) : [0];
    this.innerRadius = radius + depths.reduce((least, depth) => Math.min(least, depth));
    this.reach = coreOf(shape).vertices.reduce(
      (most, vertex) => Math.max(most, v3.distance(vertex, centre)),
      0,
    );
    this.margin = Math.min(MARGIN, (this.reach + radius) / 4);
    this.reuse = Math.min(this.margin, this.innerRadius * (radius > 0 ? REUSE_ROUND : REUSE_FLAT));
  }

  /** The shape, scaled by {@link SHRUNK} about its origin. */
  get shrunk(): Convex {
    if (!this.#shrunk) {
      this.#shrunk = new Convex(this.#shape);
      this.#shrunk.radius = this.convex.radius;
      this.#shrunk.scaleBy(SHRUNK);
    }
    return this.#shrunk;
  }
}

const exact = /* @__PURE__ */ new WeakMap<ConvexShape, Solid>();
const thick = /* @__PURE__ */ new WeakMap<ConvexShape, Solid>();

export function solidOf(shape: ConvexShape, dynamic: boolean): Solid {
  const thickened = dynamic && isThin(shape);
  const known = thickened ? thick : exact;
  if (!known.has(shape)) known.set(shape, new Solid(shape, thickened));
  return known.get(shape)!;
}
