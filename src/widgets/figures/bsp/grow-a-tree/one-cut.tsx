import { growPolygonTree } from 'halfspace/compiler';
import { signedDistance, v2, type Vec2 } from 'halfspace/math';
import { figure, HalfSpace, Handle, Label, Readout, Value } from '../../../kit/index.ts';
import { WallPlan, WallStage } from '../shared/wall-plan.tsx';
import { footOf, lineOf, nameOf, WALLS, type Wall } from '../shared/walls.ts';

const SPLITTER = WALLS[3];

/** Only the root's cut is of interest, so the pieces are caught as they are handed to its branches. */
function sides(): Wall[][] {
  const offered: (readonly Wall[])[] = [];
  const tree = growPolygonTree(WALLS, (pieces) => {
    offered.push(pieces);
    return pieces.includes(SPLITTER) ? SPLITTER : pieces[0];
  })!;
  return [tree.front!, tree.back!].map(({ pieces: [next] }) => [
    ...offered.slice(1).find((pieces) => pieces.includes(next))!,
  ]);
}

export default figure({
  description:
    'The line of wall D runs on across the plan and cuts wall C in two. The side away from the eye is tinted, and marked to be painted first.',
  state: { eye: [4.2, -2.8] as Vec2 },
  draw({ state: { eye }, bind }) {
    const [front, back] = sides();
    const all = [SPLITTER, ...front, ...back];
    const distance = signedDistance(SPLITTER.plane, [...eye, 0]);
    const [far, near] = distance > 0 ? [back, front] : [front, back];
    const farSide = lineOf(SPLITTER.plane, distance > 0 ? 1 : -1);
    const low = v2.lerp(...footOf(SPLITTER), -2.3);
    const names = (pieces: Wall[]) => pieces.map((piece) => nameOf(piece, all)).join(', ');
    return (
      <>
        <WallStage height={340}>
          <HalfSpace plane={farSide} tone="purple" name="splitter" width={1.5} dashed fill={0.1} />
          <Label at={v2.addScaled(low, farSide.normal, -1.9)} tone="purple">
            far side
          </Label>
          <Label at={v2.addScaled(low, farSide.normal, 1.9)}>near side</Label>
          <WallPlan pieces={all} />
          <Handle label="The eye" name="eye" {...bind('eye')} />
        </WallStage>
        <Readout>
          Paint the far side ({names(far)}), then{' '}
          <Value tone="purple" name="splitter">
            D
          </Value>
          , then the near side ({names(near)}).
        </Readout>
      </>
    );
  },
});
