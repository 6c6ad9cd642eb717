import { Changing } from './changing.ts';
import { keepCells } from './storage/deleted.ts';
import {
  edited,
  EMPTY_SCRATCH,
  isUntouched,
  LESSONS,
  lessonDocument,
  newId,
  NOTEBOOKS,
  type CellKind,
  type SavedCell,
  type SavedCells,
} from './storage/documents.ts';
import { byId, interleave } from './storage/merge.ts';
import type { Work } from './storage/work.ts';

/** A page without lesson cells has this one slot. */
export const ONLY_SLOT = 'main';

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
  kind: CellKind;
  slot: string;
  /** What it holds now. */
  text: string;
  original?: Original;
}

/** A slot, and a position among all of the page's cells. */
interface Place {
  slot: string;
  index: number;
}

/** The cells of one page: the lesson's own, with the reader's changes laid over them. */
export class Sheet extends Changing {
  /** A lesson's path, or a notebook's key. */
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
  readonly #key: string;
  readonly #originals: Map<string, Original>;
  /** The cells that were deleted on this page, latest last, and their items in Recently deleted. */
  readonly #deletions = new Map<string, string | undefined>();
  #writing = false;

  constructor(work: Work, page: string, originals: Original[]) {
    super();
    this.page = page;
    this.#work = work;
    this.#key = this.isLesson ? LESSONS + page : page;
    this.#originals = new Map(originals.map((original) => [original.id, original]));
    this.slots = originals.length > 0 ? [...this.#originals.keys()] : [ONLY_SLOT];
    this.#load();
    this.close = work.subscribe((key) => key === this.#key && !this.#writing && this.#load());
  }

  get isLesson(): boolean {
    return !this.page.startsWith(NOTEBOOKS);
  }

  /** The lesson's own cells that the reader has edited, moved or deleted. */
  get altered(): Cell[] {
    return this.cells.filter((cell) => cell.original && !isUntouched(this.#stored(cell)));
  }

  find(id: string): Cell | undefined {
    return this.cells.find((cell) => cell.id === id);
  }

  #load(): void {
    const saved = byId(this.#work.read<SavedCells>(this.#key)?.cells);
    const shown = byId(this.cells);
    for (const { id, source } of saved.values()) {
      if (source !== undefined && source !== shown.get(id)?.source) this.held.add(id);
    }
    const all = new Map<string, SavedCell>([...this.#originals.keys()].map((id) => [id, { id }]));
    // The reader's own deleted cells have left the document, but their Undo keeps its place.
    for (const cell of this.cells) if (cell.deleted && !cell.original) all.set(cell.id, cell);
    for (const cell of saved.values()) all.set(cell.id, cell);
    const unlisted = [...this.#originals.keys()].filter((id) => !saved.has(id));
    const order = interleave([...unlisted, ...saved.keys()], [...shown.keys()]);
    const cells = order.flatMap((id) => all.get(id) ?? []);
    this.#show(this.isLesson || cells.length > 0 ? cells : [{ id: 'first', source: '' }]);
  }

  #show(saved: SavedCell[]): void {
    const cells = saved.flatMap((cell): Cell[] => {
      const { id, kind = 'code', source } = cell;
      const original = this.#originals.get(id);
      if (source === undefined) this.held.delete(id);
      // The lesson may have lost the cell that this one stood by. The reader's text stays.
      const slot = [cell.slot, id].find((each) => this.slots.includes(each!)) ?? this.slots.at(-1)!;
      const text = source ?? original?.source;
      return text === undefined ? [] : [{ ...cell, kind, slot, original, text }];
    });
    this.cells = cells.toSorted((a, b) => this.slots.indexOf(a.slot) - this.slots.indexOf(b.slot));
    this.visible = this.cells.filter((cell) => !cell.deleted);
    this.changed();
  }

  #stored(shown: Cell): SavedCell {
    const { text: _, original, kind, slot, ...cell } = shown;
    if (!this.isLesson) return { ...cell, kind };
    return {
      ...cell,
      kind: kind === 'code' ? undefined : kind,
      slot: slot === original?.id ? undefined : slot,
    };
  }

  #document(cells: Cell[]): SavedCells {
    const kept = cells.filter((cell) => cell.original || !cell.deleted);
    const heading = this.isLesson ? {} : (this.#work.read(this.#key) ?? EMPTY_SCRATCH);
    return { ...heading, cells: kept.map((cell) => this.#stored(cell)) };
  }

  #save(cells: Cell[]): void {
    const document = this.#document(cells);
    this.#writing = true;
    this.#work.write(this.#key, this.isLesson ? lessonDocument(document.cells) : document);
    this.#writing = false;
    this.#show(cells);
  }

  #update(id: string, change: Partial<Cell>): void {
    this.#save(this.cells.map((cell) => (cell.id === id ? { ...cell, ...change } : cell)));
  }

  /** Copies cells to Recently deleted, and gives the item's key. */
  #keep(how: 'deleted' | 'reset', cells: Cell[]): string {
    const stored = cells.map((cell) => this.#stored(cell));
    return keepCells(this.#work, how, this.#key, this.#document(this.cells), stored);
  }

  edit(id: string, source: string): void {
    const cell = this.find(id)!;
    this.#update(id, edited(cell, source, cell.original?.source));
  }

  /** The reader has seen the lesson's new text, and prefers their own. */
  keepEdit(id: string): void {
    this.#update(id, { base: this.#originals.get(id)?.source });
  }

  /** Puts the lesson's text back in a cell. Gives the item of Recently deleted that has the edit. */
  reset(id: string): string {
    const cell = this.find(id)!;
    const item = this.#keep('reset', [cell]);
    this.edit(id, cell.original!.source);
    return item;
  }

  /** Puts the lesson's cells back as and where it gives them. The reader's own stay. */
  resetAll(): string {
    const item = this.#keep('reset', this.altered);
    const fresh = (original: Original): Cell => {
      const { id, source } = original;
      return { id, kind: 'code', slot: id, text: source, original };
    };
    const isMoved = ({ original, slot }: Cell) => original && slot !== original.id;
    const cells = [...this.cells.filter(isMoved), ...this.cells.filter((cell) => !isMoved(cell))];
    this.#save(cells.map((cell) => (cell.original ? fresh(cell.original) : cell)));
    return item;
  }

  setKind(id: string, kind: CellKind): void {
    this.#update(id, { kind });
  }

  /** Just before (-1) or after (1) a cell. */
  #beside(cell: Cell, side: -1 | 1): Place {
    return { slot: cell.slot, index: this.cells.indexOf(cell) + Math.max(side, 0) };
  }

  /** Adds a cell beside another, or at the end, and gives its id. */
  add(kind: CellKind, nextTo?: string, side: -1 | 1 = 1, source = ''): string {
    const id = newId();
    const anchor = nextTo ? this.find(nextTo) : this.cells.at(-1);
    const { slot, index } = anchor ? this.#beside(anchor, side) : { slot: this.slots[0], index: 0 };
    this.#save(this.cells.toSpliced(index, 0, { id, kind, slot, source, text: source }));
    return id;
  }

  /** Where one step up (-1) or down (1) leads: past a cell, or else past the prose. */
  destination(id: string, side: -1 | 1): Place | undefined {
    const { visible } = this;
    const at = visible.findIndex((cell) => cell.id === id);
    const neighbour = visible[at + side];
    if (neighbour?.slot === visible[at].slot) return this.#beside(neighbour, side);
    const slot = this.slots[this.slots.indexOf(visible[at].slot) + side];
    return slot === undefined ? undefined : { ...this.#beside(visible[at], side), slot };
  }

  move(id: string, side: -1 | 1): void {
    const place = this.destination(id, side);
    if (!place) return;
    const cell = this.find(id)!;
    const cells = this.cells.toSpliced(place.index, 0, { ...cell, slot: place.slot });
    this.#save(cells.filter((each) => each !== cell));
  }

  delete(id: string): void {
    const cell = this.find(id)!;
    this.#deletions.delete(id);
    this.#deletions.set(id, cell.source?.trim() ? this.#keep('deleted', [cell]) : undefined);
    this.#update(id, { deleted: true });
  }

  /** Brings back a deleted cell, by default the latest, and gives its id. */
  undelete(id = [...this.#deletions.keys()].findLast((each) => this.find(each)?.deleted)) {
    if (!id) return undefined;
    const item = this.#deletions.get(id);
    if (item) this.#work.write(item, undefined);
    this.#update(id, { deleted: undefined });
    return id;
  }
}
