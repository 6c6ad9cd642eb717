import { Inbox } from 'halfspace/net';
import { Button, figure, Label, Readout, Value, type Tone } from '../../../kit/index.ts';
import { LaneName, Timeline } from '../shared/timeline.tsx';

const LINE = 18;

export default figure({
  description:
    'A column for each arrival shows what should be delivered at that moment and, after a check, what your inbox delivered.',
  state: { first: 0, order: [0, 2, 3, 1, 2, 4], answer: undefined as string[][] | undefined },
  draw({ state: { first, order, answer }, set }) {
    const inbox = new Inbox<string>(first);
    const numberOf = (place: number) => (first + place) & 0xffff;
    const right = order.map((place) => inbox.receive(numberOf(place), 'ABCDEFGH'[place]));
    const depth = (rows: string[][]) =>
      LINE * Math.max(1, ...rows.map(({ length }) => length)) + 16;
    const yours = answer?.slice(0, order.length).map((row) => row.slice(0, 8));
    const yoursAt = 78 + depth(right);
    const column = (items: string[], index: number, top: number, tone: Tone) =>
      (items.length > 0 ? items : ['–']).map((item, line) => (
        <Label at={[index, top + line * LINE]} tone={tone}>
          {String(item)}
        </Label>
      ));
    return (
      <>
        <Timeline
          span={[-0.5, order.length - 0.5]}
          height={yoursAt + (yours ? depth(yours) : 0)}
          left={62}
        >
          <LaneName y={22} name="number" tone="grey" />
          <LaneName y={42} name="item" tone="blue" />
          <LaneName y={78} name="right" tone="green" />
          {order.map((place, index) => (
            <>
              <Label at={[index, 22]} tone="grey">
                {numberOf(place)}
              </Label>
              <Label at={[index, 42]} tone="blue">
                {'ABCDEFGH'[place]}
              </Label>
              {column(right[index], index, 78, 'green')}
            </>
          ))}
          {yours && <LaneName y={yoursAt} name="yours" tone="ink" />}
          {yours?.map((items, index) =>
            column(items, index, yoursAt, String(items) === String(right[index]) ? 'ink' : 'red'),
          )}
        </Timeline>
        <Readout>
          The program should see <Value tone="green">{right.flat().join(' ') || 'nothing'}</Value>.{' '}
          {yours && (
            <>
              With your inbox it sees <Value>{yours.flat().join(' ') || 'nothing'}</Value>.
            </>
          )}
        </Readout>
        <Button onClick={() => set({ order: order.toReversed() })}>Reverse the arrivals</Button>
      </>
    );
  },
});
