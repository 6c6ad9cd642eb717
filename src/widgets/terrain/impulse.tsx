import { v2 } from 'halfspace/math';
import { Dial, figure, fixed, Panels, Readout, Slider, Value } from '../kit/index.ts';
import { land, resolveFlat, type Landing } from './landing.ts';
import { LandingStage, Velocities } from './landing-view.tsx';

export default figure({
  description:
    'A tilted crate falls straight down on to one corner. Before the impulse every point of it moves down alike. Afterwards the corner has stopped sinking, and the crate swings about it.',
  state: { angle: 0.35, restitution: 0 },
  draw({ state: { angle, restitution }, bind }) {
    const landing: Landing = { angle, restitution, velocity: [0, -3], spin: 0 };
    const { body, touch, centre } = land(landing);
    const after = resolveFlat(body, touch);
    const impulse = body.mass * v2.distance(after.velocity, body.velocity);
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
          </LandingStage>
        </Panels>
        <Readout>
          The crate weighs {body.mass} kg and falls at 3 m/s. An impulse of{' '}
          <Value tone="purple">{fixed(impulse, 1)} kg m/s</Value> leaves its centre{' '}
          {after.velocity[1] > 0 ? 'rising' : 'falling'} at{' '}
          <Value tone="green">{fixed(Math.abs(after.velocity[1]), 1)} m/s</Value>, with a spin of{' '}
          {fixed(Math.abs(after.spin), 1)} radians a second.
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
