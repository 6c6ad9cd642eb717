import { v3, type Vec2, type Vec3 } from '../../lib/math/index.ts';
import { ease, mix, steps } from './curves.ts';
import { BLUSH, HAIR, MOUTH, PUPIL, SKIN, SKIN_IN_SHADE, TONGUE, WHITE } from './palette.ts';
import type { JointName } from './skeleton.ts';
import { awayFromSkull, onSkull } from './skull.ts';
import { around, handOver, pair, tube, type Surface } from './surface.ts';

const onHead = () => ({ head: 1 });

function skin(): Surface {
  const norths = [-90, -74, -61, -50, -41, -32, -23, -13, -2, 12, 28, 46];
  // Vertices crowd towards the face, since hair hides the back.
  const easts = around(28).map((angle) => ((angle - 0.35 * Math.sin(angle)) * 180) / Math.PI);
  return norths.map((north) =>
    (north === -90 ? [0] : easts).map((east) => {
      const fromCheek = Math.hypot(Math.min(east, 360 - east) - 41, north + 23);
      const colour = v3.lerp(SKIN, BLUSH, 0.8 * ease(fromCheek, 19, 0));
      return { position: onSkull(east, north), colour, weights: onHead() };
    }),
  );
}

interface Patch {
  /** Degrees east and north. */
  centre: Vec2;
  /** Degrees from the centre to the edge, at an angle round it. */
  outline: (angle: number) => Vec2;
  /** Metres above the skin, at the edge and at the centre. */
  lift: Vec2;
  colour: Vec3;
  sides: number;
  joint?: JointName;
}

/** A low dome that lies on the skin. */
function patch({ centre, outline, lift, colour, sides, joint = 'head' }: Patch): Surface {
  return [1, 0.7, 0].map((reach) =>
    around(reach === 0 ? 1 : sides).map((angle) => {
      const [east, north] = outline(angle);
      const height = mix(lift[0], lift[1], Math.sqrt(1 - reach * reach));
      const position = onSkull(centre[0] + east * reach, centre[1] + north * reach, height);
      return { position, colour, weights: { [joint]: 1 } };
    }),
  );
}

const oval =
  (wide: number, tall: number) =>
  (angle: number): Vec2 => [wide * Math.cos(angle), tall * Math.sin(angle)];

function eyes(): Surface[] {
  const joint = 'leftEye';
  const pupil = patch({
    centre: [23, -5.5],
    outline: oval(7.4, 9.6),
    lift: [0.0005, 0.005],
    colour: PUPIL,
    sides: 14,
    joint,
  });
  // Both glints lie to the same side, as they would from one lamp.
  const glint = (east: number, eye: JointName) =>
    patch({
      centre: [east + 2, -2],
      outline: oval(2.3, 2.3),
      lift: [0.005, 0.006],
      colour: WHITE,
      sides: 8,
      joint: eye,
    });
  return [...pair(pupil), glint(23, 'leftEye'), glint(-23, 'rightEye')];
}

function brow(): Surface {
  const radii = [0, 0.0052, 0.0058, 0.0052, 0.004, 0];
  const sections = [0, 0.08, 0.35, 0.65, 0.92, 1].map((t, index) => ({
    at: onSkull(mix(15, 34, t), 12.5 - 2.5 * t + 9 * t * (1 - t), 0.001),
    radius: radii[index],
  }));
  return tube(sections, { sides: 5, colour: HAIR, weigh: onHead });
}

/** An open smile: each layer is a bowl whose rim curls up at the corners. */
function mouth(): Surface[] {
  const bowl =
    (wide: number, deep: number, curl: number) =>
    (angle: number): Vec2 => {
      const down = Math.min(Math.sin(angle), 0);
      return [wide * Math.cos(angle), deep * (down + 0.4) + curl * Math.cos(angle) ** 2];
    };
  const layer = (north: number, outline: Patch['outline'], lift: number, colour: Vec3) =>
    patch({ centre: [0, north], outline, lift: [lift, lift], colour, sides: 16 });
  return [
    layer(-33.5, bowl(16, 10.5, 2.6), 0.0008, MOUTH),
    layer(-30.5, bowl(12.5, 2.6, 1.7), 0.0018, WHITE),
    layer(-37.2, oval(6.5, 2), 0.0018, TONGUE),
  ];
}

function nose(): Surface {
  const colour = v3.lerp(SKIN, BLUSH, 0.45);
  return patch({ centre: [0, -17], outline: oval(7, 5), lift: [-0.002, 0.017], colour, sides: 10 });
}

function ear(): Surface {
  const facing = awayFromSkull(40, 0);
  const middle = onSkull(88, -12, 0.01);
  const section = (depth: number, size: number, colour = SKIN) => ({
    at: v3.addScaled(middle, facing, depth),
    radius: size && ([0.027 * size, 0.035 * size] as Vec2),
    facing: [0, 1, 0] as Vec3,
    colour,
  });
  return tube(
    [
      section(-0.018, 0),
      section(-0.011, 0.8),
      section(0.002, 1),
      section(0.01, 0.75),
      section(0.003, 0, SKIN_IN_SHADE),
    ],
    { sides: 10, colour: SKIN, weigh: onHead, axis: facing },
  );
}

function neck(): Surface {
  return tube(
    steps(3).map((t) => ({
      at: [0, mix(1.25, 1.37, t), 0],
      radius: 0.05,
      colour: v3.lerp(SKIN, SKIN_IN_SHADE, Math.min(2 * t, 1)),
    })),
    {
      sides: 10,
      colour: SKIN,
      weigh: ([, y]) => handOver(y, 'chest', ['neck', 1.25, 1.31], ['head', 1.31, 1.37]),
    },
  );
}

/** The head without its hair, and the neck. */
export function face(): Surface[] {
  return [skin(), neck(), nose(), ...eyes(), ...mouth(), ...pair(brow()), ...pair(ear())];
}
