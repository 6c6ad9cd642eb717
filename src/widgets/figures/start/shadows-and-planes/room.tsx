import { edgeNormal, polygon } from 'halfspace/collision';
import { planeThrough, signedDistance, v2, type Vec2 } from 'halfspace/math';
import {
  Band,
  Dot,
  EndlessLine,
  figure,
  fixed,
  Handle,
  Label,
  Line,
  Polygon,
  Readout,
  Stage,
  Value,
} from '../../../kit/index.ts';

const ROOM = polygon([
  [-2.6, -1.7],
  [1.9, -2],
  [3.2, 0.4],
  [0.6, 2.1],
  [-2.9, 1.1],
]);
const WALLS = ROOM.map((corner, edge) => planeThrough(corner, edgeNormal(ROOM, edge)));

export default figure({
  description:
    'You stand in a room with five walls. A line runs from you to each wall, with a number on it. Inside the room, all five numbers are negative.',
  state: { you: [0.3, -0.2] as Vec2, walls: WALLS },
  draw({ state: { you, walls }, bind }) {
    const measured = walls.map((wall) => {
      const distance = signedDistance(wall, you);
      const tone = distance > 0 ? ('red' as const) : ('blue' as const);
      return {
        ...wall,
        crossed: distance > 0,
        tone,
        text: fixed(distance, 1),
        foot: v2.addScaled(you, wall.normal, -distance),
      };
    });
    const crossed = measured.filter((wall) => wall.crossed).length;
    return (
      <>
        <Stage x={[-3.9, 4.1]} y={[-2.9, 2.9]} height={420}>
          {measured.map(({ normal, distance, crossed, tone }) => (
            <>
              <Band axis={normal} min={distance} tone={crossed ? tone : 'grey'} fill={0.09} />
              <EndlessLine
                through={v2.scale(normal, distance)}
                along={v2.perpendicular(normal)}
                tone={crossed ? tone : 'grey'}
                width={1}
                faint={!crossed}
              />
            </>
          ))}
          <Polygon points={ROOM} tone="ink" width={3} fill={0} name="walls" />
          {measured.map(({ foot, crossed, tone }) => (
            <>
              <Line
                points={[you, foot]}
                tone={tone}
                width={crossed ? 3 : 1.5}
                dashed={!crossed}
                name="signed"
              />
              <Dot at={foot} tone={tone} />
            </>
          ))}
          {measured.map(({ foot, normal, crossed, tone, text }) => (
            <Label at={foot} offset={v2.scale(normal, crossed ? -22 : 22)} tone={tone}>
              {crossed ? `+${text}` : text}
            </Label>
          ))}
          <Handle label="You" tone="orange" name="p" {...bind('you')} />
        </Stage>
        <Readout>
          {crossed === 0 ? (
            <>
              None of the five numbers is positive, so you are <Value tone="blue">inside</Value>.
            </>
          ) : (
            <>
              {crossed} of the five {crossed === 1 ? 'is' : 'are'} positive, so you are{' '}
              <Value tone="red">outside</Value>.
            </>
          )}
        </Readout>
      </>
    );
  },
});
