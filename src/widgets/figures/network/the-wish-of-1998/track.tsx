import type { Vec2 } from 'halfspace/math';
import { Line } from '../../../kit/index.ts';
import type { Walk } from '../shared/walk.ts';

/** A graph on a timeline: how far along x Ada is, and where Ben shows her. */
export function Track({ frames, down }: Pick<Walk, 'frames'> & { down(metres: number): number }) {
  const curve = (key: 'truth' | 'shown') =>
    frames.map((frame): Vec2 => [frame.time, down(frame[key][0])]);
  return (
    <>
      <Line points={curve('truth')} tone="blue" name="truth" width={1.5} />
      <Line points={curve('shown')} tone="orange" name="copy" width={3} />
    </>
  );
}
