// The other half of build/plugin.ts: the globals that it makes the site's modules call.

import { loadFunction, readerFrames } from '../../notebook/code/script.ts';
import { placeIn, type EditedFile, type Fault, type FromFrame } from '../protocol.ts';
import { createGuard } from './guard.ts';
import { createPrinter } from './printer.ts';

type Body = (imports: object, hooks: object) => object;

function faultOf(error: unknown, files: EditedFile[]): Fault {
  if (!(error instanceof Error)) {
    return { name: 'Thrown', message: typeof error === 'object' ? 'an object' : String(error) };
  }
  const places = readerFrames(error).map(({ cell, line }) =>
    placeIn(files.find(({ file }) => file === cell)!.spans, line),
  );
  return { name: String(error.name), message: String(error.message), place: places.find(Boolean) };
}

/**
 * From now on, each of these files runs in place of the library's when it is imported.
 *
 * @returns The way to report an error.
 */
export async function install(files: EditedFile[], send: (message: FromFrame) => void) {
  const printer = createPrinter((lines) => send({ type: 'log', lines }));
  function fail(error: unknown): void {
    printer.flush();
    send({ type: 'fault', fault: faultOf(error, files) });
  }
  const guard = createGuard(fail);
  const bodies = new Map<string, Body>();
  for (const { file, code } of files) bodies.set(file, (await loadFunction(file, code)) as Body);

  const called = new Set<string>();
  const hooks = {
    console: printer.console,
    $$turn: guard.turn,
    $$called(quote: string): void {
      if (called.has(quote)) return;
      called.add(quote);
      send({ type: 'called', name: quote });
    },
    $$shown: Object.defineProperty({}, 'value', { set: printer.show }),
  };

  function runModule(file: string, imports: object, original: () => object): object {
    const body = bodies.get(file);
    if (!body) return original();
    const exports = body(imports, hooks);
    printer.keep();
    return exports;
  }
  Object.assign(globalThis, { $$step: guard.step, $$module: runModule });
  // V8 keeps ten frames, and the reader's may lie deeper.
  Error.stackTraceLimit = 100;
  return fail;
}
