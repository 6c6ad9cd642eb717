// The page's end of the kernel: starts and stops the worker, and keeps what each cell has shown.

import { signal } from '@preact/signals';
import type { FigureStore } from '../../kit/figure-store.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { Output } from '../output/output.ts';
import type { FromKernel, KernelCell, ToKernel } from './protocol.ts';

export interface CellRun {
  status: 'queued' | 'running' | 'done' | 'failed' | 'stopped';
  count?: number;
  /** The text that ran. */
  source?: string;
  outputs: Output[];
  /** A quick rerun gathers its outputs here and swaps them in whole, so that nothing flickers. */
  gathering?: Output[];
  /** When it became due, while it has not finished. */
  dueSince?: number;
}

/** A run as the page shows it. */
export interface ShownRun extends Readonly<CellRun> {
  /** It has kept the reader waiting. */
  readonly isSlow: boolean;
}

interface KernelHost {
  createWorker(): Sandbox;
  figures: Map<string, FigureStore>;
  /** Told when the worker cannot be loaded. */
  onFailure(): void;
}

/** A run that takes longer than this shows its output as it comes, and offers Stop. */
const SLOW_MS = 250;
const BUSY_MS = 1200;

const waited = (run?: CellRun) => performance.now() - (run?.dueSince ?? Infinity);

/** In CSS pixels. */
const WIDEST_CHART = 640;
const OUTPUT_INDENT = 30;

function append(outputs: Output[], output: Output): Output[] {
  const last = outputs.at(-1);
  if (last?.kind === 'log' && output.kind === 'log' && last.level === output.level) {
    return outputs.with(-1, { ...last, text: `${last.text}\n${output.text}` });
  }
  return [...outputs, output];
}

/** Shows a slow run's outputs once it has some, but never takes a slider from under the pointer. */
function showSoFar(run: CellRun): void {
  const { gathering, outputs } = run;
  const keyOf = (output: Output) => output.kind === 'slider' && output.slider.key;
  if (!gathering || (outputs.length > 0 && gathering.every(keyOf))) return;
  const keys = new Set(gathering.map(keyOf));
  run.outputs = [...outputs.filter((old) => keyOf(old) && !keys.has(keyOf(old))), ...gathering];
}

export class KernelClient {
  /** These change with each message, and `#state` follows them once a frame. */
  readonly #runs = new Map<string, CellRun>();
  readonly #state = signal({ runs: new Map<string, ShownRun>(), isStarted: false, isBusy: false });
  readonly #sliders = signal<ReadonlyMap<string, number>>(new Map());
  readonly #files = new Map<string, Blob>();
  /** For each figure that the worker is kept told of, the way to stop. */
  readonly #watching = new Map<string, () => void>();
  readonly #host: KernelHost;
  #worker: Sandbox | undefined;
  #driving = false;
  #redrawing = false;

  constructor(host: KernelHost) {
    this.#host = host;
  }

  get runs(): ReadonlyMap<string, ShownRun> {
    return this.#state.value.runs;
  }

  get sliders(): ReadonlyMap<string, number> {
    return this.#sliders.value;
  }

  get isStarted(): boolean {
    return this.#state.value.isStarted;
  }

  /** Whether a cell has kept the reader waiting for long. */
  get isBusy(): boolean {
    return this.#state.value.isBusy;
  }

  /** The cells that are running at this very moment. */
  get running(): string[] {
    return [...this.#runs].flatMap(([id, { status }]) => (status === 'running' ? id : []));
  }

  #publish(): void {
    const runs = [...this.#runs];
    this.#state.value = {
      runs: new Map(runs.map(([id, run]) => [id, { ...run, isSlow: waited(run) >= SLOW_MS }])),
      isStarted: this.#worker !== undefined,
      isBusy: runs.some(([, run]) => waited(run) >= BUSY_MS),
    };
  }

