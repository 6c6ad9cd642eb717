import { box, capsule, hull, separation, sphere, triangle } from 'halfspace/collision';
import { rotationAbout, seededRandom, v3, type Vec3 } from 'halfspace/math';
import {
  Arrow,
  between,
  Choice,
  Dot,
  figure,
  fixed,
  Handle,
  Line,
  Readout,
  Value,
} from '../../../kit/index.ts';
import { Sheet, Solid, Stage3D } from '../../../kit/three/index.ts';

const GROUND = triangle([-2, 0, 1.3], [2, 0, 1.1], [0, 0, -1.8]);
const random = seededRandom(5);
const SHAPES = {
  ball: sphere(0.65),
  crate: box([0.6, 0.45, 0.5]),
  capsule: capsule(0.35, 0.5),
  rock: hull(
    Array.from({ length: 22 }, () =>
      v3.scale(v3.normalize([random() - 0.5, random() - 0.5, random() - 0.5]), 0.8),
    ),
  ),
};
const TILT = rotationAbout(v3.normalize([1, 0.4, 1]), 0.7);

export default figure({
  description:
    'A rock hovers over one triangle of the ground. A line joins their nearest points. When it is pushed in, an arrow shows the shortest way out.',
  state: { position: [0.3, 1.45, 0] as Vec3, shape: 'rock' as keyof typeof SHAPES },
  draw({ state: { position, shape }, bind }) {
    const at = { position, rotation: TILT };
    const { distance, pointA, pointB } = separation(
      GROUND,
      { position: [0, 0, 0] },
      SHAPES[shape],
      at,
    );
    const tone = distance > 0 ? 'green' : 'red';
    return (
      <>
        <Stage3D radius={2.1} target={[0, 0.7, 0]} orbit={{ yaw: 0.2, pitch: 0.35 }} height={340}>
          <Sheet points={GROUND.vertices} tone="blue" fill={0.3} name="a" />
          <Solid shape={SHAPES[shape]} at={at} tone="orange" fill={0.75} name="b" />
          {distance > 0 ? (
            <Line points={[pointA, pointB]} tone="green" width={3} name="gap" />
          ) : (
            <Arrow from={pointB} to={pointA} tone="purple" width={3} name="n" />
          )}
          <Dot at={pointA} tone={tone} />
          <Dot at={pointB} tone={tone} />
          <Handle
            label="The body"
            tone="orange"
            constrain={between<Vec3>([-2.6, -0.8, -2], [2.6, 2, 2])}
            {...bind('position')}
          />
        </Stage3D>
        <Readout>
          The {shape} is{' '}
          <Value tone={tone}>
            {fixed(Math.abs(distance))} {distance > 0 ? 'from' : 'deep in'}
          </Value>{' '}
          the triangle.
        </Readout>
        <Choice
          label="Shape"
          options={{ ball: 'Ball', crate: 'Crate', capsule: 'Capsule', rock: 'Rock' }}
          {...bind('shape')}
        />
      </>
    );
  },
});
