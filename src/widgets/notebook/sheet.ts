import { batch, computed, signal } from '@preact/signals';
import { watch } from '../kit/watch.ts';
import { History, revert, type Step } from './history.ts';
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
  type Deleted,
  type SavedCell,
  type SavedCells,
} from './storage/documents.ts';
import { byId, interleave, isSame } from './storage/merge.ts';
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

/** A cell apart from any page, as it is copied and pasted. */
export interface LooseCell extends Pick<Cell, 'kind' | 'text' | 'outputs'> {
  isHeld?: boolean;
}

/** One cell's id, or those of several in the page's order. */
type Ids = string | string[];

const withText = (cell: Cell, text: string): Cell => ({
  ...cell,
  ...edited(cell, text, cell.original?.source),
  text,
});

const newCell = (kind: CellKind, slot: string, text = ''): Cell => ({
  id: newId(),
  kind,
  slot,
  source: text,
  text,
});

/** A lesson's own cell cannot leave the page, so it is marked instead. */
const removed = (cell: Cell): Cell[] => (cell.original ? [{ ...cell, deleted: true }] : []);

/** What is left of a text when the spacing of a merge and the marks of a heading are set aside. */
const gist = (text: string) => text.replace(/[\s#]/g, '');

/** The cells of one page: the lesson's own, with the reader's changes laid over them. */
export class Sheet {
  /** A lesson's path, or a notebook's key. */
  readonly page: string;
  /** The places in the prose where cells stand. */
  readonly slots: string[];
  readonly close: () => void;
  readonly #work: Work;
  readonly #key: string;
  readonly #originals: Map<string, Original>;
  readonly #history = new History<Cell>();
  /** The items that this page has put in Recently deleted. */
  readonly #items = new Set<string>();
  readonly #cells = signal<Cell[]>([]);
  readonly #visible = computed(() => this.cells.filter((cell) => !cell.deleted));
  readonly #held = signal<ReadonlySet<string>>(new Set());
  /** The document that the cells are as of. */
  #shown: object | undefined;

  constructor(work: Work, page: string, originals: Original[]) {
    this.page = page;
    this.#work = work;
    this.#key = this.isLesson ? LESSONS + page : page;
    this.#originals = new Map(originals.map((original) => [original.id, original]));
    this.slots = originals.length > 0 ? [...this.#originals.keys()] : [ONLY_SLOT];
    this.#load();
    this.close = watch(
      () => work.read(this.#key),
      (document) => document === this.#shown || this.#load(),
    );
  }

  /** In the page's order, with deleted ones that can still be brought back. */
  get cells(): Cell[] {
    return this.#cells.value;
  }

  /** Those that are not deleted. */
  get visible(): Cell[] {
    return this.#visible.value;
  }

  /** Cells whose text came from storage, a file or another tab, and has not been run since. */
  get held(): ReadonlySet<string> {
    return this.#held.value;
  }

  hold(ids: string[]): void {
    if (ids.length > 0) this.#held.value = new Set([...this.held, ...ids]);
  }

  release(ids: string[]): void {
    const held = new Set(this.held);
    for (const id of ids) held.delete(id);
    if (held.size < this.held.size) this.#held.value = held;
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
    const document = (this.#shown = this.#work.read<SavedCells>(this.#key));
    const saved = byId(document?.cells);
    const shown = byId(this.cells);
    this.hold([...saved.keys()].filter((id) => saved.get(id)!.source !== shown.get(id)?.source));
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
      // The lesson may have lost the cell that this one stood by. The reader's text stays.
      const slot = [cell.slot, id].find((each) => this.slots.includes(each!)) ?? this.slots.at(-1)!;
      const text = source ?? original?.source;
      return text === undefined ? [] : [{ ...cell, kind, slot, original, text }];
    });
    this.release(saved.filter(({ source }) => source === undefined).map(({ id }) => id));
    const place = ({ slot }: Cell) => this.slots.indexOf(slot);
    this.#cells.value = cells.toSorted((a, b) => place(a) - place(b));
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
    batch(() => {
      this.#work.write(this.#key, this.isLesson ? lessonDocument(document.cells) : document);
      this.#shown = this.#work.read(this.#key);
      this.#show(cells);
    });
  }

  #update(id: string, change: Partial<Cell>): void {
    this.#save(this.cells.map((cell) => (cell.id === id ? { ...cell, ...change } : cell)));
  }

  /** Copies cells to Recently deleted, and gives the item's key. */
  #keep(how: Deleted['how'], cells: Cell[]): string {
    const stored = cells.map((cell) => this.#stored(cell));
    const item = keepCells(this.#work, how, this.#key, this.#document(this.cells), stored);
    this.#items.add(item);
    return item;
  }

  /** Takes out of Recently deleted the cells that are back on the page as they were. */
  #forgetReturned(): void {
    const present = byId(this.cells.map((cell) => this.#stored(cell)));
    for (const key of this.#items) {
      const item = this.#work.read<Deleted & { document: SavedCells }>(key);
      const cells = item?.document.cells.filter((cell) => !isSame(cell, present.get(cell.id)));
      const rest = item && cells?.length ? { ...item.document, cells } : undefined;
      this.#work.write(key, rest && { ...item, document: rest });
      if (!rest) this.#items.delete(key);
    }
  }

  /** The cells with a text of the reader's that would be nowhere among `cells`. */
  #lostBy(cells: Cell[]): Cell[] {
    const [now, next] = [byId(this.visible), byId(cells.filter((cell) => !cell.deleted))];
    const differs = (cell: Cell, other?: Cell) => !other || other.source !== cell.source;
    const arriving = [...next.values()].filter((cell) => differs(cell, now.get(cell.id)));
    const kept = gist(arriving.map((cell) => cell.source ?? cell.original?.source).join(''));
    return this.visible.filter(
      (cell) => differs(cell, next.get(cell.id)) && !kept.includes(gist(cell.source ?? '')),
    );
  }

  /** Saves new cells, and keeps the `lost` ones. Gives the step, unless it changes nothing. */
  #step(ids: string[], cells: Cell[], lost: Cell[]): Step<Cell> | undefined {
    const { cells: before, held } = this;
    const stored = (some: Cell[]) => some.map((cell) => this.#stored(cell));
    if (isSame(stored(before), stored(cells))) return undefined;
    batch(() => {
      if (lost.length > 0) this.#keep('deleted', lost);
      this.#save(cells);
      this.#forgetReturned();
    });
    return { before, after: this.cells, ids, held };
  }

  /** An operation on the cells with these ids, which can be undone. */
  #operate(ids: string[], cells: Cell[], lost = this.#lostBy(cells)): void {
    const step = this.#step(ids, cells, lost);
    if (step) this.#history.record(step);
  }

  #operateOnEach(ids: Ids, change: (cell: Cell) => Cell | Cell[], lost?: Cell[]): void {
    const chosen = new Set([ids].flat());
    const cells = this.cells.flatMap((cell) => (chosen.has(cell.id) ? change(cell) : cell));
    this.#operate([...chosen], cells, lost);
  }

  /**
   * Takes back the last operation, or the last Undo. What has been typed in its way since then goes
   * to Recently deleted, and comes back with the opposite step.
   *
   * @returns The cells that it was about, unless there was none.
   */
  travel(way: 'undo' | 'redo'): { ids: string[]; tookTyping: boolean } | undefined {
    let tookTyping = false;
    const made = this.#history.travel(way, (step) => {
      const cells = revert(step, this.cells);
      const lost = this.#lostBy(cells);
      const [now, after] = [byId(this.cells), byId(step.after)];
      tookTyping = lost.some(({ id, source }) => source !== after.get(id)?.source);
      // A text that was held when it left the page is held when it returns.
      const isReplaced = ({ id, source }: Cell) => now.get(id)?.source !== source;
      this.hold(
        cells.flatMap((cell) => (isReplaced(cell) && step.held.has(cell.id) ? cell.id : [])),
      );
      return this.#step(step.ids, cells, lost);
    });
    return made && { ids: made.ids, tookTyping };
  }

  edit(id: string, source: string): void {
    this.#update(id, withText(this.find(id)!, source));
  }

  /** The reader has seen the lesson's new text, and prefers their own. */
  keepEdit(id: string): void {
    this.#update(id, { base: this.#originals.get(id)?.source });
  }

  /** Drops the outputs that came with these cells from a file. */
  forgetOutputs(ids: string[]): void {
    const isStale = (cell: Cell) => cell.outputs !== undefined && ids.includes(cell.id);
    if (!this.cells.some(isStale)) return;
    this.#save(this.cells.map((cell) => (isStale(cell) ? { ...cell, outputs: undefined } : cell)));
  }

  /** Puts the lesson's text back in a cell. Gives the item of Recently deleted that has the edit. */
  reset(id: string): string {
    const item = this.#keep('reset', [this.find(id)!]);
    this.#operateOnEach(id, (cell) => withText(cell, cell.original!.source), []);
    return item;
  }

  /** Puts the lesson's cells back as and where it gives them. The reader's own stay. */
  resetAll(): string {
    const { altered } = this;
    const item = this.#keep('reset', altered);
    const fresh = (original: Original): Cell => {
      const { id, source } = original;
      return { id, kind: 'code', slot: id, text: source, original };
    };
    const isMoved = ({ original, slot }: Cell) => original && slot !== original.id;
    const cells = [...this.cells.filter(isMoved), ...this.cells.filter((cell) => !isMoved(cell))];
    this.#operate(
      altered.map(({ id }) => id),
      cells.map((cell) => (cell.original ? fresh(cell.original) : cell)),
      [],
    );
    return item;
  }

  setKind(ids: Ids, kind: CellKind): void {
    this.#operateOnEach(ids, (cell) => ({ ...cell, kind }));
  }

  /** Makes them text cells, whose first lines are headings of a level from 1 to 6. */
  setHeading(ids: Ids, level: number): void {
    this.#operateOnEach(ids, (cell) => ({
      ...withText(cell, cell.text.replace(/^\s*(#+[ \t]*)?/, `${'#'.repeat(level)} `)),
      kind: 'markdown',
    }));
  }

  /** Just before (-1) or after (1) a cell. */
  #beside(cell: Cell, side: -1 | 1): Place {
    return { slot: cell.slot, index: this.cells.indexOf(cell) + Math.max(side, 0) };
  }

  /** Whether a cell runs only when it is asked for by name. */
  isHeld(cell: Cell): boolean {
    return this.held.has(cell.id) || !!cell.original?.manual;
  }

  /** Adds cells beside another, or at the end, and gives their ids. */
  insert(loose: LooseCell[], nextTo?: string, side: -1 | 1 = 1): string[] {
    const anchor = nextTo ? this.find(nextTo) : this.cells.at(-1);
    const { slot, index } = anchor ? this.#beside(anchor, side) : { slot: this.slots[0], index: 0 };
    const cells = loose.map(({ kind, text, outputs }) => ({
      ...newCell(kind, slot, text),
      // Every page loads the work on all lessons, so that is kept small.
      ...(outputs !== undefined && !this.isLesson && { outputs }),
    }));
    const ids = cells.map(({ id }) => id);
    this.hold(ids.filter((_, at) => loose[at].isHeld));
    this.#operate(ids, this.cells.toSpliced(index, 0, ...cells));
    return ids;
  }

  /** Adds a cell beside another, or at the end, and gives its id. */
  add(kind: CellKind, nextTo?: string, side: -1 | 1 = 1, text = ''): string {
    return this.insert([{ kind, text }], nextTo, side)[0];
  }

  /** Cuts a cell at these rising offsets in its text, and gives the ids of the parts. */
  split(id: string, offsets: number[]): string[] {
    const cell = this.find(id)!;
    const [first, ...rest] = [0, ...offsets].map((from, at) =>
      cell.text.slice(from, offsets[at]).replace(/^\n+|(?<!\n)\n+$/g, ''),
    );
    const parts = [
      withText(cell, first),
      ...rest.map((text) => newCell(cell.kind, cell.slot, text)),
    ];
    const ids = parts.map((part) => part.id);
    if (this.isHeld(cell)) this.hold(ids);
    this.#operate(ids, this.cells.toSpliced(this.cells.indexOf(cell), 1, ...parts));
    return ids;
  }

  /** Joins cells where the first stands, and gives the id of the whole. */
  merge(ids: string[], kind: CellKind): string {
    const parts = ids.map((id) => this.find(id)!);
    // A lesson's own cell would leave a gap, so it takes in the others.
    const host = parts.find(({ original, slot }) => original && slot === parts[0].slot) ?? parts[0];
    const texts = parts.map(({ text }) => text).filter((text) => text.trim());
    const whole = { ...withText(host, texts.join('\n\n')), kind, outputs: undefined };
    if (parts.some((part) => this.isHeld(part))) this.hold([host.id]);
    this.#operateOnEach(ids, (cell) => (cell === host ? whole : removed(cell)));
    return host.id;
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

  /** The cell in front takes one step, and the others come with it. */
  move(ids: Ids, side: -1 | 1): void {
    const chosen = [ids].flat();
    const place = this.destination(chosen.at(side < 0 ? 0 : -1)!, side);
    if (!place) return;
    const moving = new Set(chosen.map((id) => this.find(id)!));
    const moved = [...moving].map((cell) => ({ ...cell, slot: place.slot }));
    const cells = this.cells.toSpliced(place.index, 0, ...moved);
    this.#operate(
      chosen,
      cells.filter((cell) => !moving.has(cell)),
    );
  }

  /** Leaves an Undo in the cell's place. */
  delete(id: string): void {
    this.#operateOnEach(id, (cell) => ({ ...cell, deleted: true }));
  }

  undelete(id: string): void {
    this.#operateOnEach(id, (cell) => ({ ...cell, deleted: undefined }));
  }

  /** Deletes cells and closes the gap. A notebook is left with one cell at least. */
  remove(ids: string[]): void {
    const cells = this.cells.flatMap((cell) => (ids.includes(cell.id) ? removed(cell) : cell));
    const isEmpty = !this.isLesson && cells.every((cell) => cell.deleted);
    this.#operate(ids, isEmpty ? [...cells, newCell('code', ONLY_SLOT)] : cells);
  }
}
