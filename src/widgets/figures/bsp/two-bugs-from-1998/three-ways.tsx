import type { Vec2 } from 'halfspace/math';
import { useMemo } from 'preact/hooks';
import {
  Choice,
  Dot,
  figure,
  Label,
  Line,
  Panels,
  Readout,
  Scrubber,
  Value,
} from '../../../kit/index.ts';
import { PlayerBox, Walker } from '../shared/bodies.tsx';
import { PlanStage } from '../shared/plan-marks.tsx';
import { planOf } from '../shared/plan.ts';
import { STAIRS, thinLeaf, WALL_X } from '../shared/sketches.ts';
import { climb, EYE_HEIGHT, ORIGIN_HEIGHT, runAcross } from '../shared/walking.ts';

const METHODS = [
  ['ends', 'End leaves', 'red'],
  ['box', 'Leaves in the box', 'green'],
  ['hull', 'Hull trace', 'blue'],
] as const;
const SCENES = { wall: 'The wall', stairs: 'The stairs' };

function atWall(path: Vec2[]): string {
  const gap = WALL_X - path.at(-1)![0];
  return gap < 0 ? 'through the wall' : `${Math.round(gap)} units short`;
}

function onStairs(path: Vec2[]): string {
  const drops = path.filter(([, z], i) => i > 0 && z < path[i - 1][1] - 1).length;
  return drops === 0 ? 'has not sunk' : `has sunk in ${drops} of the frames`;
}

export default figure({
  description:
    'Three runs at the same wall. With the end leaves the runner passes through. With the box they stop with their eye on the wall. With a hull trace a whole body stops against it.',
  state: { scene: 'wall' as keyof typeof SCENES, frame: 999 },
  draw({ state: { scene, frame }, set, bind }) {
    const isWall = scene === 'wall';
    const plan = planOf(isWall ? thinLeaf() : STAIRS);
    const paths = useMemo(
      () =>
        METHODS.map(([method]) =>
          isWall ? runAcross(plan.level, [44, 76], 32, 8, method) : climb(plan.level, 80, method),
        ),
      [plan],
    );
    const shown = paths.map((path) => path.slice(0, frame + 1));
    const outcomes = shown.map(isWall ? atWall : onStairs);
    return (
      <>
        <Panels shares={[1, 1, 1]}>
          {METHODS.map(([method, title, tone], i) => {
            const [x, y] = shown[i].at(-1)!;
            return (
              <PlanStage plan={plan} plain>
                <Label at={[8, plan.sketch.bounds[3]]} offset={[0, -14]} anchor="start" tone={tone}>
                  {title}
                </Label>
                <Line points={shown[i]} tone={tone} width={1.5} />
                {method === 'hull' && (
                  <PlayerBox plan={plan} at={[x, isWall ? y : y - EYE_HEIGHT + ORIGIN_HEIGHT]} />
                )}
                {isWall ? <Dot at={[x, y]} tone={tone} /> : <Walker eye={[x, y]} tone={tone} />}
              </PlanStage>
            );
          })}
        </Panels>
        <Readout>
          {METHODS.map(([, title, tone], i) => (
            <>
              <Value tone={tone}>{title}</Value>: {outcomes[i]}.{' '}
            </>
          ))}
        </Readout>
        <Choice
          label="The scene"
          options={SCENES}
          value={scene}
          onChange={(next) => set({ scene: next, frame: 999 })}
        />
        <Scrubber
          steps={paths[0].length}
          secondsPerStep={isWall ? 0.3 : 0.05}
          noun="Frame"
          {...bind('frame')}
        />
      </>
    );
  },
});
