// Keeps a kernel told of the figures that its cells name, and lets them drive those.

import { createStore, type FigureState, type FigureStore } from '../../kit/figure-store.ts';
import type { ToKernel } from './protocol.ts';

export class FigureLink {
  readonly #stores: Map<string, FigureStore>;
  readonly #post: (message: ToKernel) => void;
  /** For each figure that the kernel is kept told of, the way to stop. */
  readonly #watching = new Map<string, () => void>();
  #isDriving = false;

  /** @param stores - Gains those of the figures that cells invite. */
  constructor(stores: Map<string, FigureStore>, post: (message: ToKernel) => void) {
    this.#stores = stores;
    this.#post = post;
  }

  followNamed(sources: string[]): void {
    for (const id of this.#stores.keys()) {
      if (!this.#watching.has(id) && sources.some((source) => source.includes(id)))
        this.#follow(id);
    }
  }

  /** Fetches a figure that the page does not have. The kernel waits for the answer. */
  async invite(id: string): Promise<void> {
    try {
      const { loadFigure } = await import('../../kit/catalogue.ts');
      const { state } = await loadFigure(id);
      if (!this.#stores.has(id)) this.#stores.set(id, createStore(state));
      this.#follow(id);
    } catch {
      this.#post({ type: 'figure', figure: id });
    }
  }

  drive(id: string, patch: FigureState): void {
    // The kernel knows of this change already, and must not hear it back as a new one.
    this.#isDriving = true;
    try {
      this.#stores.get(id)?.set(patch);
    } finally {
      this.#isDriving = false;
    }
  }

  stop(): void {
    for (const unsubscribe of this.#watching.values()) unsubscribe();
    this.#watching.clear();
  }

  #follow(figure: string): void {
    const store = this.#stores.get(figure)!;
    const isGuest = !document.querySelector(`[data-figure="${CSS.escape(figure)}"][data-state]`);
    const tell = () =>
      this.#isDriving || this.#post({ type: 'figure', figure, state: store.get(), isGuest });
    if (!this.#watching.has(figure)) this.#watching.set(figure, store.subscribe(tell));
    tell();
  }
}
