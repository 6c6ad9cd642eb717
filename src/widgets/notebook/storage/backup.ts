// A browser may clear a site's data by itself: Safari does after seven days without a visit. So it
// is asked not to, and where it refuses, the reader is shown how old their own copy is.

import { signal } from '@preact/signals-core';
import { watch } from '../../kit/watch.ts';
import { DAY_MS } from './deleted.ts';
import { LOCAL } from './documents.ts';
import type { Work } from './work.ts';

const KEY = `${LOCAL}backup`;
/** Firefox puts the question to the reader, who should not meet it on every page. */
const ASK_AGAIN_MS = 7 * DAY_MS;

/** When each of these last happened, in milliseconds since 1970. */
interface Times {
  asked?: number;
  downloaded?: number;
  dismissed?: number;
}

export class Backup {
  readonly #work: Work;
  readonly #isPersistent = signal<boolean>();
  /** The reader has made an edit, and the browser has not promised to keep it. */
  readonly #isAtRisk = signal(false);

  /** @param manager - `navigator.storage`, which a page from a plain http address does not have. */
  constructor(work: Work, manager?: Pick<StorageManager, 'persist' | 'persisted'>) {
    this.#work = work;
    const persisted = Promise.resolve(manager?.persisted()).catch(() => false);
    void persisted.then((answer = false) => (this.#isPersistent.value = answer));

    const stop = watch(
      () => work.edits,
      async () => {
        stop();
        let answer = await persisted;
        if (!answer && !this.#isRecent('asked', ASK_AGAIN_MS)) {
          this.note('asked');
          answer = await manager?.persist().catch(() => false);
        }
        this.#isPersistent.value = answer ?? false;
        this.#isAtRisk.value = !answer;
      },
    );
  }

  /** Whether the browser has promised to keep the work. Unknown at first. */
  get isPersistent(): boolean | undefined {
    return this.#isPersistent.value;
  }

  get downloaded(): number | undefined {
    return this.#times.downloaded;
  }

  /** Whether to remind the reader, who has just changed work that the browser may clear. */
  get isDue(): boolean {
    const isAnswered = this.#isRecent('downloaded', DAY_MS) || this.#isRecent('dismissed', DAY_MS);
    return this.#isAtRisk.value && !isAnswered;
  }

  note(event: keyof Times): void {
    this.#work.write(KEY, { ...this.#times, [event]: Date.now() });
  }

  get #times(): Times {
    return this.#work.read(KEY) ?? {};
  }

  #isRecent(event: keyof Times, within: number): boolean {
    return Date.now() - (this.#times[event] ?? -Infinity) < within;
  }
}
