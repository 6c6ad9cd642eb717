// The two polygons that the chapter's flat figures share. A is always blue, and B orange.

import { polygon, type Polygon as Corners } from 'halfspace/collision';
import { v2, type Vec2 } from 'halfspace/math';
import {
  Dial,
  direction,
  Grab,
  Handle,
  Label,
  Line,
  Polygon,
  type Binding,
} from '../../../kit/index.ts';

export const PENTAGON = polygon([
  [-1.05, -0.55],
  [0.15, -1.1],
  [1.1, -0.2],
  [0.6, 0.95],
  [-0.7, 0.8],
]);
export const TRIANGLE = polygon([
  [-0.95, -0.65],
  [1.1, -0.4],
  [-0.15, 1.05],
]);

export const rectangle = (x: number, y: number) =>
  polygon([
    [-x, -y],
    [x, -y],
    [x, y],
    [-x, y],
  ]);

export interface Pose {
  at: Vec2;
  angle: number;
}

export const pose = (x: number, y: number, angle = 0): Pose => ({ at: [x, y], angle });

export const placed = (outline: Corners, { at, angle }: Pose) =>
  outline.map((corner) => v2.add(v2.rotate(corner, angle), at));

export const TONE_OF = { a: 'blue', b: 'orange' } as const;

export const edgeOf = (corners: Corners, edge: number): [Vec2, Vec2] => [
  corners[edge],
  corners[(edge + 1) % corners.length],
];

export const middleOf = (corners: Corners) => v2.scale(corners.reduce(v2.add), 1 / corners.length);

interface BodyProps extends Binding<Pose> {
  which: 'a' | 'b';
  /** How far from the origin the body may be taken. */
  within?: number;
}

function positionOf({ value, onChange, within = Infinity }: BodyProps) {
  return {
    value: value.at,
    onChange: (at: Vec2) => onChange({ ...value, at }),
    constrain: (at: Vec2) => v2.scale(at, Math.min(1, within / v2.length(at))),
  };
}

/** A polygon with its letter, which a mouse can drag. */
export function Body(props: BodyProps & { corners: Corners; fill?: number }) {
  const { which, corners, fill = 0.3, value } = props;
  return (
    <Grab {...positionOf(props)}>
      <Polygon points={corners} tone={TONE_OF[which]} fill={fill} name={which} />
      <Label
        at={value.at}
        offset={v2.scale(direction(value.angle), -25)}
        tone={TONE_OF[which]}
        symbol
      >
        {which.toUpperCase()}
      </Label>
    </Grab>
  );
}

/** A body's handle and, with `arm`, a second one that far away to turn it by. Draw these last. */
export function BodyHandles(props: BodyProps & { arm?: number }) {
  const { which, arm, value, onChange } = props;
  const look = { tone: TONE_OF[which], name: which };
  const letter = which.toUpperCase();
  return (
    <>
      {arm && (
        <>
          <Line
            points={[value.at, v2.addScaled(value.at, direction(value.angle), arm)]}
            tone={look.tone}
            width={1}
            dashed
          />
          <Dial
            label={`The angle of ${letter}`}
            centre={value.at}
            radius={arm}
            value={value.angle}
            onChange={(angle) => onChange({ ...value, angle })}
            {...look}
          />
        </>
      )}
      <Handle label={`Shape ${letter}`} {...positionOf(props)} {...look} />
    </>
  );
}
