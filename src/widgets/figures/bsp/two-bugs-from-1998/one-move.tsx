// One move in the rooms with the thin leaf, and all that a search looks at for it.

import { moveAmongFaces, trace, type LeafSearch } from 'halfspace/bsp';
import type { Vec2 } from 'halfspace/math';
import {
  Arrow,
  Handle,
  Label,
  Line,
  Polygon,
  Readout,
  Strokes,
  Value,
  type FigureProps,
} from '../../../kit/index.ts';
import { flat, lift, outlineOf } from '../shared/map-text.ts';
import { Leaves, PlanStage, within } from '../shared/plan-marks.tsx';
import { faceLines, planOf } from '../shared/plan.ts';
import { thinLeaf, WALL_X } from '../shared/sketches.ts';

export function OneMove({
  state: { from, to },
  bind,
  search,
}: FigureProps<{ from: Vec2; to: Vec2 }> & { search: LeafSearch }) {
  const plan = planOf(thinLeaf());
  const { level } = plan;
  const { end, face, leaves } = moveAmongFaces(level, lift(from), lift(to), search);
  const faces = new Set(leaves.flatMap((leaf) => level.leaves[leaf].faces));
  const truth = trace(level, lift(from), lift(to));
  const isMissed = face === null && truth.fraction < 1;
  const tone = isMissed ? 'red' : 'green';
  const outcome = truth.startSolid
    ? 'The move starts in solid'
    : isMissed
      ? 'A wall is missed'
      : face === null
        ? 'The way is clear'
        : 'A face stops the move';
  return (
    <>
      <PlanStage
        plan={plan}
        under={
          <Leaves plan={plan} leaves={leaves} tone="blue" fill={0.16} width={1} name="searched" />
        }
      >
        <Strokes lines={faceLines(plan, faces)} tone="orange" width={4} name="tested" />
        <Label at={[WALL_X - 8, 140]} offset={[-16, 0]} anchor="end" tone="grey">
          thin leaf →
        </Label>
        {search === 'box' && (
          <Polygon points={outlineOf([...from, ...to])} tone="purple" fill={0} dashed name="box" />
        )}
        <Line points={[from, to]} dashed width={1.5} />
        <Arrow from={from} to={flat(end)} tone={tone} width={3} />
        <Label at={from} offset={[0, -22]}>
          from
        </Label>
        <Label at={to} offset={[0, 22]}>
          to
        </Label>
        <Handle
          label="The start of the move"
          constrain={within(plan.sketch.bounds)}
          {...bind('from')}
        />
        <Handle
          label="The end of the move"
          constrain={within(plan.sketch.bounds)}
          {...bind('to')}
        />
      </PlanStage>
      <Readout>
        <Value tone="orange" name="tested">
          {faces.size} faces
        </Value>{' '}
        are tested, from{' '}
        <Value tone="blue" name="searched">
          {leaves.length === 1 ? 'one leaf' : `${leaves.length} leaves`}
        </Value>
        . <Value tone={tone}>{outcome}.</Value>
      </Readout>
    </>
  );
}
