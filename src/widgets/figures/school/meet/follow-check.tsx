import { v2, type Vec2 } from 'halfspace/math';
import {
  Arrow,
  between,
  Circle,
  Dot,
  figure,
  Handle,
  Label,
  Line,
  Readout,
  Stage,
  Toggle,
  Value,
} from '../../../kit/index.ts';
import { faultIn, FURTHEST, NEAREST, type Footprint } from './meeting/leader.ts';

const REACH: Vec2 = [8, 4];
const NAMES = ['Where the leader appears', 'Where the leader turns', 'Where the leader stops'];

const inHall = between(v2.scale(REACH, -1), REACH);

export default figure({
  description:
    'From above, a leader goes along two straight lines, and stops in the middle of a ring. After a check, your bot’s trail is drawn too. It should end in the ring.',
  state: {
    stops: [
      [-7, -3],
      [-3, 4],
      [7, 0],
    ] as Vec2[],
    runs: true,
    yaw: 1,
    answer: undefined as Footprint[] | undefined,
  },
  draw({ state, set, bind }) {
    const { stops, answer } = state;
    const fault = answer && faultIn(answer, state);
    const last = answer?.at(-1) ?? { at: [0, 0] as Vec2, yaw: state.yaw };
    const tone = fault ? 'red' : 'orange';
    return (
      <>
        <Stage x={[-11.2, 11.2]} y={[-7.2, 7.2]} height={340} grid={2}>
          <Circle at={stops[2]} radius={FURTHEST} tone="green" width={1} fill={0.18} />
          <Circle at={stops[2]} radius={NEAREST} tone="green" width={1} fill={0} opaque />
          <Line points={stops} tone="blue" dashed />
          <Label at={stops[0]} offset={[0, -24]} tone="blue">
            leader
          </Label>
          {answer && <Line points={answer.map(({ at }) => at)} tone={tone} />}
          <Arrow
            from={last.at}
            to={v2.addScaled(last.at, [-Math.sin(last.yaw), Math.cos(last.yaw)], 1.3)}
            tone={tone}
          />
          <Dot at={last.at} size={6} tone={tone} />
          <Label at={last.at} offset={[0, -18]} tone={tone}>
            bot
          </Label>
          {stops.map((stop, index) => (
            <Handle
              label={NAMES[index]}
              tone="blue"
              value={stop}
              constrain={inHall}
              onChange={(moved) => set({ stops: stops.with(index, moved) })}
            />
          ))}
        </Stage>
        <Readout>
          {answer ? (
            <Value tone={fault ? 'red' : 'green'}>
              {fault ?? 'Your bot keeps up, and stops in the ring.'}
            </Value>
          ) : (
            'The bot should stop in the green ring. After a check, its trail is drawn here.'
          )}
        </Readout>
        <Toggle label="The leader runs" {...bind('runs')} />
      </>
    );
  },
});
