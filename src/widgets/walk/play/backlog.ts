import type { GameInput } from 'halfspace/walkthrough';
import type { Step } from './match.ts';

/** Seconds. A worker that cannot keep up runs in slow motion, and does not fall ever further behind. */
const LONGEST = 0.25;

/** The steps that wait while a worker is busy. */
export class Backlog {
  #steps: Step[] = [];
  #seconds = 0;
  /** All that came once the backlog was full. It is played in no time. */
  #overflow: GameInput | undefined;

  add({ seconds, input }: Step): void {
    if (this.#seconds < LONGEST) {
      this.#steps.push({ seconds, input });
      this.#seconds += seconds;
    } else {
      this.#overflow = this.#overflow ? merged(this.#overflow, input) : input;
    }
  }

  take(): Step[] {
    const steps = this.#steps;
    if (this.#overflow) steps.push({ seconds: 0, input: this.#overflow });
    this.#steps = [];
    this.#seconds = 0;
    this.#overflow = undefined;
    return steps;
  }
}

/** The later input, with all in the earlier one that is said only once. */
function merged(earlier: GameInput, later: GameInput): GameInput {
  const [left, up] = earlier.look ?? [0, 0];
  const [moreLeft, moreUp] = later.look ?? [0, 0];
  const props = [...(earlier.news?.props ?? []), ...(later.news?.props ?? [])];
  return {
    ...later,
    look: [left + moreLeft, up + moreUp],
    respawn: earlier.respawn || later.respawn,
    news: later.news && { ...later.news, props },
  };
}
