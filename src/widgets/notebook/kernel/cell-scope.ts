// The names that one run of a cell is given, besides those from other cells.

import type { Scope } from '../code/evaluate.ts';
import type { limitOutput } from '../output/budget.ts';
import { describe, describeTable } from '../output/describe.ts';
import { logLine } from '../output/inspect.ts';
import type * as Helpers from './helpers.d.ts';
import type { Inputs } from './inputs.ts';
import { sliderSpec } from './slider-spec.ts';

export interface Run {
  cell: string;
  inputs: Inputs;
  outputs: ReturnType<typeof limitOutput>;
  /** Aborted when the cell runs again or is deleted. */
  signal: AbortSignal;
  /** Fetches one of the site's own files. */
  siteFile(path: string): Promise<Uint8Array | undefined>;
}

function helpers({ cell, inputs, outputs, signal, siteFile }: Run): typeof Helpers {
  return {
    display(...values) {
      signal.throwIfAborted();
      if (!outputs.isFull()) values.flatMap(describe).forEach(outputs.add);
    },
    slider(label, options) {
      const spec = sliderSpec(label, options);
      const value = (inputs.read(`slider ${spec.key}`, cell) as number | undefined) ?? spec.value;
      outputs.add({ kind: 'slider', slider: { ...spec, value } });
      return value;
    },
    figure: (id) => inputs.figure(id, cell),
    setFigure(id, patch) {
      signal.throwIfAborted();
      inputs.setFigure(id, patch, cell);
    },
    async readFile(name) {
      const opened = inputs.read(`file ${name}`, cell) as Blob | undefined;
      // Made before the first await, while the stack still holds the reader's line.
      const missing = new Error(`"${name}" is not open. Choose it with “Open a file”.`);
      const bytes = opened ? new Uint8Array(await opened.arrayBuffer()) : await siteFile(name);
      if (!bytes) throw missing;
      return bytes;
    },
  };
}

function cellConsole({ outputs }: Run) {
  const printer =
    (level: 'log' | 'warn' | 'error') =>
    (...values: unknown[]) => {
      if (!outputs.isFull()) outputs.add({ kind: 'log', level, text: logLine(values) });
    };
  const log = printer('log');
  const error = printer('error');
  const timers = new Map<string, number>();
  return {
    ...console,
    log,
    info: log,
    debug: log,
    dir: log,
    warn: printer('warn'),
    error,
    assert: (truth: unknown, ...values: unknown[]) => {
      if (!truth) error('Assertion failed', ...values);
    },
    table: (rows: unknown) => (Array.isArray(rows) ? outputs.add(describeTable(rows)) : log(rows)),
    time: (label = 'default') => void timers.set(label, performance.now()),
    timeEnd: (label = 'default') =>
      log(`${label}: ${(performance.now() - (timers.get(label) ?? NaN)).toFixed(1)} ms`),
  };
}

/** Timers end with the run that set them, so running a cell twice never leaves two loops going. */
function timers({ signal }: Run) {
  type Callback = (...values: unknown[]) => void;
  const unlessOver =
    (callback: Callback): Callback =>
    (...values) => {
      if (!signal.aborted) callback(...values);
    };
  return {
    setTimeout: (callback: Callback, delay?: number, ...values: unknown[]) =>
      setTimeout(unlessOver(callback), delay, ...values),
    requestAnimationFrame: (callback: Callback) => requestAnimationFrame(unlessOver(callback)),
    setInterval(callback: Callback, delay?: number, ...values: unknown[]) {
      const tick = () => (signal.aborted ? clearInterval(timer) : callback(...values));
      const timer = setInterval(tick, delay);
      return timer;
    },
  };
}

export function cellScope(run: Run): Scope {
  return new Map(Object.entries({ ...helpers(run), ...timers(run), console: cellConsole(run) }));
}
