import { createPose, reachFor, setLocalTransform } from 'halfspace/animation';
import { rotationAbout, type Vec3 } from 'halfspace/math';
import { figure, fixed, Handle, Readout, Slider, Toggle, Value } from '../../../kit/index.ts';
import { useLoaded } from '../../../kit/later.ts';
import { Floor, Stage3D } from '../../../kit/three/index.ts';
import { AVATAR, nodeNamed } from '../shared/assets.ts';
import { DEGREE } from '../shared/flat.ts';
import { Model, Skeleton } from '../shared/model.tsx';

const SIDES = ['right', 'left'] as const;

export default figure({
  description:
    'The avatar stands with one hand raised, and its skeleton is drawn over it. Each wrist follows a handle, and a slider leans the spine.',
  state: {
    right: [-0.42, 1.42, 0.12] as Vec3,
    left: [0.27, 0.92, 0.12] as Vec3,
    lean: 6,
    skeleton: true,
  },
  draw({ state, bind }) {
    const avatar = useLoaded(AVATAR);
    const pose = avatar && createPose(avatar);
    let shortfall = 0;
    if (pose) {
      const rotation = rotationAbout([0, 0, 1], -state.lean * DEGREE);
      setLocalTransform(pose, nodeNamed(avatar, 'spine'), { rotation });
      for (const side of SIDES) {
        const joint = (part: string) => nodeNamed(avatar, side + part);
        const short = reachFor(pose, {
          joints: [joint('Arm'), joint('Forearm'), joint('Hand')],
          target: state[side],
          pole: [side === 'left' ? 0.8 : -0.8, 0.6, -0.5],
          maxBend: 145 * DEGREE,
        });
        shortfall = Math.max(shortfall, short);
      }
    }
    return (
      <>
        <Stage3D radius={1} target={[0, 0.8, 0]} orbit={{ yaw: 0.2, pitch: 0.12 }} height={460}>
          <Floor size={0.5} spacing={0.25} />
          {pose && <Model scene={avatar} pose={pose} />}
          {pose && state.skeleton && <Skeleton scene={avatar} pose={pose} without={/Eye/} />}
          {SIDES.map((side) => (
            <Handle label={`The ${side} wrist`} tone="green" {...bind(side)} />
          ))}
        </Stage3D>
        <Readout>
          Five joints are turned: the spine, two shoulders and two elbows.{' '}
          {shortfall < 0.005 ? (
            <Value tone="green">Both wrists are on their handles.</Value>
          ) : (
            <Value tone="red">A wrist stops {fixed(shortfall * 100, 0)} cm from its handle.</Value>
          )}
        </Readout>
        <Slider
          label="Lean"
          min={-40}
          max={40}
          format={(a) => `${fixed(a, 0)}°`}
          {...bind('lean')}
        />
        <Toggle label="Skeleton" {...bind('skeleton')} />
      </>
    );
  },
});
