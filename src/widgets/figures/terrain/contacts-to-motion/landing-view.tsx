import { v2, type Vec2 } from 'halfspace/math';
import type { ComponentChildren } from 'preact';
import {
  Arrow,
  Dot,
  HalfSpace,
  Label,
  Line,
  Polygon,
  Stage,
  type Look,
} from '../../../kit/index.ts';
import { land, velocityAt, type Landing, type Motion } from './landing.ts';

/** An arrow shows how far its point would go in this time. */
export const ARROW_SECONDS = 0.3;

/** The velocity of the crate's centre, and of each corner. */
export function Velocities({
  landing,
  motion,
  ...look
}: Look & { landing: Landing; motion: Motion }) {
  const { arms, centre } = land(landing);
  return (
    <>
      {[[0, 0] as Vec2, ...arms].map((arm) => {
        const from = v2.add(centre, arm);
        return (
          <Arrow
            from={from}
            to={v2.addScaled(from, velocityAt(motion, arm), ARROW_SECONDS)}
            {...look}
          />
        );
      })}
    </>
  );
}

export function LandingStage({
  landing,
  title,
  children,
}: {
  landing: Landing;
  title: string;
  children: ComponentChildren;
}) {
  const { arms, centre, touch } = land(landing);
  const contact = v2.add(centre, touch.arm);
  return (
    <Stage x={[-2.7, 2.7]} y={[-1.1, 3.2]}>
      <HalfSpace plane={{ normal: [0, 1], distance: 0 }} tone="blue" name="ground" />
      <Label at={[-2.5, 2.9]} anchor="start">
        {title}
      </Label>
      <Polygon points={arms.map((arm) => v2.add(centre, arm))} tone="orange" name="body" />
      <Line points={[centre, contact]} tone="orange" width={1.5} dashed name="arm" />
      <Label at={v2.lerp(centre, contact, 0.5)} offset={[0, 13]} tone="orange" symbol>
        r
      </Label>
      <Dot at={centre} tone="orange" size={3} />
      <Dot at={contact} tone="red" size={5} name="contact" />
      {children}
    </Stage>
  );
}
