// The plan that is open in the editor: its history, and its place among the saved plans.

import { signal, untracked } from '@preact/signals';
import { checkPlan, readPlan, writePlan, type FloorPlan } from 'halfspace/compiler';
import { watch } from '../kit/watch.ts';
import { deleteDocument, keepDeleted, restore } from '../notebook/storage/deleted.ts';
import {
  newId,
  newRoom,
  PLAN_EDITOR,
  PLANS,
  type PlanEditorState,
  type SavedPlan,
} from '../notebook/storage/documents.ts';
import type { Work } from '../notebook/storage/work.ts';

const FIRST_NAME = 'My school';
const FROM_A_CELL = 'From a cell';
const FROM_A_LINK = 'From a link';
export const NAME_LENGTH = 40;
const HISTORY_LENGTH = 200;

/** The plan that is open. */
interface Open {
  /** Where it is saved, or will be. */
  key: string;
  name: string;
  plan: FloorPlan;
  room: string;
  past: FloorPlan[];
  future: FloorPlan[];
}

export class DrawingBoard {
  readonly #work: Work;
  readonly #sample: FloorPlan;
  /** The plans that were deleted here: their names, by their items in Recently deleted. */
  readonly #deletions = signal<[item: string, name: string][]>([]);
  readonly #open = signal<Open>(undefined!);
  readonly #failure = signal('');
  /** The open plan's text, as it was last read or saved. The sample has none until it is used. */
  #source: string | undefined;
  /** The key of a link's plan, which like the sample is not saved until it is used. */
  #visiting: string | undefined;

