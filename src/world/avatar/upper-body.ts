import { v3, type Vec3 } from '../../lib/math/index.ts';
import { ease, mix, steps } from './curves.ts';
import { CLOTH, LINING, RIBBING, SKIN, WHITE } from './palette.ts';
import { restAt } from './skeleton.ts';
import { handOver, pair, tube, type Section, type Surface } from './surface.ts';

const alongSpine = ([, y]: Vec3) =>
  handOver(y, 'hips', ['spine', 0.86, 1.0], ['chest', 0.98, 1.15]);

function torso(): Surface {
  return tube(
    [
      { at: [0, 0.85, 0], radius: [0.14, 0.09], colour: LINING },
      { at: [0, 0.825, 0], radius: [0.163, 0.113], colour: RIBBING },
      { at: [0, 0.862, 0], radius: [0.162, 0.113] },
      { at: [0, 0.868, 0], radius: [0.168, 0.12], colour: CLOTH },
      { at: [0, 0.9, 0.002], radius: [0.174, 0.127] },
      { at: [0, 0.97, 0.004], radius: [0.167, 0.125] },
      { at: [0, 1.05, 0.005], radius: [0.16, 0.122] },
      { at: [0, 1.13, 0.004], radius: [0.16, 0.118] },
      { at: [0, 1.2, 0], radius: [0.162, 0.102] },
      { at: [0, 1.25, -0.003], radius: [0.135, 0.078] },
      { at: [0, 1.284, -0.003], radius: [0.044, 0.044] },
    ],
    { sides: 16, colour: CLOTH, weigh: alongSpine, axis: [0, 1, 0], squareness: 2.3 },
  );
}

/** A roll of cloth that starts at the throat, and grows as it goes round behind the neck. */
function hood(): Surface {
  const sections = steps(17).map((t): Section => {
    // The two ends run past each other, and cross.
    const angle = mix(-0.25, 2 * Math.PI + 0.25, t);
    const behind = Math.sin(angle / 2) ** 2;
    const height = 1.258 + 0.036 * Math.sin(angle / 2) - 0.046 * ease(behind, 0.5, 1);
    const isEnd = t === 0 || t === 1;
    return {
      at: [0.084 * Math.sin(angle), height, 0.094 * Math.cos(angle) - 0.016],
      radius: isEnd ? 0 : [mix(0.017, 0.046, behind), mix(0.02, 0.068, behind ** 1.5)],
      facing: [0, 1, 0],
    };
  });
  const colour = v3.lerp(CLOTH, RIBBING, 0.6);
  return tube(sections, { sides: 8, colour, weigh: () => ({ chest: 1 }) });
}

function drawstring(): Surface {
  return tube(
    [
      { at: [0.03, 1.255, 0.083], radius: 0.005 },
      { at: [0.036, 1.2, 0.108], radius: 0.005 },
      { at: [0.038, 1.14, 0.124], radius: 0.005 },
      { at: [0.038, 1.125, 0.128], radius: 0.008 },
      { at: [0.038, 1.112, 0.129], radius: 0 },
    ],
    { sides: 5, colour: WHITE, weigh: alongSpine },
  );
}

/** A point on the left arm: 0 is the shoulder, 1 the elbow and 2 the wrist. */
function onArm(along: number): Vec3 {
  return along < 1
    ? v3.lerp(restAt('leftArm'), restAt('leftForearm'), along)
    : v3.lerp(restAt('leftForearm'), restAt('leftHand'), along - 1);
}

const DOWN_THE_ARM = v3.normalize(v3.subtract(onArm(2), onArm(0)));
const OVER_THE_SHOULDER = v3.normalize([1, -0.9, 0]);
const BACK_OF_HAND = v3.cross([0, 0, 1], DOWN_THE_ARM);

