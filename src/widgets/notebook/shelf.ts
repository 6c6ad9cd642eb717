// The page at /notebook/: the reader's own notebooks, one of them open, and the files that they open.

import { signal, type Signal } from '@preact/signals';
import { recogniseFile } from '../files/kinds.ts';
import { createStore } from '../kit/figure-store.ts';
import { watch } from '../kit/watch.ts';
import type { Notice } from './notices.ts';
import { Session, type Services } from './session.ts';
import { addBeside } from './storage/beside.ts';
import { deleteDocument } from './storage/deleted.ts';
import {
  EMPTY_SCRATCH,
  newId,
  NOTEBOOKS,
  SCRATCH,
  type Documents,
  type Notebook,
} from './storage/documents.ts';
import { followMoves, type Outline } from './storage/moves.ts';
import { openFile } from './storage/open-file.ts';
import { importWork } from './storage/work-file.ts';
import { DELETED_LINK, offerUndo } from './undo.ts';

/** A notice names this many of the notebooks and plans that it is about. */
const MOST_NAMES = 3;

function pageInAddress(): string {
  const id = new URLSearchParams(location.search).get('n');
  return id ? NOTEBOOKS + id : SCRATCH;
}

export const notebookQuery = (key: string) =>
  key === SCRATCH ? '' : `?n=${encodeURIComponent(key.slice(NOTEBOOKS.length))}`;

export class Shelf {
  readonly services: Services;
  readonly outline: Outline;
  readonly #session: Signal<Session>;
  readonly #files = new Map<string, File>();

  constructor(services: Services, outline: Outline) {
    this.services = services;
    this.outline = outline;
    this.#session = signal(this.#sessionFor(pageInAddress()));
    // The notebook that the address names has gone, or has come with its figures and sliders.
    watch(
      () => this.notebook !== undefined,
      () => this.open(this.page),
    );
  }

  get session(): Session {
    return this.#session.value;
  }

  get notebooks(): Map<string, Notebook> {
    return new Map([[SCRATCH, EMPTY_SCRATCH], ...this.services.work.entries<Notebook>(NOTEBOOKS)]);
  }

  /** The key of the notebook that the address names. */
  get page(): string {
    return this.session.sheet.page;
  }

  /** That notebook, if this browser has it. */
  get notebook(): Notebook | undefined {
    const saved = this.services.work.read<Notebook>(this.page);
    return saved ?? (this.page === SCRATCH ? EMPTY_SCRATCH : undefined);
  }

  #sessionFor(page: string): Session {
    const { figures = {}, sliders = {} } = this.services.work.read<Notebook>(page) ?? {};
    const stores = new Map(Object.entries(figures).map(([id, state]) => [id, createStore(state)]));
    const session = new Session(this.services, page, [], stores);
    for (const [key, value] of Object.entries(sliders)) session.kernel.setSlider(key, value);
    for (const [name, file] of this.#files) session.kernel.addFile(name, file);
    return session;
  }

  open(page: string): void {
    this.session.close();
    this.#session.value = this.#sessionFor(page);
    history.replaceState(null, '', location.pathname + notebookQuery(page) + location.hash);
  }

  create(): void {
    const titles = new Set([...this.notebooks.values()].map(({ title }) => title));
    let number = titles.size + 1;
    while (titles.has(`Notebook ${number}`)) number++;
    this.#add({ title: `Notebook ${number}`, cells: [] });
  }

  rename(title: string): void {
    this.services.work.write(this.page, { ...this.notebook, title });
  }

  delete(): void {
    const text = `“${this.notebook!.title || 'Untitled'}” is deleted.`;
    const item = deleteDocument(this.services.work, this.page);
    this.open(SCRATCH);
    if (item) offerUndo(this.services, item, text, (key) => this.open(key));
  }

  async openFiles(files: File[]): Promise<void> {
    const { notices } = this.services;
    for (const topic of notices.byTopic.keys()) if (topic.startsWith('file')) notices.set(topic);
    for (const file of files) {
      const topic = `file ${file.name}`;
      try {
        const warnings: string[] = [];
        const notice = await this.#take(file, warnings);
        const text = [notice.text, ...warnings].join(' ');
        notices.set(topic, { ...notice, text, isProblem: warnings.length > 0 });
      } catch (error) {
        const text = `“${file.name}” was not opened. ${(error as Error).message}`;
        notices.set(topic, { text, isProblem: true });
      }
    }
  }

  #add(notebook: Notebook): void {
    const documents = new Map([[NOTEBOOKS + newId(), notebook]]);
    this.open(addBeside(this.services.work, documents, 'imported')[0].key);
  }

  /** Puts a file where it belongs, and says what was done. */
  async #take(file: File, warnings: string[]): Promise<Notice> {
    const opened = await openFile(file, warnings);
    if (opened.kind === 'work') return this.#import(file.name, opened.documents);
    if (opened.kind === 'notebook') {
      this.#add(opened.notebook);
      return { text: `“${file.name}” is open as a new notebook. None of it has been run.` };
    }
    if (!this.notebook) this.open(SCRATCH);
    const { sheet, kernel } = this.session;
    this.#files.set(file.name, file);
    kernel.addFile(file.name, file);
    if (!sheet.visible.some(({ text }) => text.includes(file.name))) {
      const source = `const bytes = await readFile(${JSON.stringify(file.name)});\nbytes;`;
      this.session.edit(sheet.add('code', undefined, 1, source));
    }
    const known = await recogniseFile(file);
    const text = `Cells can read “${file.name}” until you leave this page. ${known?.advice ?? ''}`;
    return { text: text.trim(), link: known && { label: known.link.text, href: known.link.href } };
  }

  #import(name: string, documents: Documents): Notice {
    const { work } = this.services;
    const wasStored = work.read(this.page) !== undefined;
    const { arrivals, hasReplaced } = importWork(work, documents);
    followMoves(work, this.outline);
    // An empty Scratch may have been filled, with figures and sliders too.
    if (!wasStored) this.open(this.page);

    const sentences = [`Your work from “${name}” is back, here and in the lessons.`];
    const beside = arrivals.filter(({ outcome }) => outcome === 'beside');
    if (beside.length > 0) {
      const names = beside.slice(0, MOST_NAMES).map((each) => `“${each.name}”`);
      if (beside.length > MOST_NAMES) names.push(`${beside.length - MOST_NAMES} more`);
      const list = new Intl.ListFormat('en-GB').format(names);
      sentences.push(`${list} ${beside.length > 1 ? 'are' : 'is'} beside what you had.`);
    }
    if (hasReplaced) sentences.push('It replaced some of your text in the lessons.');
    return { text: sentences.join(' '), link: hasReplaced ? DELETED_LINK : undefined };
  }
}