  /** Opens the plan that was open last, or else the sample. */
  constructor(work: Work, sample: FloorPlan) {
    this.#work = work;
    this.#sample = sample;
    // A view may be making it, and should not follow all that is read here.
    untracked(() => this.#openAny());
    watch(
      () => this.#savedPlans(),
      () => this.#catchUp(),
    );
  }

  get key(): string {
    return this.#open.value.key;
  }

  get name(): string {
    return this.#open.value.name;
  }

  get plan(): FloorPlan {
    return this.#open.value.plan;
  }

  get room(): string {
    return this.#open.value.room;
  }

  /** Why the last plan that was asked for could not be opened. */
  get failure(): string {
    return this.#failure.value;
  }

  /** The names of the saved plans and of the open one, by key, in alphabetical order. */
  get plans(): [key: string, name: string][] {
    const names = this.#savedPlans().map(([key, { name }]): [string, string] => [key, name]);
    return [...new Map([...names, [this.key, this.name]])].toSorted(([, a], [, b]) =>
      a.localeCompare(b),
    );
  }

  /** The plans that were deleted here and can be put back, latest last. */
  get deleted(): [item: string, name: string][] {
    return this.#deletions.value.filter(([item]) => this.#work.read(item));
  }

  get isSaved(): boolean {
    return this.#work.read(this.key) !== undefined;
  }

  get canUndo(): boolean {
    return this.#open.value.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#open.value.future.length > 0;
  }

  /** Whether the browser has refused to keep some of the reader's work. */
  get isRefused(): boolean {
    return ![undefined, 'unreadable'].includes(this.#work.problem);
  }

  edit(plan: FloorPlan): void {
    if (this.#remember(plan)) this.#save();
  }

  /** A cell runs many times, so its plans take turns under one name. */
  receive(plan: FloorPlan): void {
    checkPlan(plan);
    const [key, document] = this.#savedPlans().find(([, { name }]) => name === FROM_A_CELL) ?? [];
    if (key && document && (key === this.key || this.#load(key))) {
      if (!this.#remember(plan)) return;
      if (!document.generated) keepDeleted(this.#work, { how: 'replaced', key, document });
    } else {
      this.#show(this.#freeName(FROM_A_CELL), plan);
    }
    this.#save(true);
  }

  /** Shows someone else's plan, and saves nothing. */
  visit(plan: FloorPlan): void {
    checkPlan(plan);
    this.#show(this.#freeName(FROM_A_LINK), plan);
    this.#visiting = this.key;
  }

  /** Goes back from such a plan to the reader's own, unless they have made it theirs. */
  endVisit(): void {
    if (this.#isVisiting) this.#openAny();
  }

  get #isVisiting(): boolean {
    return this.key === this.#visiting && this.#source === undefined;
  }

  undo(): void {
    this.#travel('past', 'future');
  }

  redo(): void {
    this.#travel('future', 'past');
  }

  /** Saves the sample too, which otherwise waits until it is changed. */
  keep(): void {
    if (!this.isSaved) this.#save();
  }

  /** A plan that cannot be read stays saved as it is, and the open one stays open. */
  open(key: string): void {
    this.#failure.value = '';
    if (this.#load(key)) this.#work.write(PLAN_EDITOR, { open: key });
  }

  /** Saves and opens another plan. If its name is taken, it gets a number. */
  add(name: string, plan: FloorPlan): void {
    checkPlan(plan);
    this.#show(this.#freeName(name), plan);
    this.#save();
  }

  rename(name: string): void {
    if (name.trim() && name.trim() !== this.name) {
      this.#change({ name: this.#freeName(name) });
      this.#save();
    }
  }

  /** Moves the open plan to Recently deleted, and opens another. */
  remove(): void {
    const { key, name } = this;
    const item = deleteDocument(this.#work, key);
    if (item) this.#deletions.value = [...this.#deletions.value, [item, name]];
  }

  putBack(item: string): void {
    const key = restore(this.#work, item);
    if (key) this.open(key);
  }

  #save(generated?: true): void {
    const { key, name, room } = this;
    this.#failure.value = '';
    const source = (this.#source = writePlan(this.plan));
    this.#work.write(key, { name, source, room, generated } satisfies SavedPlan);
    this.#work.write(PLAN_EDITOR, { open: key });
  }

  #savedPlans() {
    return this.#work.entries<SavedPlan>(PLANS);
  }

  #freeName(wanted: string): string {
    const stem = [...wanted.trim()].slice(0, NAME_LENGTH).join('') || 'Plan';
    const taken = new Set(this.#savedPlans().map(([, { name }]) => name));
    let name = stem;
    for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
    return name;
  }

  #openAny(): void {
    const last = this.#work.read<PlanEditorState>(PLAN_EDITOR)?.open;
    const keys = this.#savedPlans().map(([key]) => key);
    const inTurn = [...keys.filter((key) => key === last), ...keys];
    if (!inTurn.some((key) => this.#load(key))) {
      this.#show(this.#freeName(FIRST_NAME), this.#sample);
    }
  }

  #load(key: string): boolean {
    const saved = this.#work.read<SavedPlan>(key);
    if (!saved) return false;
    try {
      this.#show(saved.name, readPlan(saved.source), key, saved);
      return true;
    } catch (error) {
      this.#failure.value = `“${saved.name}” could not be opened. ${(error as Error).message}`;
      return false;
    }
  }

  #show(name: string, plan: FloorPlan, key = PLANS + newId(), saved?: SavedPlan): void {
    this.#source = saved?.source;
    this.#open.value = { key, name, plan, room: saved?.room ?? newRoom(), past: [], future: [] };
  }

  #change(change: Partial<Open>): void {
    this.#open.value = { ...this.#open.value, ...change };
  }

  /** After another tab has drawn, the history starts again, or Undo would erase their drawing. */
  #catchUp(): void {
    if (this.#isVisiting) return;
    const saved = this.#work.read<SavedPlan>(this.key);
    if (saved && saved.source === this.#source) {
      this.#change({ name: saved.name, room: saved.room });
    } else if ((saved || this.#source || this.#savedPlans().length > 0) && !this.#load(this.key)) {
      this.#openAny();
    }
  }

  /** Makes a plan the open one's next step, and gives whether it is any different. */
  #remember(plan: FloorPlan): boolean {
    if (writePlan(plan) === writePlan(this.plan)) return false;
    const past = [...this.#open.value.past, this.plan].slice(-HISTORY_LENGTH);
    this.#change({ plan, past, future: [] });
    return true;
  }

  #travel(from: 'past' | 'future', to: 'past' | 'future'): void {
    const open = this.#open.value;
    const plan = open[from].at(-1);
    if (!plan) return;
    this.#change({ plan, [from]: open[from].slice(0, -1), [to]: [...open[to], open.plan] });
    this.#save();
  }
}
