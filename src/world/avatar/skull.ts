import { v3, type Vec3 } from '../../lib/math/index.ts';
import { ease, radians } from './curves.ts';

const CENTRE: Vec3 = [0, 1.485, 0.008];
const HALF_WIDTH = 0.158;
const HALF_HEIGHT = 0.172;
const HALF_DEPTH = 0.152;

/**
 * A point on the head, found as on a globe. The face and the hair are drawn in these terms.
 *
 * @param east - Degrees from the nose towards the left ear.
 * @param north - Degrees up from the head's middle.
 * @param lift - Metres above the skin.
 */
export function onSkull(east: number, north: number, lift = 0): Vec3 {
  const [x, y, z] = awayFromSkull(east, north);
  // An egg, filled out at the cheeks, with the jaw drawn forwards.
  const cheeks = 1 + 0.09 * ease(north, 5, -35);
  const jaw = 0.022 * ease(north, -15, -70);
  const skin: Vec3 = [x * HALF_WIDTH * cheeks, y * HALF_HEIGHT, z * HALF_DEPTH + jaw];
  return v3.addScaled(v3.add(CENTRE, skin), [x, y, z], lift);
}

/** The direction out of the head at such a point. */
export function awayFromSkull(east: number, north: number): Vec3 {
  const level = Math.cos(radians(north));
  return [
    level * Math.sin(radians(east)),
    Math.sin(radians(north)),
    level * Math.cos(radians(east)),
  ];
}
