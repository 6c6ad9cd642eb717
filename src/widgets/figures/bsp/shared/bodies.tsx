import { v2, type Vec2 } from 'halfspace/math';
import { Circle, Polygon, Strokes, type Look } from '../../../kit/index.ts';
import { outlineOf } from './map-text.ts';
import { Areas } from './plan-marks.tsx';
import { patchesOf, type Plan } from './plan.ts';

/** Someone seen from the side, who to the code is only an eye. */
export function Walker({ eye, tone = 'blue' }: { eye: Vec2; tone?: Look['tone'] }) {
  const limbs: Vec2[][] = [
    [
      [0, -5],
      [0, -26],
      [-7, -46],
    ],
    [
      [0, -26],
      [7, -46],
    ],
    [
      [-8, -24],
      [0, -10],
      [8, -24],
    ],
  ];
  return (
    <>
      <Strokes lines={limbs.map((limb) => limb.map((joint) => v2.add(eye, joint)))} tone={tone} />
      <Circle at={eye} radius={5} tone={tone} fill={0.5} opaque />
    </>
  );
}

/** The body that hull 1 was grown for. */
export function PlayerBox({ plan, at: [x, y], ...look }: Look & { plan: Plan; at: Vec2 }) {
  const [below, above] = plan.drawing === 'plan' ? [16, 16] : [24, 32];
  return (
    <Polygon
      points={outlineOf([x - 16, y - below, x + 16, y + above])}
      tone="blue"
      name="player"
      {...look}
    />
  );
}

/** Where the player's origin cannot go. */
export function GrownWalls({ plan }: { plan: Plan }) {
  const patches = patchesOf(plan.level, outlineOf(plan.sketch.bounds), plan.drawing, 1);
  const outlines = patches.filter(({ isSolid }) => isSolid).map(({ outline }) => outline);
  return <Areas outlines={outlines} tone="orange" width={0} fill={0.2} name="grown" />;
}
