// gl-matrix writes into an output that the caller supplies, which suits hot loops. Everywhere else
// a returned value reads better, so these supply a fresh output, in double precision.

import { vec2 } from 'gl-matrix';
import type { Vec2 } from './types.ts';

/** `a + b`. */
export function add(a: Readonly<Vec2>, b: Readonly<Vec2>): Vec2 {
  return vec2.add([0, 0], a, b) as Vec2;
}

/** `a - b`: the step from `b` to `a`. */
export function subtract(a: Readonly<Vec2>, b: Readonly<Vec2>): Vec2 {
  return vec2.subtract([0, 0], a, b) as Vec2;
}

/** `v * factor`. */
export function scale(v: Readonly<Vec2>, factor: number): Vec2 {
  return vec2.scale([0, 0], v, factor) as Vec2;
}

/** `from + direction * amount`. */
export function addScaled(from: Readonly<Vec2>, direction: Readonly<Vec2>, amount: number): Vec2 {
  return vec2.scaleAndAdd([0, 0], from, direction, amount) as Vec2;
}

/** The point a fraction `t` of the way from `a` to `b`. */
export function lerp(a: Readonly<Vec2>, b: Readonly<Vec2>, t: number): Vec2 {
  return vec2.lerp([0, 0], a, b, t) as Vec2;
}

/** The same direction, with length 1. The zero vector stays zero. */
export function normalize(v: Readonly<Vec2>): Vec2 {
  return vec2.normalize([0, 0], v) as Vec2;
}

/** The dot product. If `b` has length 1, this is how far `a` reaches along it. */
export function dot(a: Readonly<Vec2>, b: Readonly<Vec2>): number {
  return vec2.dot(a, b);
}

/** The length of `v`. */
export function length(v: Readonly<Vec2>): number {
  return vec2.length(v);
}

/** The distance between two points. */
export function distance(a: Readonly<Vec2>, b: Readonly<Vec2>): number {
  return vec2.distance(a, b);
}

/** The signed area of the parallelogram: positive if `b` is anticlockwise from `a`. */
export function cross(a: Readonly<Vec2>, b: Readonly<Vec2>): number {
  return a[0] * b[1] - a[1] * b[0];
}

/** `v`, turned anticlockwise about the origin by `angle` radians. */
export function rotate(v: Readonly<Vec2>, angle: number): Vec2 {
  return vec2.rotate([0, 0], v, [0, 0], angle) as Vec2;
}

/** `v`, turned a quarter turn anticlockwise. */
export function perpendicular(v: Readonly<Vec2>): Vec2 {
  return [-v[1], v[0]];
}
