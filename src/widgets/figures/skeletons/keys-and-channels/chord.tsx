import { slerp } from 'halfspace/animation';
import { v2, type Vec2 } from 'halfspace/math';
import {
  Dial,
  Dot,
  figure,
  fixed,
  Label,
  Line,
  Polygon,
  Readout,
  Slider,
  Stage,
  Value,
} from '../../../kit/index.ts';
import { limitTurn } from '../shared/bounds.ts';
import { angleOf, arc, carryAll, flatMatrix, kite, turn } from '../shared/flat.ts';

const LENGTH = 2;
const BONE = kite(LENGTH, 0.13);
const FIRST = 0;
const boneAt = (angle: number) => carryAll(flatMatrix([0, 0], angle), BONE);

export default figure({
  description:
    'A bone swings between two stored moments. Blending its angle keeps its tip on an arc. Blending its vertices takes the tip along the chord, and the bone shrinks.',
  state: { last: 2.3, t: 0.4 },
  draw({ state: { last, t }, set, bind }) {
    const [from, to] = [boneAt(FIRST), boneAt(last)];
    const blended = from.map((corner, at): Vec2 => v2.lerp(corner, to[at], t));
    const angleAt = (share: number) => angleOf(slerp(turn(FIRST), turn(last), share));
    const turned = boneAt(angleAt(t));
    // Above the red tip there may be the other label, or a stored bone.
    const isCrowded = v2.distance(turned[2], blended[2]) < 0.45 || blended[2][1] < 0.2;
    return (
      <>
        <Stage x={[-2.5, 2.5]} y={[-0.5, 2.5]} height={320}>
          <Polygon points={from} />
          <Polygon points={to} />
          <Line points={arc([0, 0], LENGTH, FIRST, angleAt(1))} tone="green" name="arc" dashed />
          <Line points={[from[2], to[2]]} tone="red" name="chord" dashed />
          <Polygon points={turned} tone="green" name="arc" />
          <Polygon points={blended} tone="red" name="chord" fill={0.6} opaque />
          <Dot at={blended[2]} tone="red" name="chord" />
          <Label at={turned[2]} offset={[24 * turned[2][0], 22]} tone="green">
            angle blended
          </Label>
          <Label at={blended[2]} offset={[10, isCrowded ? -24 : 12]} anchor="start" tone="red">
            vertices blended
          </Label>
          <Dial
            label="The second moment"
            centre={[0, 0]}
            radius={LENGTH}
            value={last}
            onChange={(angle) => set({ last: limitTurn(angle, Math.PI) })}
          />
        </Stage>
        <Readout>
          With its vertices blended, the bone has{' '}
          <Value tone="red" name="chord">
            {fixed((100 * v2.length(blended[2])) / LENGTH, 0)}%
          </Value>{' '}
          of its length.
        </Readout>
        <Slider label="t" min={0} max={1} step={0.01} format={fixed} {...bind('t')} />
      </>
    );
  },
});