  #post(message: ToKernel): void {
    this.#worker?.postMessage(message);
  }

  #start(): void {
    const worker = this.#host.createWorker();
    this.#worker = worker;
    worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(data);
    worker.onerror = () => {
      this.stop();
      this.#host.onFailure();
    };
    for (const [key, value] of this.sliders) this.#post({ type: 'slider', key, value });
    for (const [name, file] of this.#files) this.#post({ type: 'file', name, file });
  }

  /** Runs the cells with these ids. With none, only tells a running kernel how the cells now lie. */
  run(cells: KernelCell[], ids: string[]): void {
    if (ids.length > 0 && !this.#worker) this.#start();
    if (!this.#worker) return;
    for (const [figure, store] of this.#host.figures) {
      const isNamed = cells.some(({ source }) => source.includes(figure));
      if (!isNamed || this.#watching.has(figure)) continue;
      const tell = () =>
        this.#driving || this.#post({ type: 'figure', figure, state: store.get() });
      this.#watching.set(figure, store.subscribe(tell));
      tell();
    }
    for (const id of this.#runs.keys()) {
      if (!cells.some((cell) => cell.id === id)) this.#runs.delete(id);
    }
    for (const id of ids) this.#queue(id);
    const room = document.querySelector('.nb-slot:not(:empty)')?.clientWidth ?? Infinity;
    this.#post({ type: 'run', cells, ids, width: Math.min(WIDEST_CHART, room - OUTPUT_INDENT) });
    this.#publish();
  }

  setSlider(key: string, value: number): void {
    this.#sliders.value = new Map(this.sliders).set(key, value);
    this.#post({ type: 'slider', key, value });
  }

  /** Lets cells read a file by this name, or with none takes it away. */
  setFile(name: string, file?: Blob): void {
    if (file) this.#files.set(name, file);
    else this.#files.delete(name);
    this.#post({ type: 'file', name, file });
  }

  /** Ends the worker, whatever it is doing. Outputs stay, and the next run starts a new one. */
  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const unsubscribe of this.#watching.values()) unsubscribe();
    this.#watching.clear();
    for (const [id, { status, outputs, gathering, dueSince }] of this.#runs) {
      this.#runs.set(id, {
        status: dueSince === undefined ? status : 'stopped',
        outputs: gathering ?? outputs,
      });
    }
    this.#publish();
  }

  forgetOutputs(): void {
    this.#runs.clear();
    this.#publish();
  }

  #queue(id: string): void {
    const run = this.#runs.get(id) ?? { status: 'queued', outputs: [] };
    this.#runs.set(id, run);
    run.status = 'queued';
    if (run.dueSince !== undefined) return;
    run.dueSince = performance.now();
    for (const delay of [SLOW_MS, BUSY_MS]) setTimeout(() => this.#redraw(), delay + 1);
  }

  #redraw(): void {
    if (this.#redrawing) return;
    this.#redrawing = true;
    requestAnimationFrame(() => {
      this.#redrawing = false;
      for (const run of this.#runs.values()) if (waited(run) >= SLOW_MS) showSoFar(run);
      this.#publish();
    });
  }

  #receive(message: FromKernel): void {
    if (message.type === 'drive') {
      // The kernel knows of this change already, and must not hear it back as a new one.
      this.#driving = true;
      this.#host.figures.get(message.figure)?.set(message.patch);
      this.#driving = false;
      return;
    }
    if (message.type === 'queued') this.#queue(message.cell);
    const run = this.#runs.get(message.cell);
    if (!run) return;
    if (message.type === 'started') {
      const { count, source } = message;
      Object.assign(run, { status: 'running', count, source, gathering: [] });
    } else if (message.type === 'output') {
      if (run.gathering) run.gathering = append(run.gathering, message.output);
      else run.outputs = append(run.outputs, message.output);
    } else if (message.type === 'finished') {
      run.outputs = run.gathering ?? run.outputs;
      run.gathering = undefined;
      run.status = message.ok ? 'done' : 'failed';
      run.dueSince = undefined;
    }
    this.#redraw();
  }
}
