import { Changing } from './changing.ts';

export interface Notice {
  text: string;
  isProblem?: boolean;
  action?: { label: string; run(): void };
  link?: { label: string; href: string };
  onDismiss?(): void;
}

/** Short messages in the corner of the window. Each stays until dismissed or replaced. */
export class Notices extends Changing {
  readonly byTopic = new Map<string, Notice>();

  /** Dismisses what was only news, once the reader has moved on. */
  tidy(): void {
    for (const [topic, { isProblem, action }] of this.byTopic) {
      if (!isProblem && !action) this.set(topic);
    }
  }

  /** Shows a notice in place of the last on the same topic, or with none dismisses that. */
  set(topic: string, notice?: Notice): void {
    if (notice) this.byTopic.set(topic, notice);
    else if (!this.byTopic.delete(topic)) return;
    this.changed();
  }
}
