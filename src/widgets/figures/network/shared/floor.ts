// The floor as a figure shows it from above: up the page is -Z. Subtracting from 0 avoids a -0.

import type { Vec2, Vec3 } from 'halfspace/math';

export const inWorld = ([x, y]: Readonly<Vec2>): Vec3 => [x, 0, 0 - y];
export const onFloor = ([x, , z]: Readonly<Vec3>): Vec2 => [x, 0 - z];
