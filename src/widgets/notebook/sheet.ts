import { Changing } from './changing.ts';
import { ONLY_SLOT } from './storage/notebooks.ts';
import { cellKey, edited, newId, type CellKind, type SavedCell } from './storage/records.ts';
import type { Work } from './storage/work.ts';

/** A cell as the lesson gives it. */
export interface Original {
  id: string;
  source: string;
  /** The source, highlighted. */
  html?: string;
  /** It is meant to hang or to throw, so it runs only when asked for by name. */
  manual?: boolean;
}

export interface Cell extends SavedCell {
  id: string;
  /** What it holds now. */
  text: string;
  original?: Original;
}

/** The cells of one page: the lesson's own, with the reader's changes laid over them. */
export class Sheet extends Changing {
  readonly page: string;
  /** The places in the prose where cells stand. */
  readonly slots: string[];
  /** Cells whose text came from storage, a file or another tab, and has not been run since. */
  readonly held = new Set<string>();
  /** In the page's order, with deleted ones that can still be brought back. */
  cells: Cell[] = [];
  /** Those that are not deleted. */
  visible: Cell[] = [];
  readonly close: () => void;
  readonly #work: Work;
  readonly #originals: Map<string, Original>;
  readonly #saved = new Map<string, SavedCell>();
  readonly #deletions: string[] = [];
  #writing = false;

  constructor(work: Work, page: string, originals: Original[]) {
    super();
    this.page = page;
    this.#work = work;
    this.#originals = new Map(originals.map((original) => [original.id, original]));
    this.slots = originals.length > 0 ? [...this.#originals.keys()] : [ONLY_SLOT];
    const prefix = cellKey(page);
    for (const [key, saved] of work.entries<SavedCell>(prefix)) {
      this.#load(key.slice(prefix.length), saved);
    }
    if (!this.isLesson && this.#saved.size === 0) {
      this.#saved.set('first', { kind: 'code', source: '', slot: ONLY_SLOT, order: 0 });
    }
    this.#arrange();
    this.close = work.subscribe((key) => {
      if (this.#writing || !key.startsWith(prefix)) return;
      this.#load(key.slice(prefix.length), work.read(key));
      this.#arrange();
    });
  }

  get isLesson(): boolean {
    return !this.page.startsWith('notebook/');
  }

  /** Whether the reader has changed anything. */
  get isChanged(): boolean {
    return this.#saved.size > 0;
  }

  find(id: string): Cell | undefined {
    return this.cells.find((cell) => cell.id === id);
  }

  #load(id: string, saved: SavedCell | undefined): void {
    if (saved?.source === undefined) this.held.delete(id);
    else if (saved.source !== this.#saved.get(id)?.source) this.held.add(id);
    if (saved) this.#saved.set(id, saved);
    else this.#saved.delete(id);
  }

  #record(id: string): SavedCell {
    return this.#saved.get(id) ?? { kind: 'code', slot: id, order: 0 };
  }

  #arrange(): void {
    const cells = [...new Set([...this.#originals.keys(), ...this.#saved.keys()])].map((id) => {
      const saved = this.#record(id);
      const original = this.#originals.get(id);
      // The lesson may have lost the cell that this one stood by. The reader's text stays.
      const slot = [saved.slot, id].find((each) => this.slots.includes(each)) ?? this.slots.at(-1)!;
      return { ...saved, id, slot, original, text: saved.source ?? original?.source };
    });
    const place = (cell: Cell) => this.slots.indexOf(cell.slot);
    this.cells = (cells.filter((cell) => cell.text !== undefined) as Cell[]).toSorted(
      (a, b) => place(a) - place(b) || a.order - b.order || a.id.localeCompare(b.id),
    );
    this.visible = this.cells.filter((cell) => !cell.deleted);
    this.changed();
  }

  #update(id: string, change: Partial<SavedCell>): void {
    const saved = { ...this.#record(id), ...change };
    const { kind, source, slot, order, deleted } = saved;
    const isOurs = this.#originals.has(id);
    const untouched = kind === 'code' && source === undefined && slot === id && order === 0;
    const keep = !(isOurs && untouched && !deleted);
    if (keep) this.#saved.set(id, saved);
    else this.#saved.delete(id);
    if (source === undefined) this.held.delete(id);
    this.#writing = true;
    // The reader's own deleted cell leaves storage at once, and waits in memory for an undo.
    this.#work.write(cellKey(this.page, id), keep && (isOurs || !deleted) ? saved : undefined);
    this.#writing = false;
    this.#arrange();
  }

  edit(id: string, source: string): void {
    this.#update(id, edited(this.#record(id), source, this.#originals.get(id)?.source));
  }

  /** The reader has seen the lesson's new text, and prefers their own. */
  keepEdit(id: string): void {
    this.#update(id, { base: this.#originals.get(id)?.source });
  }

  setKind(id: string, kind: CellKind): void {
    this.#update(id, { kind });
  }

  /** An `order` between a cell and its neighbour in the same slot, before (-1) or after (1) it. */
  #beside(cell: Cell, side: -1 | 1) {
    const neighbour = this.cells[this.cells.indexOf(cell) + side];
    const far = neighbour?.slot === cell.slot ? neighbour.order : cell.order + 2 * side;
    return { slot: cell.slot, order: (cell.order + far) / 2 };
  }

  /** Adds a cell beside another, or at the end, and gives its id. */
  add(kind: CellKind, nextTo?: string, side: -1 | 1 = 1, source = ''): string {
    const id = newId();
    const anchor = nextTo ? this.find(nextTo) : this.cells.at(-1);
    const place = anchor ? this.#beside(anchor, side) : { slot: this.slots[0], order: 0 };
    this.#update(id, { kind, source, ...place });
    return id;
  }

  /** Where one step up (-1) or down (1) leads: past a cell, or else past the prose. */
  destination(id: string, side: -1 | 1): { slot: string; order: number } | undefined {
    const { visible } = this;
    const at = visible.findIndex((cell) => cell.id === id);
    const neighbour = visible[at + side];
    if (neighbour?.slot === visible[at].slot) return this.#beside(neighbour, side);
    const slot = this.slots[this.slots.indexOf(visible[at].slot) + side];
    if (slot === undefined) return undefined;
    return neighbour?.slot === slot ? this.#beside(neighbour, -side as -1 | 1) : { slot, order: 0 };
  }

  move(id: string, side: -1 | 1): void {
    const place = this.destination(id, side);
    if (place) this.#update(id, place);
  }

  delete(id: string): void {
    this.#deletions.push(id);
    this.#update(id, { deleted: true });
  }

  /** Brings back a deleted cell, by default the latest, and gives its id. */
  undelete(id = this.#deletions.findLast((each) => this.find(each)?.deleted)): string | undefined {
    if (id) this.#update(id, { deleted: undefined });
    return id;
  }
}
