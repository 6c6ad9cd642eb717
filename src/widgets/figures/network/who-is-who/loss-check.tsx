import { LossCounter, sequenceGap } from 'halfspace/net';
import { Button, Dot, figure, Label, Line, Readout, Value } from '../../../kit/index.ts';
import { upTo } from '../shared/lists.ts';
import { Cross, Timeline } from '../shared/timeline.tsx';

const ROW = 26;

export default figure({
  description:
    'Each row is a sequence number, and the dots from left to right are the arrivals. A number that never came is crossed out.',
  state: { arrivals: [65_533, 65_535, 65_534, 1, 1, 2], answer: undefined as number | undefined },
  draw({ state: { arrivals, answer }, set }) {
    const counter = new LossCounter();
    for (const sequence of arrivals) counter.count(sequence);
    const [first] = arrivals;
    const rows = arrivals.map((sequence) => sequenceGap(first, sequence));
    const newest = Math.max(...rows);
    const down = (row: number) => 22 + row * ROW;
    const add = (step: number) =>
      set({ arrivals: [...arrivals, (first + newest + step) & 0xffff] });
    return (
      <>
        <Timeline
          span={[-0.5, Math.max(arrivals.length, 6) - 0.5]}
          height={down(newest) + 22}
          left={64}
        >
          {upTo(newest + 1).map((row) => (
            <>
              <Label
                at={[-0.5, down(row)]}
                offset={[-10, 0]}
                anchor="end"
                tone={rows.includes(row) ? 'ink' : 'red'}
              >
                {(first + row) & 0xffff}
              </Label>
              {!rows.includes(row) && <Cross at={[0, down(row)]} />}
            </>
          ))}
          <Line points={rows.map((row, index) => [index, down(row)])} width={1} />
          {rows.map((row, index) => (
            <Dot at={[index, down(row)]} size={5} tone="blue" hollow={rows.indexOf(row) < index} />
          ))}
        </Timeline>
        <Readout>
          Arrived: {arrivals.join(', ')}. Missing: <Value tone="green">{counter.lost}</Value>.{' '}
          {answer !== undefined && (
            <>
              You say <Value tone={answer === counter.lost ? 'green' : 'red'}>{answer}</Value>.
            </>
          )}
        </Readout>
        <Button onClick={() => add(1)}>The next arrives</Button>
        <Button onClick={() => add(2)}>One is skipped</Button>
      </>
    );
  },
});
