import { v2, type Vec2 } from 'halfspace/math';
import { coordinates, figure, fixed, Handle, Panels, Readout, Value } from '../../../kit/index.ts';
import { land, resolveFlat, type Landing, type Motion } from './landing.ts';
import { ARROW_SECONDS, LandingStage, Velocities } from './landing-view.tsx';

const words = ({ velocity, spin }: Motion) =>
  `velocity ${coordinates(velocity)} and spin ${fixed(spin)}`;

export default figure({
  description:
    'A crate meets the floor at one corner. Arrows show how it moves before the impulse and after. After a check, the motion that your function gives is drawn too.',
  state: {
    angle: 0.5,
    velocity: [1, -2] as Vec2,
    spin: 1,
    restitution: 0.5,
    answer: undefined as Motion | undefined,
  },
  draw({ state, set }) {
    const landing: Landing = state;
    const { body, touch, centre } = land(landing);
    const right = resolveFlat(body, touch);
    const yours = state.answer?.velocity?.length === 2 ? state.answer : undefined;
    const tone = yours && words(yours) === words(right) ? 'ink' : 'red';
    return (
      <>
        <Panels shares={[1, 1]}>
          <LandingStage landing={landing} title="Before">
            <Velocities landing={landing} motion={body} tone="ink" />
            <Handle<Vec2>
              label="The velocity"
              value={v2.addScaled(centre, body.velocity, ARROW_SECONDS)}
              onChange={(to) =>
                set({ velocity: v2.scale(v2.subtract(to, centre), 1 / ARROW_SECONDS) })
              }
            />
          </LandingStage>
          <LandingStage landing={landing} title="After">
            <Velocities landing={landing} motion={right} tone="green" width={3.5} />
            {yours && (
              <Velocities landing={landing} motion={yours} tone={tone} width={1.5} dashed />
            )}
          </LandingStage>
        </Panels>
        <Readout>
          With restitution {touch.restitution}, the crate leaves with{' '}
          <Value tone="green">{words(right)}</Value>.{' '}
          {yours && (
            <>
              Yours, dashed, has <Value tone={tone}>{words(yours)}</Value>.
            </>
          )}
        </Readout>
      </>
    );
  },
});
