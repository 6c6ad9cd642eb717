import { v2, type Vec2 } from 'halfspace/math';
import {
  Arrow,
  direction as unit,
  coordinates,
  Dot,
  EndlessLine,
  figure,
  Handle,
  Label,
  Polygon,
  Readout,
  Stage,
  Value,
} from '../../../kit/index.ts';
import { boxAbout, outlineOf } from '../shared/boxes.ts';
import { upTo } from '../shared/grid-view.tsx';
import { roundedSupport, type RoundedBox } from './support-case.ts';

const notTooShort = (arrow: Vec2): Vec2 => (v2.length(arrow) < 0.5 ? [0.5, 0] : arrow);

export default figure({
  description:
    'A turned box with rounded corners, a direction, and the point of the box that lies farthest that way. After a check, your point is drawn too.',
  state: {
    shape: { centre: [0, 0], half: [1.5, 0.5], angle: 0.5, radius: 0.5 } as RoundedBox,
    direction: [-1.5, 2] as Vec2,
    answer: undefined as Vec2 | undefined,
  },
  draw({ state: { shape, direction, answer }, set }) {
    const { centre, half, angle } = shape;
    const right = roundedSupport(shape, direction);
    const yours = answer?.length === 2 ? answer : undefined;
    const tone =
      yours && Math.abs(v2.dot(v2.subtract(yours, right), direction)) < 1e-6 ? 'ink' : 'red';
    const core = outlineOf(boxAbout([0, 0], half)).map((corner) =>
      v2.add(centre, v2.rotate(corner, angle)),
    );
    const outline = upTo(48).map((step) =>
      roundedSupport(shape, unit(angle + ((step + 0.5) * Math.PI) / 24)),
    );
    return (
      <>
        <Stage
          x={[centre[0] - 4, centre[0] + 4]}
          y={[centre[1] - 3, centre[1] + 3]}
          height={310}
          grid={1}
        >
          <Polygon points={outline} tone="orange" />
          <Polygon points={core} tone="orange" fill={0} width={1} dashed />
          <EndlessLine
            through={right}
            along={v2.perpendicular(direction)}
            tone="green"
            width={1}
            dashed
          />
          <Arrow from={centre} to={v2.addScaled(centre, direction, 0.92)} tone="purple" />
          <Dot at={right} tone="green" size={7} />
          {yours && <Dot at={yours} tone={tone} size={4} hollow />}
          {yours && (
            <Label at={yours} offset={[0, -18]} tone={tone}>
              yours
            </Label>
          )}
          <Handle<Vec2>
            label="The direction"
            tone="purple"
            value={v2.add(centre, direction)}
            onChange={(to) => set({ direction: notTooShort(v2.subtract(to, centre)) })}
          />
        </Stage>
        <Readout>
          The support point is <Value tone="green">{coordinates(right)}</Value>.{' '}
          {yours && (
            <>
              Yours is <Value tone={tone}>{coordinates(yours)}</Value>.
            </>
          )}
        </Readout>
      </>
    );
  },
});
