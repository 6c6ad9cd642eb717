import { v3, type Vec2 } from '../../lib/math/index.ts';
import { curve, ease, mix, type CurveKey } from './curves.ts';
import { HAIR, HAIR_IN_LIGHT } from './palette.ts';
import { awayFromSkull, onSkull } from './skull.ts';
import { around, tube, type Section, type Surface } from './surface.ts';

/** How far north the hair begins, from the brow round past the ear to the nape. */
const HAIRLINE: CurveKey[] = [
  [0, 38],
  [45, 32],
  [70, 4],
  [90, 2],
  [108, -22],
  [135, -46],
  [180, -55],
];

/** Metres from the skin to the top of the hair. It is fullest at the crown. */
const thickness = (north: number) => mix(0.012, 0.033, ease(north, -35, 35));

const shade = (north: number) => v3.lerp(HAIR, HAIR_IN_LIGHT, ease(north, 0, 75));

function cap(): Surface {
  return [-1, 0.04, 0.18, 0.36, 0.56, 0.78, 1].map((rise) =>
    around(rise === 1 ? 1 : 24).map((angle) => {
      const east = (angle * 180) / Math.PI;
      const north = mix(curve(HAIRLINE, Math.min(east, 360 - east)), 90, Math.max(rise, 0));
      // The first ring is tucked under the skin.
      const lift = rise < 0 ? -0.006 : thickness(north);
      return { position: onSkull(east, north, lift), colour: shade(north), weights: { head: 1 } };
    }),
  );
}

/** A lock of hair: degrees east and north of its root and tip, half its width, its tip's lift. */
type Lock = [root: Vec2, tip: Vec2, width: number, flick: number];

// prettier-ignore
const LOCKS: Lock[] = [
  // The fringe, swept to the right from a parting over the left eye.
  [[40, 60], [0, 19], 0.044, 0.02],
  [[28, 68], [-29, 19], 0.048, 0.024],
  [[8, 76], [-55, 13], 0.048, 0.026],
  [[-30, 72], [-74, -16], 0.04, 0.006],
  [[36, 62], [53, 17], 0.038, 0.022],
  [[60, 66], [74, -16], 0.04, 0.006],
  // Over the ears, and down the back.
  [[96, 72], [104, 0], 0.05, 0.03],
  [[-90, 72], [-104, 0], 0.05, 0.03],
  [[128, 50], [134, -36], 0.052, 0.017],
  [[-128, 50], [-134, -36], 0.052, 0.017],
  [[176, 55], [182, -42], 0.058, 0.018],
  // A tuft that will not lie down.
  [[60, 60], [165, 58], 0.03, 0.072],
];

/** A flattened tube that swells out of the cap, follows the skull, and ends in a point. */
function lock([root, tip, width, flick]: Lock): Surface {
  const girths = [0, 0.7, 1, 0.98, 0.75, 0.42, 0];
  const sections = [0, 0.12, 0.32, 0.52, 0.72, 0.88, 1].map((t, index): Section => {
    // Going sideways first and down after gives it a curl.
    const east = mix(root[0], tip[0], t * (1.5 - 0.5 * t));
    const north = mix(root[1], tip[1], t * (0.6 + 0.4 * t));
    const lift = mix(thickness(north) - 0.008 * ease(t, 0.3, 0), flick, ease(t, 0.4, 1.05));
    const girth = girths[index];
    return {
      at: onSkull(east, north, lift),
      radius: girth && [width * girth, 0.02 * girth],
      facing: awayFromSkull(east, north),
      colour: shade(north + 8),
    };
  });
  return tube(sections, { sides: 6, colour: HAIR, weigh: () => ({ head: 1 }) });
}

export function hair(): Surface[] {
  return [cap(), ...LOCKS.map(lock)];
}
