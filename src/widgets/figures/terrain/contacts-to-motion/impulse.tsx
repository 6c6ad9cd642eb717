import { v2 } from 'halfspace/math';
import {
  Arrow,
  Dial,
  figure,
  fixed,
  Label,
  Panels,
  Readout,
  Slider,
  Value,
} from '../../../kit/index.ts';
import { land, resolveFlat, type Landing } from './landing.ts';
import { LandingStage, Velocities } from './landing-view.tsx';

/** Metres of arrow for each unit of impulse, as far as there is room under the floor. */
const lengthFor = (impulse: number) => Math.min(1, 0.2 * impulse);

export default figure({
  description:
    'A tilted crate falls straight down on to one corner. Before the impulse every point of it moves down alike. Afterwards the corner has stopped sinking, and the crate swings about it.',
  state: { angle: 0.35, restitution: 0 },
  draw({ state: { angle, restitution }, bind }) {
    const landing: Landing = { angle, restitution, velocity: [0, -3], spin: 0 };
    const { body, touch, centre } = land(landing);
    const after = resolveFlat(body, touch);
    const impulse = body.mass * v2.distance(after.velocity, body.velocity);
    const corner = v2.add(centre, touch.arm);
    const tail = v2.addScaled(corner, touch.normal, -lengthFor(impulse));
    const spin = fixed(Math.abs(after.spin), 1);
    return (
      <>
        <Panels shares={[1, 1]}>
          <LandingStage landing={landing} title="Before">
            <Velocities landing={landing} motion={body} tone="ink" />
            <Dial
              label="The tilt of the crate"
              tone="orange"
              centre={centre}
              radius={1.2}
              {...bind('angle')}
            />
          </LandingStage>
          <LandingStage landing={landing} title="After">
            <Velocities landing={landing} motion={after} tone="green" />
            <Arrow from={tail} to={corner} tone="purple" width={4} />
            <Label at={tail} offset={[14, 6]} tone="purple" symbol>
              j
            </Label>
          </LandingStage>
        </Panels>
        <Readout>
          A {body.mass} kg crate falls at 3 m/s. An impulse of{' '}
          <Value tone="purple">{fixed(impulse, 1)} kg m/s</Value> leaves its centre{' '}
          {after.velocity[1] > 0 ? 'rising' : 'falling'} at{' '}
          <Value tone="green">{fixed(Math.abs(after.velocity[1]), 1)} m/s</Value>.{' '}
          {spin === '0.0'
            ? 'It does not spin.'
            : `It spins ${after.spin > 0 ? 'anticlockwise' : 'clockwise'} at ${spin} rad/s.`}
        </Readout>
        <Slider
          label="Restitution"
          min={0}
          max={1}
          step={0.1}
          format={(value) => fixed(value, 1)}
          {...bind('restitution')}
        />
      </>
    );
  },
});
