import type { FigureState } from '../../kit/figure-store.ts';
import { check, type Verdict } from './check.ts';
import type { Exercise } from './define.ts';
import {
  caseIn,
  reportCase,
  reportTrial,
  type CaseReport,
  type FromChecker,
  type ToChecker,
} from './report.ts';
import { runTrial } from './trial.ts';

const send = (message: FromChecker) => postMessage(message);

/** Answers the page's questions about the exercises that `load` finds by id. */
export function createChecker(load: (id: string) => Promise<Exercise>) {
  let exercise: Exercise;
  let last: Verdict;

  async function follow(state: FigureState): Promise<CaseReport> {
    try {
      const input = caseIn(exercise, state, last.trial!.input);
      send({ type: 'trying', shown: reportCase(exercise, input) });
      return reportTrial(exercise, await runTrial(exercise, last.attempt!, input));
    } catch (error) {
      // A drag may reach a case that the library itself refuses, and the next may be sound again.
      return { rows: [['No answer', String(error)]], log: [], state: {} };
    }
  }

  async function answer(message: ToChecker): Promise<FromChecker> {
    if (message.type === 'follow') return { type: 'followed', shown: await follow(message.state) };
    exercise = await load(message.exercise);
    send({ type: 'trying' });
    last = await check(exercise, message.source, (input) =>
      send({ type: 'trying', shown: reportCase(exercise, input) }),
    );
    const { fault, mistake, passed, trial } = last;
    // After a pass the figure stays as the reader has it, and gains their answer.
    const shown = trial && (fault ? reportTrial(exercise, trial) : await follow(message.state));
    return { type: 'verdict', fault, mistake, passed, shown };
  }

  return (message: ToChecker) =>
    answer(message).then(send, (error) => send({ type: 'broken', message: String(error) }));
}
