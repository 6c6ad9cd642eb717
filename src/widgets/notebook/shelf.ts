// The page at /notebook/: the reader's own notebooks, one of them open, and the files that they open.

import { createStore } from '../kit/figure-store.ts';
import { Changing } from './changing.ts';
import { Session, type Services } from './session.ts';
import { createNotebook, removeRecords } from './storage/notebooks.ts';
import { openFile } from './storage/open-file.ts';
import { cellKey, type SavedNotebook } from './storage/records.ts';
import { mergeWork, REPLACED_TITLE } from './storage/work-file.ts';

/** There from the first visit, and stored only once something is written in it. */
const FIRST_PAGE = 'notebook/scratch';
const FIRST: SavedNotebook = { title: 'Scratch' };

const pageInAddress = () => `notebook/${new URLSearchParams(location.search).get('n')}`;

export class Shelf extends Changing {
  session: Session;
  readonly #services: Services;
  readonly #files = new Map<string, File>();

  constructor(services: Services) {
    super();
    this.#services = services;
    this.session = this.#sessionFor(pageInAddress());
    services.work.subscribe((key) => {
      if (!key.startsWith('notebook/')) return;
      if (this.notebooks.has(this.page)) this.changed();
      else this.open(FIRST_PAGE);
    });
  }

  get notebooks(): Map<string, SavedNotebook> {
    return new Map([
      [FIRST_PAGE, FIRST],
      ...this.#services.work.entries<SavedNotebook>('notebook/'),
    ]);
  }

  get page(): string {
    return this.session.sheet.page;
  }

  #sessionFor(wanted: string): Session {
    const page = this.notebooks.has(wanted) ? wanted : FIRST_PAGE;
    const { figures = {}, sliders = {} } = this.notebooks.get(page)!;
    const stores = new Map(Object.entries(figures).map(([id, state]) => [id, createStore(state)]));
    const session = new Session(this.#services, page, [], stores);
    for (const [key, value] of Object.entries(sliders)) session.kernel.setSlider(key, value);
    for (const [name, file] of this.#files) session.kernel.addFile(name, file);
    return session;
  }

  open(page: string): void {
    this.session.close();
    this.session = this.#sessionFor(page);
    const query =
      this.page === FIRST_PAGE ? '' : `?n=${encodeURIComponent(page.slice('notebook/'.length))}`;
    history.replaceState(null, '', location.pathname + query);
    this.changed();
  }

  create(): void {
    const title = `Notebook ${this.notebooks.size + 1}`;
    this.open(createNotebook(this.#services.work, { title, cells: [] }));
  }

  rename(title: string): void {
    this.#services.work.write(this.page, { ...this.notebooks.get(this.page), title });
  }

  delete(): void {
    const { work, notices } = this.#services;
    const { page } = this;
    const notebook = this.notebooks.get(page)!;
    const restoreCells = removeRecords(work, cellKey(page));
    work.write(page, undefined);
    this.open(FIRST_PAGE);
    const run = () => {
      work.write(page, notebook);
      restoreCells();
      this.open(page);
    };
    notices.set('undo', {
      text: `“${notebook.title}” is deleted.`,
      action: { label: 'Undo', run },
    });
  }

  async openFiles(files: File[]): Promise<void> {
    const { notices } = this.#services;
    for (const topic of notices.byTopic.keys()) if (topic.startsWith('file')) notices.set(topic);
    for (const file of files) {
      const topic = `file ${file.name}`;
      try {
        notices.set(topic, { text: await this.#take(file) });
      } catch (error) {
        const text = `“${file.name}” was not opened. ${(error as Error).message}`;
        notices.set(topic, { text, isProblem: true });
      }
    }
  }

  /** Puts a file where it belongs, and says what was done. */
  async #take(file: File): Promise<string> {
    const { work } = this.#services;
    const opened = await openFile(file);
    if (opened.kind === 'notebook') {
      this.open(createNotebook(work, opened.notebook));
      return `“${file.name}” is open as a new notebook. None of it has been run.`;
    }
    if (opened.kind === 'work') {
      const replaced = mergeWork(work, opened.records);
      const kept = replaced > 0 ? ` What it replaced is in the notebook “${REPLACED_TITLE}”.` : '';
      return `Your work from “${file.name}” is back, here and in the lessons.${kept}`;
    }
    const { sheet, kernel } = this.session;
    this.#files.set(file.name, file);
    kernel.addFile(file.name, file);
    if (!sheet.visible.some(({ text }) => text.includes(file.name))) {
      const source = `const bytes = await readFile(${JSON.stringify(file.name)});\nbytes;`;
      this.session.edit(sheet.add('code', undefined, 1, source));
    }
    return `Cells can read “${file.name}” until you leave this page.`;
  }
}
