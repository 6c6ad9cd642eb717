// The reader's plans, as the browser keeps them, and the way from one to a level.

import type { Level } from 'halfspace/bsp';
import {
  planToMap,
  planWad,
  readPlan,
  type CompileOptions,
  type FloorPlan,
} from 'halfspace/compiler';
import { compileInWorker, type Compiling } from '../../compiling/index.ts';
import { readersWork } from '../../notebook/storage/work.ts';

export const PLAN_PREFIX = 'plan/';

/** Under `plan/<name>`. */
export interface SavedPlan {
  /** The text of its plan file. Under this name, an import of work keeps what it replaces. */
  source: string;
  /** The walkthrough's room for this building, so that an invitation outlasts an edit. */
  room: string;
}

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
 * The lit level of a plan that was drawn in this browser for this room. A guest has no such plan,
 * though they may well have another of the same name.
 */
export async function compileSavedPlan(
  name: string,
  room: string,
  options: Compiling = {},
): Promise<Level | undefined> {
  const saved = readersWork().read<SavedPlan>(PLAN_PREFIX + name);
  return saved?.room === room ? compilePlan(readPlan(saved.source), options) : undefined;
}
