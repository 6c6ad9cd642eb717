import { figure, Label, Readout, some, Value } from '../../../kit/index.ts';
import { Bar, Flight, LaneName, Moment, Timeline } from '../shared/timeline.tsx';
import { Track } from './track.tsx';
import { walk, whileHeld, type Sent } from '../shared/walk.ts';

const SECONDS = 4;
const KEY = 42;
const WAYS = [
  { movement: 'actions', title: 'A stream of steps', top: 96 },
  { movement: 'predicted', title: 'Press and release', top: 258 },
] as const;

const isMoving = (packet?: Sent) => (packet?.pose?.velocity[0] ?? 0) !== 0;

/** A step, a start or a stop. The rest are heartbeats. */
const isNews = (packet: Sent, index: number, all: Sent[]) =>
  !packet.pose || isMoving(packet) !== isMoving(all[index - 1]);

export default figure({
  description:
    'Ada holds a key for two seconds. As a stream of steps that takes forty packets, and as a press and a release it takes two. Ben sees the same walk from both.',
  state: { press: 0.5, release: 2.5 },
  draw({ state: { press, release }, bind }) {
    const runs = WAYS.map(({ movement }) =>
      walk({
        seconds: SECONDS,
        rate: 20,
        path: whileHeld(press, release),
        join: { movement, heartbeat: movement === 'actions' ? Infinity : 1, repeats: false },
        network: { delay: 0.1 },
      }),
    );
    const news = runs.map(({ packets }) => packets.filter(isNews));
    return (
      <>
        <Timeline span={[0, SECONDS]} tick={1} height={412} left={70}>
          <LaneName y={KEY} name="key" tone="ink" />
          <Bar span={[press, release]} y={KEY} thickness={16} tone="blue" fill={0.35} />
          <Label at={[press, KEY]} offset={[8, 24]} anchor="end" tone="blue">
            press
          </Label>
          <Label at={[release, KEY]} offset={[-8, 24]} anchor="start" tone="blue">
            release
          </Label>
          {WAYS.map(({ title, top }, way) => (
            <>
              <LaneName y={top - 12} name={title} tone="ink" />
              <LaneName y={top + 18} name="packets" tone="grey" />
              <LaneName y={top + 86} name="distance" tone="grey" />
              {news[way].map(({ sent, arrives }) => (
                <Flight
                  from={[sent, top + 2]}
                  to={[arrives, top + 38]}
                  tone="blue"
                  width={way === 0 ? 0.75 : 2.5}
                />
              ))}
              <Track frames={runs[way].frames} down={(metres) => top + 116 - metres * 10} />
            </>
          ))}
          <Moment
            label="When the key is pressed"
            tone="blue"
            y={KEY}
            within={[0.1, release - 0.2]}
            step={0.1}
            {...bind('press')}
          />
          <Moment
            label="When the key is released"
            tone="blue"
            y={KEY}
            within={[press + 0.2, 3.6]}
            step={0.1}
            {...bind('release')}
          />
        </Timeline>
        <Readout>
          The stream takes <Value tone="red">{some(news[0].length, 'packet')}</Value>. Press and
          release take <Value tone="green">{news[1].length}</Value>.
        </Readout>
      </>
    );
  },
});
