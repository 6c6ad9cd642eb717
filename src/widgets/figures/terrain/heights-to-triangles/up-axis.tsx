import { boundingBox } from 'halfspace/collision';
import { v3, type Vec3 } from 'halfspace/math';
import { useMemo } from 'preact/hooks';
import {
  Arrow,
  Choice,
  Dot,
  figure,
  fixed,
  Label,
  Readout,
  Toggle,
  Value,
} from '../../../kit/index.ts';
import { Stage3D } from '../../../kit/three/index.ts';
import { fieldOf } from '../shared/fields.ts';
import { Ground } from '../shared/ground.tsx';

const ORIGIN: Vec3 = [0, 0, 0];
const AXES: Record<'x' | 'y' | 'z', Vec3> = { x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] };
const hill = (i: number, j: number) => 3 * Math.exp(-((i - 2) ** 2 + (j - 2) ** 2) / 2.5);

export default figure({
  description:
    'A small field with one hill lies about three axes. Its heights are measured along y.',
  state: { upAxis: 'y' as keyof typeof AXES, centred: false },
  draw({ state: { upAxis, centred }, bind }) {
    const field = useMemo(() => fieldOf([9, 7], hill, { upAxis }), [upAxis]);
    const { min, max } = boundingBox(field, { position: ORIGIN });
    const sunk = centred ? v3.dot(v3.lerp(min, max, 0.5), AXES[upAxis]) : 0;
    const [i, j] = Object.keys(AXES).filter((name) => name !== upAxis);
    return (
      <>
        <Stage3D radius={5} target={[0, 0.8, 0]} orbit={{ yaw: 0.6, pitch: 0.45 }} height={330}>
          <Ground field={field} at={{ position: v3.scale(AXES[upAxis], -sunk) }} />
          {Object.entries(AXES).map(([name, axis]) => {
            const tone = name === upAxis ? 'purple' : 'grey';
            return (
              <>
                <Arrow from={ORIGIN} to={v3.scale(axis, 4.6)} tone={tone} />
                <Label at={v3.scale(axis, 5.2)} tone={tone} symbol>
                  {name}
                </Label>
              </>
            );
          })}
          <Dot at={ORIGIN} tone="ink" />
        </Stage3D>
        <Readout>
          Heights run along <Value tone="purple">{upAxis}</Value>, i along {i} and j along {j}. A
          sample of 0 is at {upAxis} ={' '}
          <Value tone={centred ? 'red' : 'ink'}>{fixed(-sunk, 1)}</Value>.
        </Readout>
        <Choice
          label="Up axis"
          options={{ x: 'x is up', y: 'y is up', z: 'z is up' }}
          {...bind('upAxis')}
        />
        <Toggle label="Centre the heights, as Bullet does" {...bind('centred')} />
      </>
    );
  },
});
