// The reader's plans, as the browser keeps them, and the way from one to a level.

import type { Level } from 'halfspace/bsp';
import {
  planToMap,
  planWad,
  readPlan,
  type CompileOptions,
  type FloorPlan,
} from 'halfspace/compiler';
import { compileInWorker, type Compiling } from '../compiling/index.ts';
import { PLANS, type SavedPlan } from '../notebook/storage/documents.ts';
import { readersWork } from '../notebook/storage/readers-work.ts';
import type { Work } from '../notebook/storage/work.ts';

let wad: Uint8Array | undefined;

/** Compiles a plan in a worker. */
export async function compilePlan(
  plan: FloorPlan,
  options: Compiling & Pick<CompileOptions, 'light'> = {},
): Promise<Level> {
  wad ??= planWad();
  return (await compileInWorker(planToMap(plan), { ...options, wads: [wad] })).level;
}

/**
 * The plan that was drawn in this browser for a room, whatever it is called now. A guest has no such
 * plan, though they may well have another of the same name.
 *
 * @param name - Chooses between plans that share the room.
 */
export function planOfRoom(work: Work, room: string, name: string): SavedPlan | undefined {
  const all = work.entries<SavedPlan>(PLANS).map(([, plan]) => plan);
  const plans = all.filter((plan) => plan.room === room);
  return plans.find((plan) => plan.name === name) ?? plans[0];
}

/** That plan's name and its lit level. */
export async function compileSavedPlan(name: string, room: string, options: Compiling = {}) {
  const work = readersWork();
  await work.ready;
  const saved = planOfRoom(work, room, name);
  return saved && { name: saved.name, level: await compilePlan(readPlan(saved.source), options) };
}
