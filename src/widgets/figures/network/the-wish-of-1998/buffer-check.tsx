import { v2 } from 'halfspace/math';
import { deadReckon, type PeerPose } from 'halfspace/net';
import {
  Arrow,
  direction,
  Dot,
  figure,
  fixed,
  Label,
  Line,
  Readout,
  Slider,
  Stage,
  Value,
  type Look,
} from '../../../kit/index.ts';
import { onFloor } from '../shared/floor.ts';
import { blendSamples, samplesOf, type Footprint } from './pose-case.ts';

const placeOf = ({ position }: PeerPose) => onFloor(position);

function Pose({ pose, size, ...look }: Look & { pose: PeerPose; size: number }) {
  const at = placeOf(pose);
  return (
    <>
      <Arrow from={at} to={v2.addScaled(at, direction(pose.yaw + Math.PI / 2), 0.8)} {...look} />
      <Dot at={at} size={size} hollow={size > 6} {...look} />
    </>
  );
}

const FOOTPRINTS: Footprint[] = [
  { at: [-3, -1], yaw: -1, heading: [3, 2] },
  { at: [-1, 0.5], yaw: -1.5, heading: [3, 0] },
  { at: [1.5, 0], yaw: -2, heading: [2, -1] },
];

export default figure({
  description:
    'Three samples seen from above, each with its time and an arrow for the way it faces. The right pose for the chosen time lies between two of them.',
  state: { footprints: FOOTPRINTS, time: 1.75, answer: undefined as PeerPose | undefined },
  draw({ state: { footprints, time, answer }, bind }) {
    const samples = samplesOf(footprints);
    const right = blendSamples(samples, time, deadReckon);
    const words = (pose: PeerPose) =>
      `[${pose.position.map((part) => fixed(part)).join(', ')}], yaw ${fixed(pose.yaw)}`;
    return (
      <>
        <Stage x={[-4.5, 4.5]} y={[-2.6, 2.6]} height={300} grid={1}>
          <Line points={samples.map(placeOf)} dashed width={1.5} />
          {samples.map((sample) => (
            <>
              <Pose pose={sample} size={4} tone="blue" />
              <Label at={placeOf(sample)} offset={[0, -18]} tone="blue">{`${sample.time} s`}</Label>
            </>
          ))}
          {answer && <Pose pose={answer} size={10} tone="orange" />}
          <Pose pose={right} size={6} tone="green" />
          <Label at={placeOf(right)} offset={[0, 20]} tone="green">
            right
          </Label>
          {answer && (
            <Label at={placeOf(answer)} offset={[14, -16]} anchor="start" tone="orange">
              yours
            </Label>
          )}
        </Stage>
        <Readout>
          Right: <Value tone="green">{words(right)}</Value>.{' '}
          {answer && (
            <>
              Yours: <Value tone="orange">{words(answer)}</Value>.
            </>
          )}
        </Readout>
        <Slider
          label="Time"
          min={0.5}
          max={3}
          step={0.025}
          format={(seconds) => `${fixed(seconds)} s`}
          {...bind('time')}
        />
      </>
    );
  },
});
