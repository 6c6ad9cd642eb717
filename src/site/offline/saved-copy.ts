import { siteUrl } from '../../widgets/kit/url.ts';
import { nameFor, WORKER_FILE, type Failure, type Order, type Report } from './protocol.ts';

export interface CopyState {
  /** `partial` is what an interrupted save leaves. `superseded` has a newer release waiting. */
  kept: 'nothing' | 'partial' | 'whole' | 'superseded';
  /** From 0 to 1, while a release is downloading. */
  progress?: number;
  /** Why the last download ended early. */
  failure?: Failure | 'refused';
}

const BASE = siteUrl('');
const NAME = nameFor(BASE);

const tell = (worker: ServiceWorker | null | undefined, order: Order) => worker?.postMessage(order);

async function findRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  // Without one of ours, the browser offers that of a site further up the path.
  const nearest = await navigator.serviceWorker.getRegistration(BASE);
  return nearest && new URL(nearest.scope).pathname === BASE ? nearest : undefined;
}

/** The course as this browser has saved it, seen from a page. */
export class SavedCopy {
  readonly #onChange: (state: CopyState) => void;
  #registration: ServiceWorkerRegistration | undefined;
  #fraction = 0;
  #failure: CopyState['failure'];
  /** Whether the worker is yet to be fetched, after the reader has asked to save. */
  #starting = false;
  #stopped = false;

  constructor(onChange: (state: CopyState) => void) {
    this.#onChange = onChange;
    new BroadcastChannel(NAME).onmessage = ({ data }: MessageEvent<Report>) => {
      if ('failure' in data) this.#failure = data.failure;
      else this.#fraction = data.fraction;
      void this.#refresh();
    };
  }

  /** Reports what is saved, and looks for a newer release if anything is. */
  async open(): Promise<void> {
    await this.#attempt(async () => this.#follow(await findRegistration()));
    // Offline this fails, and there is nothing to tell.
    await this.#registration?.update().catch(() => {});
  }

  async save(): Promise<void> {
    this.#fraction = 0;
    this.#failure = undefined;
    this.#starting = true;
    void this.#refresh();
    // Asks the browser not to evict the copy when space runs short. It is free to say no.
    void navigator.storage.persist().catch(() => {});
    await this.#attempt(async () => {
      // A new address is installed afresh, even where the same script is still running.
      const script = `${siteUrl(WORKER_FILE)}?${Date.now()}`;
      const registering = navigator.serviceWorker.register(script);
      this.#follow(await registering.finally(() => (this.#starting = false)));
    });
  }

  /** Ends the download, and keeps what has arrived. */
  stop(): void {
    this.#stopped = true;
    tell(this.#registration?.installing, 'cancel');
  }

  useNewRelease(): void {
    tell(this.#registration?.waiting, 'take-over');
  }

  async remove(): Promise<void> {
    this.#failure = undefined;
    this.stop();
    await this.#attempt(async () => {
      await this.#registration?.unregister();
      this.#registration = undefined;
      await caches.delete(NAME);
    });
  }

  async #attempt(action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.#failure = error instanceof TypeError ? 'network' : 'refused';
    }
    await this.#refresh();
  }

  #follow(registration: ServiceWorkerRegistration | undefined): void {
    this.#registration = registration;
    if (!registration) return;
    const watch = (worker: ServiceWorker | null) => {
      if (!worker) return;
      let previous = worker.state;
      worker.onstatechange = () => {
        // A worker that the browser ends for taking too long reports nothing.
        const failed = previous === 'installing' && worker.state === 'redundant';
        if (failed && !this.#stopped) this.#failure ??= 'network';
        previous = worker.state;
        void this.#refresh();
      };
    };
    const begin = () => {
      this.#stopped = false;
      this.#failure = undefined;
      watch(registration.installing);
      void this.#refresh();
    };
    registration.onupdatefound = begin;
    watch(registration.waiting);
    begin();
  }

  async #refresh(): Promise<void> {
    const hasFiles = await caches.has(NAME).catch(() => false);
    const { installing, waiting, active } = this.#registration ?? {};
    const whole = active && waiting ? 'superseded' : 'whole';
    const isDownloading = this.#starting || installing?.state === 'installing';
    this.#onChange({
      kept: !hasFiles ? 'nothing' : active || waiting ? whole : 'partial',
      progress: isDownloading && !this.#failure ? this.#fraction : undefined,
      failure: this.#failure,
    });
  }
}
