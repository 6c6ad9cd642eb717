import { readFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { Kernel } from '~/widgets/notebook/kernel/kernel.ts';

/** The real kernel, in this thread. Its messages are cloned, as a worker's would be. */
export function testKernel() {
  const runs = new Map();
  const started = [];
  const driven = [];
  const due = new Set();
  const kernel = new Kernel(
    (original) => {
      const message = structuredClone(original);
      const { type, cell } = message;
      if (type === 'queued') due.add(cell);
      if (type === 'started') {
        started.push(cell);
        runs.set(cell, { count: message.count, outputs: [] });
      }
      if (type === 'output') runs.get(cell).outputs.push(message.output);
      if (type === 'finished') due.delete(cell);
      if (type === 'drive') driven.push([message.figure, message.patch]);
    },
    (path) =>
      readFile(`public/${path}`).then(
        (bytes) => new Uint8Array(bytes),
        () => undefined,
      ),
  );

  /** Waits until nothing has been due for a few turns of the event loop. */
  async function send(message, unfinished = []) {
    kernel.receive(message);
    for (let quiet = 0; quiet < 3;) {
      await setImmediate();
      quiet = [...due].every((cell) => unfinished.includes(cell)) ? quiet + 1 : 0;
    }
  }

  /** `sources` gives each cell's text by its id, in the page's order. */
  function run(sources, ids = Object.keys(sources), { held = [], unfinished = [] } = {}) {
    const cells = Object.entries(sources).map(([id, source]) => ({
      id,
      source,
      held: held.includes(id),
    }));
    return send({ type: 'run', cells, ids }, unfinished);
  }

  const last = (cell) => runs.get(cell)?.outputs.at(-1);
  return { send, run, runs, started, driven, last, shown: (cell) => last(cell)?.value?.text };
}
