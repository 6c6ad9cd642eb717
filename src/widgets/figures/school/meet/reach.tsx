import type { Vec2 } from 'halfspace/math';
import { Choice, figure, Label, Line, Readout } from '../../../kit/index.ts';
import { ADA, BEN } from '../../network/shared/people.ts';
import { Bar, Timeline } from '../../network/shared/timeline.tsx';

/** Where Ada, the relay and Ben stand across the drawing, and pixels down to them. */
const ACROSS = [0.5, 1.5, 2.5];
const ROW = 78;

interface SetUp {
  /** Each holds the places from a first to a last. */
  boxes: [name: string, first: number, last: number][];
  middle: string;
  wire: string;
  words: string;
}

const SET_UPS = {
  page: {
    boxes: [['one page', 0, 2]],
    middle: 'relay',
    wire: 'a Simulation',
    words:
      'Simulated. The protocol is the real one, but its packets are objects in a list, and its time is a variable.',
  },
  tabs: {
    boxes: [
      ['one tab', 0, 0],
      ['another tab', 2, 2],
    ],
    middle: '',
    wire: 'a BroadcastChannel',
    words:
      'Real messages, but no network. The browser hands each to its other tabs, and nothing leaves the machine.',
  },
  machines: {
    boxes: [
      ['your machine', 0, 1],
      ['another', 2, 2],
    ],
    middle: 'site, relay',
    wire: 'two WebSockets',
    words: 'Real, and relayed. Each page has one TCP connection, to the server that it came from.',
  },
  hosted: {
    boxes: [
      ['one machine', 0, 0],
      ['a server', 1, 1],
      ['another', 2, 2],
    ],
    middle: 'relay',
    wire: 'two WebSockets',
    words:
      'Real, and relayed. The pages come from a static host, which takes no further part, and their address names the relay.',
  },
} satisfies Record<string, SetUp>;

export default figure({
  description:
    'Ada and Ben are joined in one of four ways: inside a page, between two tabs, through a server on her machine, or through a relay elsewhere.',
  state: { setUp: 'tabs' as keyof typeof SET_UPS },
  draw({ state, bind }) {
    const { boxes, middle, wire, words }: SetUp = SET_UPS[state.setUp];
    const parties = [ADA, { name: middle, tone: 'purple' as const }, BEN];
    return (
      <>
        <Timeline span={[0, 3]} height={160} left={18}>
          {boxes.map(([name, first, last]) => (
            <>
              <Bar span={[first + 0.03, last + 0.97]} y={66} thickness={96} fill={0.15} width={1} />
              <Label at={[(first + last + 1) / 2, 36]} tone="grey">
                {name}
              </Label>
            </>
          ))}
          <Line
            points={ACROSS.map((x): Vec2 => [x, ROW])}
            tone="green"
            width={3}
            dashed={state.setUp === 'page'}
          />
          {parties.map(
            ({ name, tone }, place) =>
              name && (
                <>
                  <Bar
                    span={[place + 0.14, place + 0.86]}
                    y={ROW}
                    thickness={36}
                    tone={tone}
                    fill={0.25}
                    width={1.5}
                    opaque
                  />
                  <Label at={[ACROSS[place], ROW]} tone={tone}>
                    {name}
                  </Label>
                </>
              ),
          )}
          <Label at={[1.5, 137]} tone="green">{`joined by ${wire}`}</Label>
        </Timeline>
        <Readout>{words}</Readout>
        <Choice
          label="How they meet"
          options={{
            page: 'This page',
            tabs: 'Two tabs',
            machines: 'Two machines',
            hosted: 'Static site',
          }}
          {...bind('setUp')}
        />
      </>
    );
  },
});
