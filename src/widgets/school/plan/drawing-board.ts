// The plan that is open in the editor: its history, and its place among the saved plans.

import { checkPlan, readPlan, writePlan, type FloorPlan } from 'halfspace/compiler';
import { newId } from '../../notebook/storage/records.ts';
import type { Work } from '../../notebook/storage/work.ts';
import { PLAN_PREFIX, type SavedPlan } from './saved.ts';

/** Holds the `name` of the plan that was open last. */
const LAST_OPEN = 'plan-editor';
const FIRST_NAME = 'My school';
export const NAME_LENGTH = 40;
const HISTORY_LENGTH = 200;

export class DrawingBoard {
  name = FIRST_NAME;
  plan: FloorPlan;
  room = '';
  /** Why the last plan that was asked for could not be opened. */
  failure = '';

  readonly #work: Work;
  readonly #sample: FloorPlan;
  readonly #listeners = new Set<() => void>();
  #past: FloorPlan[] = [];
  #future: FloorPlan[] = [];

  /** Opens the plan that was open last, or else the sample, which is not saved until it is used. */
  constructor(work: Work, sample: FloorPlan) {
    this.#work = work;
    this.plan = this.#sample = sample;
    this.#openAny(work.read<{ name: string }>(LAST_OPEN)?.name);
    work.subscribe((key) => key.startsWith(PLAN_PREFIX) && this.#catchUp());
  }

  /** Of the saved plans, and the open one. */
  get names(): string[] {
    return [...new Set([...this.#savedNames(), this.name])].toSorted();
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Whether the browser has refused to keep some of the reader's work. */
  get isUnsaved(): boolean {
    return this.#work.problem === 'blocked' || this.#work.problem === 'full';
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  edit(plan: FloorPlan): void {
    if (writePlan(plan) === writePlan(this.plan)) return;
    this.#remember(plan);
    this.save();
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  save(): void {
    const record: SavedPlan = { source: writePlan(this.plan), room: this.room };
    this.failure = '';
    this.#work.write(PLAN_PREFIX + this.name, record);
    this.#work.write(LAST_OPEN, { name: this.name });
  }

  /** A plan that cannot be read stays saved as it is, and the open one stays open. */
  open(name: string): void {
    if (this.#load(name)) this.#work.write(LAST_OPEN, { name });
    this.#announce();
  }

  /** Saves and opens another plan. If its name is taken, it gets a number. */
  add(name: string, plan: FloorPlan): void {
    checkPlan(plan);
    this.#show(this.#freeName(name), plan);
    this.save();
  }

  rename(name: string): void {
    const old = this.name;
    if (name.trim() && name.trim() !== old) {
      this.name = this.#freeName(name);
      this.save();
      // If the copy was not kept, the old one is all that a reload would find.
      if (!this.isUnsaved) this.#work.write(PLAN_PREFIX + old, undefined);
    }
    this.#announce();
  }

  /** Deletes the open plan, and gives a way to put it back. */
  remove(): () => void {
    const { name, plan, room } = this;
    this.#work.write(PLAN_PREFIX + name, undefined);
    this.#openAny();
    this.#announce();
    return () => {
      this.#show(this.#freeName(name), plan, room);
      this.save();
    };
  }

  #savedNames(): string[] {
    return this.#work.entries(PLAN_PREFIX).map(([key]) => key.slice(PLAN_PREFIX.length));
  }

  #freeName(wanted: string): string {
    const stem = [...wanted.trim()].slice(0, NAME_LENGTH).join('') || 'Plan';
    const taken = new Set(this.#savedNames());
    let name = stem;
    for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
    return name;
  }

  #openAny(preferred?: string): void {
    const names = this.#savedNames();
    const inTurn = [...names.filter((name) => name === preferred), ...names];
    if (!inTurn.some((name) => this.#load(name))) {
      this.#show(this.#freeName(FIRST_NAME), this.#sample);
    }
  }

  #read(name: string): (SavedPlan & { plan: FloorPlan }) | undefined {
    const saved = this.#work.read<SavedPlan>(PLAN_PREFIX + name);
    try {
      return saved && { ...saved, plan: readPlan(saved.source) };
    } catch (error) {
      this.failure = `“${name}” could not be opened. ${(error as Error).message}`;
      return undefined;
    }
  }

  #load(name: string): boolean {
    const saved = this.#read(name);
    if (saved) this.#show(name, saved.plan, saved.room);
    return saved !== undefined;
  }

  #show(name: string, plan: FloorPlan, room = `plan-${newId()}`): void {
    Object.assign(this, { name, plan, room });
    this.#past = [];
    this.#future = [];
  }

  /** What another tab or an import has done to the open plan becomes a step that can be undone. */
  #catchUp(): void {
    const isSaved = this.#savedNames().includes(this.name);
    const saved = this.#read(this.name);
    if (saved && writePlan(saved.plan) !== writePlan(this.plan)) this.#remember(saved.plan);
    if (saved?.room) this.room = saved.room;
    // What is under this name now cannot be read, and must not be written over.
    if (isSaved && !saved) this.name = this.#freeName(this.name);
    this.#announce();
  }

  #remember(plan: FloorPlan): void {
    this.#past = [...this.#past, this.plan].slice(-HISTORY_LENGTH);
    this.#future = [];
    this.plan = plan;
  }

  #travel(from: FloorPlan[], to: FloorPlan[]): void {
    if (from.length === 0) return;
    to.push(this.plan);
    this.plan = from.pop()!;
    this.save();
  }

  #announce(): void {
    for (const listener of this.#listeners) listener();
  }
}
