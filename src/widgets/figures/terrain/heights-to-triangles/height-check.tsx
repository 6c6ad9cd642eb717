import { cellTriangles, heightAt, heightfield } from 'halfspace/collision';
import { clamp, type Vec2 } from 'halfspace/math';
import {
  between,
  coordinates,
  Dot,
  figure,
  fixed,
  Handle,
  Label,
  Line,
  Panels,
  Polygon,
  Readout,
  Stage,
  Value,
} from '../../../kit/index.ts';
import { onPage, upTo } from '../shared/grid-view.tsx';

const [WIDTH, LENGTH] = [4, 3];
const SLICE = upTo(61).map((step) => step / 20);

export default figure({
  description:
    'A field of twelve samples from above, with a point on it, and a slice through the field at that point. After a check, your height is marked on the slice.',
  state: {
    heights: [2, 1, 2, 0, 1, 2, 0, 1, 2, 0, 2, 1],
    point: [1.25, 0.5] as Vec2,
    answer: undefined as number | undefined,
  },
  draw({
    state: {
      heights,
      point: [u, v],
      answer,
    },
    set,
  }) {
    const field = heightfield({ width: WIDTH, length: LENGTH, heights });
    const surface = (along: number) => heightAt(field, along - 1.5, v - 1)!;
    const slice = SLICE.map((along): Vec2 => [along, surface(along)]);
    const triangles = upTo(6).flatMap((cell) =>
      cellTriangles(field, cell % 3, Math.floor(cell / 3)),
    );
    const tone = answer !== undefined && Math.abs(answer - surface(u)) < 1e-6 ? 'ink' : 'red';
    const yours = typeof answer === 'number' && ([u, clamp(answer, -0.3, 2.2)] as Vec2);
    return (
      <>
        <Panels shares={[1, 1]}>
          <Stage x={[-0.6, 3.6]} y={[-2.3, 0.7]}>
            <Label at={[1.5, 0.48]}>From above, with each sample’s height</Label>
            {triangles.map(({ vertices }, index) => (
              <Polygon
                points={vertices.map(([x, , z]) => onPage([x + 1.5, z + 1]))}
                tone="blue"
                width={0.8}
                fill={index % 2 ? 0.06 : 0.16}
              />
            ))}
            {heights.map((height, at) => (
              <Label
                at={onPage([at % WIDTH, Math.floor(at / WIDTH)])}
                offset={[-10, 11]}
                tone="blue"
              >
                {height}
              </Label>
            ))}
            <Line
              points={[
                [0, -v],
                [3, -v],
              ]}
              width={1}
              dashed
            />
            <Handle<Vec2>
              label="The point"
              tone="orange"
              constrain={between<Vec2>([0, -2], [3, 0])}
              value={[u, -v]}
              onChange={(to) => set({ point: onPage(to) })}
            />
          </Stage>
          <Stage x={[-0.6, 3.6]} y={[-0.4, 2.6]}>
            <Label at={[1.5, 2.38]}>The slice along the dashed line</Label>
            <Polygon points={[[0, -0.2], ...slice, [3, -0.2]]} tone="blue" fill={0.14} width={0} />
            <Line points={slice} tone="blue" />
            <Dot at={[u, surface(u)]} tone="green" size={7} />
            {yours && (
              <>
                {' '}
                <Dot at={yours} tone={tone} hollow />
                <Label at={yours} offset={[12, 0]} anchor="start" tone={tone}>
                  yours
                </Label>
              </>
            )}
          </Stage>
        </Panels>
        <Readout>
          At {coordinates([u, v])} the height is <Value tone="green">{fixed(surface(u))}</Value>.{' '}
          {typeof answer === 'number' && (
            <>
              Yours is <Value tone={tone}>{fixed(answer)}</Value>.
            </>
          )}
        </Readout>
      </>
    );
  },
});
