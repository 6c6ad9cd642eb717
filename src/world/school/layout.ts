// The measurements that the rooms agree on, in units: 32 to a metre. North is +Y, and the front
// door is in the middle of the south side.

import { STOREY } from '../kit/plan.ts';
import type { Span } from '../kit/shapes.ts';

export const FLOORS = [0, STOREY];

/** The hall runs right through the building, and stands forward of the wings. */
export const HALL = { x: [-256, 256] as Span, y: [-64, 696] as Span, height: 304 };

/** Each wing is a corridor between two rows of rooms. */
export const SOUTH_ROW: Span = [0, 256];
export const CORRIDOR: Span = [264, 368];
export const NORTH_ROW: Span = [376, 696];
export const EAST_WING: Span = [264, 896];
export const WEST_WING: Span = [-896, -264];

/** The box of open air that holds it all. Its foot is the level of the lawn, a little below the floor. */
export const SITE = { x: [-2304, 2304] as Span, y: [-2688, 1920] as Span, z: [-4, 1276] as Span };