function sleeve(): Surface {
  const weigh = (position: Vec3) => {
    const fromShoulder = v3.subtract(position, onArm(0));
    const down = v3.dot(fromShoulder, DOWN_THE_ARM);
    if (down > 0.1) return handOver(down, 'leftArm', ['leftForearm', 0.16, 0.28]);
    return handOver(v3.dot(fromShoulder, OVER_THE_SHOULDER), 'chest', ['leftArm', -0.06, 0.05]);
  };
  return tube(
    [
      // It starts inside the torso, and curves over the shoulder.
      { at: [0.06, 1.226, -0.002], radius: [0.05, 0.062] },
      { at: [0.125, 1.209, 0], radius: [0.054, 0.068] },
      { at: [0.163, 1.188, 0], radius: [0.06, 0.068] },
      { at: onArm(0.3), radius: [0.057, 0.062] },
      { at: onArm(0.7), radius: 0.056 },
      { at: onArm(0.9), radius: 0.055 },
      { at: onArm(1.1), radius: 0.055 },
      { at: onArm(1.32), radius: 0.054 },
      { at: onArm(1.68), radius: 0.051 },
      { at: onArm(1.79), radius: 0.04 },
      { at: onArm(1.81), radius: 0.037, colour: RIBBING },
      { at: onArm(1.98), radius: 0.036 },
      { at: onArm(1.99), radius: 0, colour: LINING },
    ],
    { sides: 12, colour: CLOTH, weigh },
  );
}

/** A point on the left hand, in metres from the wrist. The palm faces the thigh. */
function onHand(down: number, forwards: number, inwards: number): Vec3 {
  const point = v3.addScaled(onArm(2), DOWN_THE_ARM, down);
  return v3.add(v3.addScaled(point, BACK_OF_HAND, -inwards), [0, 0, forwards]);
}

function hand(): Surface[] {
  const weigh = (position: Vec3) => {
    const metres = v3.dot(v3.subtract(position, onArm(2)), DOWN_THE_ARM);
    return handOver(
      metres,
      'leftForearm',
      ['leftHand', -0.02, 0.025],
      ['leftFingers', 0.06, 0.115],
    );
  };
  const palm = tube(
    [
      { at: onHand(-0.02, 0, 0), radius: [0.022, 0.026] },
      { at: onHand(0.008, 0, 0), radius: [0.021, 0.028] },
      { at: onHand(0.04, 0, 0), radius: [0.023, 0.044] },
      { at: onHand(0.075, 0, 0.002), radius: [0.019, 0.047] },
      { at: onHand(0.092, 0, 0.004), radius: 0 },
    ],
    { sides: 8, colour: SKIN, weigh, axis: DOWN_THE_ARM, squareness: 2.5 },
  );
  const digit = (root: Vec3, knuckle: Vec3, tip: Vec3, radius: number) =>
    tube(
      [
        { at: root, radius: radius * 1.1 },
        { at: knuckle, radius },
        { at: v3.lerp(knuckle, tip, 0.78), radius: radius * 0.85 },
        { at: tip, radius: 0 },
      ],
      { sides: 6, colour: SKIN, weigh },
    );
  const finger = (forwards: number, length: number) =>
    digit(
      onHand(0.06, forwards * 0.95, 0),
      onHand(0.075 + length / 2, forwards * 1.08, 0.006),
      onHand(0.075 + length, forwards * 1.12, 0.024),
      0.0125,
    );
  const thumb = digit(
    onHand(0.022, 0.018, 0.005),
    onHand(0.052, 0.054, 0.015),
    onHand(0.08, 0.06, 0.032),
    0.0145,
  );
  const fingers = [
    finger(0.033, 0.064),
    finger(0.011, 0.071),
    finger(-0.011, 0.066),
    finger(-0.033, 0.052),
  ];
  return [palm, thumb, ...fingers];
}

/** The hooded top: everything that takes the player's colour. */
export function shirt(): Surface[] {
  return [torso(), hood(), ...pair(sleeve())];
}

export function handsAndDrawstrings(): Surface[] {
  return [...hand(), drawstring()].flatMap(pair);
}
