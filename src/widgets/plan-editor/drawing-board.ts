// The plan that is open in the editor: its history, and its place among the saved plans.

import { checkPlan, readPlan, writePlan, type FloorPlan } from 'halfspace/compiler';
import { Changing } from '../notebook/changing.ts';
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
export const NAME_LENGTH = 40;
const HISTORY_LENGTH = 200;

export class DrawingBoard extends Changing {
  /** Where the open plan is saved, or will be. */
  key = '';
  name = FIRST_NAME;
  plan: FloorPlan;
  room = '';
  /** Why the last plan that was asked for could not be opened. */
  failure = '';

  readonly #work: Work;
  readonly #sample: FloorPlan;
  /** The plans that were deleted here: their names, by their items in Recently deleted. */
  readonly #deletions = new Map<string, string>();
  /** The open plan as it was last read or saved. The sample has none until it is used. */
  #saved: SavedPlan | undefined;
  #past: FloorPlan[] = [];
  #future: FloorPlan[] = [];

  /** Opens the plan that was open last, or else the sample. */
  constructor(work: Work, sample: FloorPlan) {
    super();
    this.#work = work;
    this.plan = this.#sample = sample;
    this.#openAny();
    work.subscribe((key) => key.startsWith(PLANS) && this.#catchUp());
    work.status.subscribe(() => this.changed());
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
    return [...this.#deletions].filter(([item]) => this.#work.read(item));
  }

  get isSaved(): boolean {
    return this.#saved !== undefined;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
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
      if (!this.#remember(plan)) return this.changed();
      if (!document.generated) keepDeleted(this.#work, { how: 'replaced', key, document });
    } else {
      this.#show(this.#freeName(FROM_A_CELL), plan);
    }
    this.#save(true);
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  /** Saves the sample too, which otherwise waits until it is changed. */
  keep(): void {
    if (!this.#saved) this.#save();
  }

  /** A plan that cannot be read stays saved as it is, and the open one stays open. */
  open(key: string): void {
    this.failure = '';
    if (this.#load(key)) this.#work.write(PLAN_EDITOR, { open: key });
    this.changed();
  }

  /** Saves and opens another plan. If its name is taken, it gets a number. */
  add(name: string, plan: FloorPlan): void {
    checkPlan(plan);
    this.#show(this.#freeName(name), plan);
    this.#save();
  }

  rename(name: string): void {
    if (name.trim() && name.trim() !== this.name) {
      this.name = this.#freeName(name);
      this.#save();
    }
    this.changed();
  }

  /** Moves the open plan to Recently deleted, and opens another. */
  remove(): void {
    const { key, name } = this;
    const item = deleteDocument(this.#work, key);
    if (item) this.#deletions.set(item, name);
    this.changed();
  }

  putBack(item: string): void {
    const key = restore(this.#work, item);
    if (key) this.open(key);
  }

  #save(generated?: true): void {
    const { key, name, room } = this;
    this.failure = '';
    this.#saved = { name, source: writePlan(this.plan), room, generated };
    this.#work.write(key, this.#saved);
    this.#work.write(PLAN_EDITOR, { open: key });
    this.changed();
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
      this.failure = `“${saved.name}” could not be opened. ${(error as Error).message}`;
      return false;
    }
  }

  #show(name: string, plan: FloorPlan, key = PLANS + newId(), saved?: SavedPlan): void {
    Object.assign(this, { key, name, plan, room: saved?.room ?? newRoom() });
    this.#saved = saved;
    this.#past = [];
    this.#future = [];
  }

  /** After another tab has drawn, the history starts again, or Undo would erase their drawing. */
  #catchUp(): void {
    const saved = this.#work.read<SavedPlan>(this.key);
    if (saved && saved.source === this.#saved?.source) {
      this.#saved = saved;
      Object.assign(this, { name: saved.name, room: saved.room });
    } else if (!this.#load(this.key)) {
      this.#openAny();
    }
    this.changed();
  }

  /** Makes a plan the open one's next step, and gives whether it is any different. */
  #remember(plan: FloorPlan): boolean {
    if (writePlan(plan) === writePlan(this.plan)) return false;
    this.#past = [...this.#past, this.plan].slice(-HISTORY_LENGTH);
    this.#future = [];
    this.plan = plan;
    return true;
  }

  #travel(from: FloorPlan[], to: FloorPlan[]): void {
    if (from.length === 0) return;
    to.push(this.plan);
    this.plan = from.pop()!;
    this.#save();
  }
}
