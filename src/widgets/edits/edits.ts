// A lesson's quotes: the reader's text for each, and which of those texts its figures run on.

import { batch, signal } from '@preact/signals';
import type { Services } from '../notebook/session.ts';
import { keepDeleted } from '../notebook/storage/deleted.ts';
import { edited, QUOTES, type SavedQuote } from '../notebook/storage/documents.ts';
import { offerUndo } from '../notebook/undo.ts';
import { compileEdits, type Edit } from './compile.ts';
import type { Fault, LessonQuotes, Quote } from './protocol.ts';

export class Edits {
  readonly lesson: LessonQuotes;
  readonly #services: Pick<Services, 'work' | 'notices'>;
  readonly #page: string;
  /** Never saved: after a reload, nothing of the reader's runs until they ask. */
  readonly #running = signal<Edit[]>([]);

  constructor(services: Pick<Services, 'work' | 'notices'>, page: string, lesson: LessonQuotes) {
    this.#services = services;
    this.#page = page;
    this.lesson = lesson;
  }

  saved({ name }: Quote): SavedQuote {
    return this.#services.work.read(QUOTES + name) ?? {};
  }

  text(quote: Quote): string {
    return this.saved(quote).source ?? quote.text;
  }

  /** The reader's text as it was run, if the figures are using it. */
  running(quote: Quote): string | undefined {
    return this.#running.value.find(([each]) => each === quote)?.[1];
  }

  /** The running edits that a figure can come to use. */
  reaching(figure: string | undefined): Edit[] {
    return this.#running.value.filter(([{ figures }]) => figure && figures.includes(figure));
  }

  #save(quote: Quote, change: SavedQuote): void {
    const saved = { ...this.saved(quote), ...change, lesson: this.#page };
    this.#services.work.write(QUOTES + quote.name, saved.source === undefined ? undefined : saved);
  }

  edit(quote: Quote, source: string): void {
    this.#save(quote, edited(this.saved(quote), source, quote.text));
  }

  keepEdit(quote: Quote): void {
    this.#save(quote, { base: quote.text });
  }

  /** @returns Why it cannot be run. The figures are then left as they are. */
  run(quote: Quote): Fault | undefined {
    const text = this.text(quote);
    const compiled = compileEdits(this.lesson.sources, [[quote, text]]);
    if ('fault' in compiled) return compiled.fault;
    const others = this.#running.value.filter(([each]) => each !== quote);
    this.#running.value = text === quote.text ? others : [...others, [quote, text]];
    return undefined;
  }

  /** The figures go back to the library's code, and the reader's text is kept. */
  stop(...quotes: Quote[]): void {
    this.#running.value = this.#running.value.filter(([each]) => !quotes.includes(each));
  }

  reset(quote: Quote): void {
    const key = QUOTES + quote.name;
    const document = this.saved(quote);
    batch(() => {
      this.stop(quote);
      if (document.source === undefined) return;
      const item = keepDeleted(this.#services.work, { how: 'reset', key, document });
      this.#services.work.write(key, undefined);
      offerUndo(this.#services, item, `“${quote.name}” is back to the library’s code.`);
    });
  }
}
