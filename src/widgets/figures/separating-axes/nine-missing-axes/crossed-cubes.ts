// The two cubes that no face normal separates.

import { box, sat, type AxisTest, type Placement, type SkippedAxis } from 'halfspace/collision';
import { rotationAbout, type Vec3 } from 'halfspace/math';

export const CUBE = box([0.5, 0.5, 0.5]);
export const LOWER: Placement = {
  position: [0, 0, 0],
  rotation: rotationAbout([1, 0, 0], Math.PI / 4),
};
export const upperAt = (position: Vec3): Placement => ({
  position,
  rotation: rotationAbout([0, 0, 1], Math.PI / 4),
});

export const START: Vec3 = [0, 1.6, 0];
export const MIDDLE: Vec3 = [0, 0.8, 0];

/** All fifteen axes of the two cubes, in the order in which the library tries them. */
export function allAxes(upper: Placement): (AxisTest | SkippedAxis)[] {
  const steps: (AxisTest | SkippedAxis)[] = [];
  sat(CUBE, LOWER, CUBE, upper, { earlyExit: false, observer: (step) => steps.push(step) });
  return steps;
}
