// Two ways to run a game. The library's own code runs in the page, and answers at once. A reader's
// code runs in a sandbox, which can be ended whatever it is doing, and answers a moment later.

import type { AvatarFit } from 'halfspace/walkthrough';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { Backlog } from './backlog.ts';
import { Match, type Outcome, type Step } from './match.ts';
import type { Opening, Order, Report } from './messages.ts';
import { LOOK, PATIENCE } from './patience.ts';
import type { SeamName, Sources } from './seams.ts';
import { Throttle } from './throttle.ts';

/** What the page wants with each step, besides the step itself. */
export interface Wishes {
  avatars: ReadonlyMap<string, AvatarFit>;
  probed: number | undefined;
}

export interface Runner {
  advance(step: Step, wishes: Wishes): void;
  stop(): void;
}

export interface RunnerListeners {
  outcome(outcome: Outcome): void;
  /** The runner has stopped. With no seam to blame, the worker itself could not start. */
  fault(seam: SeamName | undefined, cause: string): void;
}

export function runInPage({ level, options }: Opening, listeners: RunnerListeners): Runner {
  const match = new Match(level, options);
  const throttle = new Throttle();
  return {
    advance(step, { avatars, probed }) {
      match.avatars = avatars;
      const seconds = throttle.allow(step.seconds);
      const outcome = match.play([{ ...step, seconds }], probed);
      throttle.record(seconds, outcome.took.move / 1000);
      listeners.outcome(outcome);
    },
    stop() {},
  };
}

export class WatchedRunner implements Runner {
  readonly #worker: Sandbox;
  readonly #watchdog = setInterval(() => this.#look(), LOOK);
  readonly #listeners: RunnerListeners;
  readonly #backlog = new Backlog();
  #awaited: keyof typeof PATIENCE | undefined = 'ready';
  #looks = 0;
  #lastCalled: SeamName | undefined;
  #avatarsSent: Wishes['avatars'] | undefined;

  constructor(worker: Sandbox, opening: Opening, sources: Sources, listeners: RunnerListeners) {
    this.#worker = worker;
    this.#listeners = listeners;
    this.#worker.onmessage = ({ data }: MessageEvent<Report>) => this.#hear(data);
    this.#worker.onerror = () =>
      this.#fail('The worker could not be loaded. Check the connection.');
    this.#send({ kind: 'begin', sources, ...opening });
  }

  advance(step: Step, { avatars, probed }: Wishes): void {
    this.#backlog.add(step);
    if (this.#awaited) return;

    const changed = avatars === this.#avatarsSent ? undefined : avatars;
    this.#avatarsSent = avatars;
    this.#awaited = 'outcome';
    this.#send({ kind: 'play', steps: this.#backlog.take(), probed, avatars: changed });
  }

  stop(): void {
    clearInterval(this.#watchdog);
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
  }

  #send(order: Order): void {
    this.#worker.postMessage(order);
  }

  #hear(report: Report): void {
    if (report.kind === 'calling') this.#lastCalled = report.seam;
    else if (report.kind === 'fault') this.#fail(report.cause);
    else {
      this.#awaited = undefined;
      this.#looks = 0;
      if (report.kind === 'outcome') this.#listeners.outcome(report.outcome);
    }
  }

  #look(): void {
    // Until it has called something, the worker is only being downloaded.
    if (!this.#awaited || !this.#lastCalled) return;
    if (++this.#looks > PATIENCE[this.#awaited]) this.#fail('It did not return in time.');
  }

  #fail(cause: string): void {
    this.stop();
    this.#listeners.fault(this.#lastCalled, cause);
  }
}
