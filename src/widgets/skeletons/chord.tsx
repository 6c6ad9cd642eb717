import { slerp } from 'halfspace/animation';
import { v2, type Vec2 } from 'halfspace/math';
import {
  Dial,
  figure,
  fixed,
  Label,
  Line,
  Polygon,
  Readout,
  Slider,
  Stage,
  Value,
} from '../kit/index.ts';
import { angleOf, arc, carryAll, flatMatrix, kite, turn } from './flat.ts';

const LENGTH = 2;
const BONE = kite(LENGTH, 0.13);
const FIRST = 0;
const boneAt = (angle: number) => carryAll(flatMatrix([0, 0], angle), BONE);

export default figure({
  description:
    'A bone swings between two stored moments. Blending its angle keeps its tip on an arc. Blending its vertices takes the tip along the chord, and the bone shrinks.',
  state: { last: 2.3, t: 0.4 },
  draw({ state: { last, t }, bind }) {
    const [from, to] = [boneAt(FIRST), boneAt(last)];
    const blended = from.map((corner, at): Vec2 => v2.lerp(corner, to[at], t));
    const angleAt = (share: number) => angleOf(slerp(turn(FIRST), turn(last), share));
    const turned = boneAt(angleAt(t));
    return (
      <>
        <Stage x={[-2.5, 2.5]} y={[-0.35, 2.45]} height={280}>
          <Polygon points={from} />
          <Polygon points={to} />
          <Line points={arc([0, 0], LENGTH, FIRST, angleAt(1))} tone="green" name="arc" dashed />
          <Line points={[from[2], to[2]]} tone="red" name="chord" dashed />
          <Polygon points={turned} tone="green" name="arc" />
          <Polygon points={blended} tone="red" name="chord" fill={0.6} opaque />
          <Label at={turned[2]} offset={[22, 16]} tone="green">
            angle blended
          </Label>
          <Label at={blended[2]} offset={[10, 12]} anchor="start" tone="red">
            vertices blended
          </Label>
          <Dial
            label="The second moment"
            centre={[0, 0]}
            radius={LENGTH}
            value={last}
            onChange={(angle) =>
              bind('last').onChange(
                angle < -Math.PI / 2 ? Math.PI : Math.max(FIRST, Math.min(Math.PI, angle)),
              )
            }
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
