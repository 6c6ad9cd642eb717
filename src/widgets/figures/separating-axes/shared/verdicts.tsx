import { Readout, Value } from '../../../kit/index.ts';

const words = (overlapping: boolean) => (overlapping ? 'overlap' : 'are apart');

/** The readout of an exercise whose answer is yes or no. */
export function Verdicts({ truth, answer }: { truth: boolean; answer?: boolean }) {
  return (
    <Readout>
      The shapes <Value>{words(truth)}</Value>.{' '}
      {answer !== undefined && (
        <>
          Your function says that they {words(answer)}, which is{' '}
          {answer === truth ? <Value tone="green">right</Value> : <Value tone="red">wrong</Value>}.
        </>
      )}
    </Readout>
  );
}
