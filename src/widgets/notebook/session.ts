import type { FigureStore } from '../kit/figure-store.ts';
import { Changing } from './changing.ts';
import { KernelClient } from './kernel/client.ts';
import type { Notices } from './notices.ts';
import { Sheet, type Original } from './sheet.ts';
import type { Backup } from './storage/backup.ts';
import type { CellKind } from './storage/documents.ts';
import type { Work } from './storage/work.ts';
import { offerUndo } from './undo.ts';

/** What the page gives to all of its cells and exercises. */
export interface Services {
  work: Work;
  backup: Backup;
  notices: Notices;
  createWorker(role: 'kernel' | 'checker'): Worker;
}

/** A part of a cell: its editor, its frame (Jupyter's command mode), or a button by its label. */
type FocusTarget = 'editor' | 'frame' | 'Move up' | 'Move down' | 'Undo';

/** One page's cells and their kernel, and all that the reader can do with them. */
export class Session extends Changing {
  readonly services: Services;
  readonly figures: Map<string, FigureStore>;
  readonly sheet: Sheet;
  readonly kernel: KernelClient;
  /** The text cells that show their source. */
  readonly editing = new Set<string>();
  /** Where the focus should go once that has been drawn. */
  focus: { cell: string; target: FocusTarget } | undefined;
  #layout = '';

  constructor(
    services: Services,
    page: string,
    originals: Original[],
    figures = new Map<string, FigureStore>(),
  ) {
    super();
    this.services = services;
    this.figures = figures;
    this.sheet = new Sheet(services.work, page, originals);
    const text = 'The kernel could not be loaded. Check your connection, and run the cell again.';
    this.kernel = new KernelClient({
      createWorker: () => services.createWorker('kernel'),
      figures,
      onFailure: () => services.notices.set('kernel', { text, isProblem: true }),
    });
    this.kernel.subscribe(() => this.changed());
    this.sheet.subscribe(() => {
      // A move or a deletion takes effect at once. Typing waits until the cell is run.
      if (this.#codeCells.map(({ id }) => id).join() !== this.#layout) this.#send([]);
      this.changed();
    });
  }

  get #codeCells() {
    return this.sheet.visible.filter((cell) => cell.kind === 'code');
  }

  #send(ids: string[]): void {
    const { held } = this.sheet;
    for (const id of ids) held.delete(id);
    if (ids.length > 0) {
      this.services.notices.set('kernel');
      this.services.notices.tidy();
    }
    const cells = this.#codeCells.map(({ id, text, original }) => ({
      id,
      source: text,
      held: held.has(id) || original?.manual,
    }));
    this.#layout = cells.map(({ id }) => id).join();
    this.kernel.run(cells, ids);
  }

  run(id: string): void {
    if (this.sheet.find(id)?.kind === 'code') this.#send([id]);
    else if (this.editing.delete(id)) this.focusOn(id, 'frame');
  }

  /** Shift+Enter: on to the next cell, unless prose that has yet to be read lies between. */
  runAndAdvance(id: string): void {
    this.run(id);
    const { visible } = this.sheet;
    const at = visible.findIndex((cell) => cell.id === id);
    const next = visible[at + 1];
    if (next?.slot === visible[at].slot) {
      this.focusOn(next.id, next.kind === 'code' ? 'editor' : 'frame');
    } else if (!this.sheet.isLesson && visible[at].text.trim()) {
      this.add('code', id);
    }
  }

  runAll(): void {
    this.editing.clear();
    this.#send(this.#codeCells.filter((cell) => !cell.original?.manual).map(({ id }) => id));
    this.changed();
  }

  stop(): void {
    // Otherwise running a cell that stands on the endless one would start it again.
    for (const [id, run] of this.kernel.runs) {
      if (run.status === 'running') this.sheet.held.add(id);
    }
    this.kernel.stop();
  }

  restart(): void {
    this.stop();
    this.kernel.runs.clear();
    this.changed();
  }

  moveSlider(cell: string, key: string, value: number): void {
    this.kernel.setSlider(key, value);
    const run = this.kernel.runs.get(cell);
    const outlivedKernel = run?.count === undefined && run?.dueSince === undefined;
    if (outlivedKernel && !this.sheet.held.has(cell)) this.run(cell);
  }

  add(kind: CellKind, nextTo?: string, side: -1 | 1 = 1): void {
    this.edit(this.sheet.add(kind, nextTo, side));
  }

  edit(id: string): void {
    this.editing.add(id);
    this.focusOn(id, 'editor');
  }

  /** Puts the lesson's text back, and offers to undo that. */
  reset(id: string): void {
    const item = this.sheet.reset(id);
    if (this.kernel.runs.get(id)?.count && !this.sheet.find(id)!.original!.manual) this.run(id);
    this.focusOn(id, 'frame');
    offerUndo(this.services, item, 'The cell is as the lesson gives it.');
  }

  resetAll(): void {
    this.restart();
    const item = this.sheet.resetAll();
    const hasOwn = this.sheet.visible.some((cell) => !cell.original);
    const text = `The lesson’s cells are as it gives them.${hasOwn ? ' Your own are unchanged.' : ''}`;
    offerUndo(this.services, item, text);
  }

  focusOn(cell: string | undefined, target: FocusTarget): void {
    this.focus = cell === undefined ? undefined : { cell, target };
    this.changed();
  }

  close(): void {
    this.kernel.stop();
    this.sheet.close();
  }
}
