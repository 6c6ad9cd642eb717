import type { Vec3 } from '../../lib/math/index.ts';
import { DENIM, DENIM_TURN_UP, SHOE, WHITE } from './palette.ts';
import { restAt } from './skeleton.ts';
import { handOver, pair, tube, type Surface } from './surface.ts';

const [LEG_X] = restAt('leftThigh');
const UP: Vec3 = [0, 1, 0];

/** It lies inside the legs at rest, and closes the gap between them in a stride. */
function seat(): Surface {
  return tube(
    [
      { at: [0, 0.73, 0], radius: 0 },
      { at: [0, 0.76, 0], radius: [0.08, 0.045] },
      { at: [0, 0.81, -0.003], radius: [0.13, 0.08] },
      { at: [0, 0.86, 0], radius: [0.14, 0.095] },
    ],
    { sides: 12, colour: DENIM, weigh: () => ({ hips: 1 }), axis: UP },
  );
}

function trouserLeg(): Surface {
  const weigh = ([, y]: Vec3) =>
    handOver(y, 'hips', ['leftThigh', 0.86, 0.71], ['leftShin', 0.53, 0.39]);
  return tube(
    [
      { at: [LEG_X, 0.15, 0], radius: 0 },
      { at: [LEG_X, 0.135, 0], radius: [0.056, 0.06], colour: DENIM_TURN_UP },
      { at: [LEG_X, 0.178, 0], radius: [0.058, 0.062] },
      { at: [LEG_X, 0.181, 0], radius: [0.052, 0.056], colour: DENIM },
      { at: [LEG_X, 0.32, -0.004], radius: [0.058, 0.064] },
      { at: [LEG_X, 0.4, -0.001], radius: [0.059, 0.064] },
      { at: [LEG_X, 0.44, 0.002], radius: [0.06, 0.065] },
      { at: [LEG_X, 0.48, 0.003], radius: [0.062, 0.067] },
      { at: [LEG_X, 0.53, 0.002], radius: [0.065, 0.071] },
      { at: [LEG_X - 0.002, 0.69, 0], radius: [0.076, 0.084] },
      { at: [LEG_X - 0.011, 0.75, -0.002], radius: [0.086, 0.092] },
      { at: [LEG_X - 0.024, 0.8, -0.003], radius: [0.095, 0.096] },
      { at: [LEG_X - 0.04, 0.87, 0], radius: [0.102, 0.094] },
    ],
    { sides: 12, colour: DENIM, weigh, axis: UP },
  );
}

function sock(): Surface {
  return tube(
    [
      { at: [LEG_X, 0.08, 0], radius: 0.038 },
      { at: [LEG_X, 0.16, 0], radius: 0.038 },
    ],
    {
      sides: 8,
      colour: WHITE,
      weigh: ([, y]) => handOver(y, 'leftFoot', ['leftShin', 0.08, 0.16]),
    },
  );
}

const alongFoot = ([, , z]: Vec3) => handOver(z, 'leftFoot', ['leftToes', 0.08, 0.14]);

/** Built upwards, like a contour map: the sole, then outlines that draw back to the ankle. */
function shoe(): Surface {
  return tube(
    [
      { at: [LEG_X, 0, 0.055], radius: 0 },
      { at: [LEG_X, 0, 0.055], radius: [0.057, 0.13] },
      { at: [LEG_X, 0.012, 0.055], radius: [0.062, 0.136] },
      { at: [LEG_X, 0.029, 0.055], radius: [0.06, 0.134] },
      { at: [LEG_X, 0.031, 0.055], radius: [0.057, 0.13], colour: SHOE },
      { at: [LEG_X, 0.058, 0.05], radius: [0.055, 0.122] },
      { at: [LEG_X, 0.08, 0.026], radius: [0.05, 0.094] },
      { at: [LEG_X, 0.112, 0.002], radius: [0.045, 0.06] },
      { at: [LEG_X, 0.112, 0], radius: 0 },
    ],
    { sides: 14, colour: WHITE, weigh: alongFoot, axis: UP, squareness: 2.5 },
  );
}

function lace(y: number, z: number): Surface {
  return tube(
    [
      { at: [LEG_X - 0.032, y - 0.008, z - 0.008], radius: 0.005 },
      { at: [LEG_X, y, z], radius: 0.006 },
      { at: [LEG_X + 0.032, y - 0.008, z - 0.008], radius: 0.005 },
    ],
    { sides: 4, colour: WHITE, weigh: alongFoot },
  );
}

/** Trousers, socks and shoes. */
export function lowerBody(): Surface[] {
  const leg = [trouserLeg(), sock(), shoe(), lace(0.1, 0.084), lace(0.088, 0.107)];
  return [seat(), ...leg.flatMap(pair)];
}
