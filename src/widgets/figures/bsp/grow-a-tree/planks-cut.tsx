import { backToFront, growPolygonTree } from 'halfspace/compiler';
import { rotationAbout, v3, type Vec2, type Vec3 } from 'halfspace/math';
import { figure, Label, Polygon, Readout, Scrubber, Slider, Stage } from '../../../kit/index.ts';
import { PLANKS } from './three-planks.ts';

const tree = growPolygonTree(PLANKS);
const EYE_DISTANCE = 12;

/** The middle of a piece or, as that may be under a crossing, the tip of its plank if it has one. */
function clearSpot(corners: readonly Vec3[]): Vec3 {
  const meanOf = (points: readonly Vec3[]) => v3.scale(points.reduce(v3.add), 1 / points.length);
  const tips = corners.filter((corner) => v3.length(corner) > 3);
  return tips.length === 2 ? v3.lerp(meanOf(tips), meanOf(corners), 0.25) : meanOf(corners);
}

export default figure({
  description:
    'The same three planks, cut into numbered pieces by a tree. Painted in the order of the numbers, all three crossings come out right.',
  state: { tilt: 0, step: 9 },
  draw({ state: { tilt, step }, bind }) {
    const turn = (point: Readonly<Vec3>, degrees: number) =>
      v3.rotate(point, rotationAbout([0, 1, 0], (degrees * Math.PI) / 180));
    const seen = (point: Readonly<Vec3>): Vec2 => {
      const [x, y, z] = turn(point, tilt);
      return [x / (1 - z / EYE_DISTANCE), y / (1 - z / EYE_DISTANCE)];
    };
    const order = backToFront(tree, turn([0, 0, EYE_DISTANCE], -tilt));
    const painted = order.slice(0, step + 1);
    return (
      <>
        <Stage x={[-3.9, 3.9]} y={[-2.7, 3.7]} height={340}>
          {order.slice(step + 1).map(({ corners, tone }) => (
            <Polygon points={corners.map(seen)} tone={tone} fill={0} width={1} dashed />
          ))}
          {painted.map(({ corners, tone }) => (
            <Polygon points={corners.map(seen)} tone={tone} fill={0.4} opaque />
          ))}
          {painted.map(({ corners }, index) => (
            <Label at={seen(clearSpot(corners))}>{index + 1}</Label>
          ))}
        </Stage>
        <Readout>
          Three planks have become {order.length} pieces. From here they are painted{' '}
          {order.map(({ tone }) => tone).join(', ')}.
        </Readout>
        <Scrubber steps={order.length} noun="Piece" {...bind('step')} />
        <Slider
          label="Turn over"
          min={0}
          max={180}
          format={(degrees) => `${degrees}°`}
          {...bind('tilt')}
        />
      </>
    );
  },
});
