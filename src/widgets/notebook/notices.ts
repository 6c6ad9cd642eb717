import { signal } from '@preact/signals';

export interface Notice {
  text: string;
  isProblem?: boolean;
  action?: { label: string; run(): void };
  link?: { label: string; href: string };
  onDismiss?(): void;
}

/** Short messages in the corner of the window. Each stays until dismissed or replaced. */
export class Notices {
  readonly #byTopic = signal<ReadonlyMap<string, Notice>>(new Map());

  get byTopic(): ReadonlyMap<string, Notice> {
    return this.#byTopic.value;
  }

  /** Dismisses what was only news, once the reader has moved on. */
  tidy(): void {
    for (const [topic, { isProblem, action }] of this.byTopic) {
      if (!isProblem && !action) this.set(topic);
    }
  }

  /** Shows a notice in place of the last on the same topic, or with none dismisses that. */
  set(topic: string, notice?: Notice): void {
    const notices = new Map(this.#byTopic.peek());
    if (notice) notices.set(topic, notice);
    else if (!notices.delete(topic)) return;
    this.#byTopic.value = notices;
  }
}
