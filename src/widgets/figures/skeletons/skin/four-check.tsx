import { largestFour, type Influence } from 'halfspace/model';
import { Button, figure, fixed, Readout, Value } from '../../../kit/index.ts';
import { Bars } from './bars.tsx';

const words = (influences: Influence[]) =>
  influences
    .toSorted((a, b) => a.bone - b.bone)
    .map(({ bone, weight }) => `#${bone} ${fixed(weight)}`)
    .join(', ');

export default figure({
  description:
    'A bar stands for each weight of a vertex, and the four that are kept are filled in. After a check, those that your function keeps stand beside them.',
  state: {
    weights: [0.04, 0.26, 0.05, 0.15, 0.12, 0.38],
    answer: undefined as Influence[] | undefined,
  },
  draw({ state: { weights, answer }, set }) {
    const right = largestFour(weights.map((weight, bone) => ({ bone, weight })));
    const yours = answer?.filter((pull) => Number.isFinite(pull?.weight));
    const tone = yours && words(yours) === words(right) ? 'ink' : 'red';
    return (
      <>
        <Bars
          weights={weights}
          kept={[
            { influences: right, tone: 'green' },
            ...(yours ? [{ influences: yours, tone } as const] : []),
          ]}
        />
        <Readout>
          To keep: <Value tone="green">{words(right)}</Value>.{' '}
          {yours && (
            <>
              You keep: <Value tone={tone}>{words(yours) || 'nothing'}</Value>.
            </>
          )}
        </Readout>
        <Button onClick={() => set({ weights: [...weights.slice(1), weights[0]] })}>
          Shift the weights along
        </Button>
      </>
    );
  },
});
