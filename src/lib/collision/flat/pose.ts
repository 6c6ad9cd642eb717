import { checkPlacement, type Placement } from '../shapes/placement.ts';

const UNTURNED = [0, 0, 0, 1];

/** Checks a placement, and stores it as a pose. `name` is the argument's, for an error. */
export function writePose(
  poses: Float64Array,
  at: number,
  placement: Placement,
  name = 'at',
): void {
  const position = placement?.position;
  const rotation = placement?.rotation ?? UNTURNED;
  if (position?.length !== 3 || rotation.length !== 4) checkPlacement(name, placement);
  const x = rotation[0];
  const y = rotation[1];
  const z = rotation[2];
  const w = rotation[3];
  // Dividing by the squared length makes the matrix a pure rotation, however the input was rounded.
  const twice = 2 / (x * x + y * y + z * z + w * w);
  const usable = twice > 1e-199 && twice < 1e199;
  const { isFinite } = Number;
  if (!(usable && isFinite(position[0]) && isFinite(position[1]) && isFinite(position[2]))) {
    checkPlacement(name, placement);
  }

  poses[at] = 1 - twice * (y * y + z * z);
  poses[at + 1] = twice * (x * y + w * z);
  poses[at + 2] = twice * (x * z - w * y);
  poses[at + 3] = twice * (x * y - w * z);
  poses[at + 4] = 1 - twice * (x * x + z * z);
  poses[at + 5] = twice * (y * z + w * x);
  poses[at + 6] = twice * (x * z + w * y);
  poses[at + 7] = twice * (y * z - w * x);
  poses[at + 8] = 1 - twice * (x * x + y * y);
  poses[at + 9] = position[0];
  poses[at + 10] = position[1];
  poses[at + 11] = position[2];
}
