import { box } from 'halfspace/collision';
import { v3 } from 'halfspace/math';
import { World } from 'halfspace/physics';
import { useMemo } from 'preact/hooks';
import { figure, fixed, Readout, Scrubber, Slider, Toggle, Value } from '../kit/index.ts';
import { Solid, Stage3D } from '../kit/three/index.ts';
import { fieldOf } from './fields.ts';
import { upTo } from './grid-view.tsx';
import { Ground } from './ground.tsx';
import { replay, STEP_SECONDS } from './replay.ts';

const FIELD = fieldOf([5, 5], undefined, { scale: [2.5, 1, 2.5] });
const SLAB = box([0.8, 0.25, 0.8]);
const STEPS = 121;

function build(iterations: number, warmStarting: boolean) {
  const world = new World({ substeps: 1, iterations, warmStarting, sleep: false });
  world.add({ shape: FIELD });
  const slabs = upTo(6).map((level) =>
    world.add({ shape: SLAB, position: [0, 0.25 + 0.5 * level, 0] }),
  );
  return replay(world, STEPS, () =>
    slabs.map(({ position, rotation }) => ({ position, rotation })),
  );
}

export default figure({
  description:
    'A stack of six slabs, solved with too few iterations and no warm starting, sags and topples.',
  state: { doublings: 1, warm: false, step: 70 },
  draw({ state: { doublings, warm, step }, bind }) {
    const run = useMemo(() => build(2 ** doublings, warm), [doublings, warm]);
    const strayed = v3.distance(run[0].at(-1)!.position, run[step].at(-1)!.position);
    return (
      <>
        <Stage3D radius={2.7} target={[0, 1.1, 0]} orbit={{ yaw: 1.1, pitch: 0.3 }} height={300}>
          <Ground field={FIELD} />
          {run[step].map((at) => (
            <Solid shape={SLAB} at={at} tone="orange" name="body" />
          ))}
        </Stage3D>
        <Readout>
          After {fixed(step * STEP_SECONDS, 1)} s the top slab is{' '}
          <Value tone={strayed < 0.15 ? 'green' : 'red'}>{fixed(100 * strayed, 0)} cm</Value> from
          where it began.
        </Readout>
        <Scrubber steps={STEPS} secondsPerStep={STEP_SECONDS} {...bind('step')} />
        <Slider
          label="Iterations"
          min={0}
          max={5}
          format={(value) => `${2 ** value}`}
          {...bind('doublings')}
        />
        <Toggle label="Warm starting" {...bind('warm')} />
      </>
    );
  },
});
