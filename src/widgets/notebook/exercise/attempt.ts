// Loads a reader's attempt at an exercise.

import { compile } from '../code/compile.ts';
import { CodeError } from '../code/errors.ts';
import { evaluate, type Scope } from '../code/evaluate.ts';
import { logLine } from '../output/inspect.ts';

/** The name of an attempt in stack traces and error reports. */
export const ATTEMPT = 'attempt';

/** Turns of all loops together, in one call. Counting, unlike timing, is the same on any machine. */
const MAX_STEPS = 2_000_000;
/** Once an attempt has been caught, shrinking catches it hundreds of times more, and sooner. */
const MAX_STEPS_ONCE_CAUGHT = 20_000;
const MAX_LOG_LINES = 40;

async function declared(source: string, name: string, given: Scope, step?: (line: number) => void) {
  const scope = await evaluate(ATTEMPT, compile(source, { guardLoops: !!step }), given, { step });
  const solver = scope.get(name);
  if (typeof solver === 'function') return solver;
  const advice = `The checker looks for a function called \`${name}\`, and there is none. Has it been renamed?`;
  throw new CodeError('MissingFunction', advice);
}

/** The function that `source` declares, at full speed. Call it only in a worker that is watched. */
export function loadSolver(source: string, name: string): Promise<unknown> {
  return declared(source, name, new Map());
}

export interface Attempt {
  solver: unknown;
  /** What it has printed since `begin`. */
  log: string[];
  /** Starts the count of loop turns, and the log, afresh. */
  begin(): void;
}

/** The same, but a loop that runs on and on throws an `EndlessLoop` that has its line. */
export async function loadAttempt(source: string, name: string): Promise<Attempt> {
  let steps = 0;
  let limit = MAX_STEPS;
  // An endless loop may hold short ones. Near the end, the outermost still turning is the culprit.
  let outermost = Infinity;
  function step(line: number): void {
    if (++steps > limit / 2) outermost = Math.min(outermost, line);
    if (steps > limit) throw new CodeError('EndlessLoop', 'This loop does not end.', outermost);
  }
  const log: string[] = [];
  function print(...values: unknown[]): void {
    if (log.length < MAX_LOG_LINES) log.push(logLine(values).slice(0, 1000));
  }
  const printers = { log: print, info: print, warn: print, error: print, table: print };
  const given: Scope = new Map(
    Object.entries({ console: { ...console, ...printers }, display: print }),
  );
  return {
    solver: await declared(source, name, given, step),
    log,
    begin() {
      if (steps > limit) limit = MAX_STEPS_ONCE_CAUGHT;
      steps = 0;
      outermost = Infinity;
      log.length = 0;
    },
  };
}
