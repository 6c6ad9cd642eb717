import { signal } from '@preact/signals-core';
import { watch } from './watch.ts';

/** All that a figure draws from: plain data that survives JSON. Sliders are fields of it. */
export type FigureState = Record<string, unknown>;

export interface FigureStore<State = FigureState> {
  get(): State;
  /** Replaces the fields that `patch` has, and keeps the others. */
  set(patch: Partial<State>): void;
  reset(): void;
  /** Calls `listener` after each change, until the returned function is called. */
  subscribe(listener: (state: State) => void): () => void;
}

export function createStore<State>(initial: State): FigureStore<State> {
  const state = signal(initial);
  return {
    get: () => state.peek(),
    set: (patch) => void (state.value = { ...state.peek(), ...patch }),
    // A copy, so that it is a change even when nothing else has been, and clears a failure.
    reset: () => void (state.value = { ...initial }),
    subscribe: (listener) => watch(() => state.value, listener),
  };
}

const stores = new Map<string, FigureStore>();

/**
 * The state of a figure on this page, for cells and exercises to read and to drive. The page holds
 * the first state, so this works before the figure's own script has loaded.
 */
export function figureStore(id: string): FigureStore {
  let store = stores.get(id);
  if (!store) {
    const figures = [...document.querySelectorAll<HTMLElement>('[data-figure]')];
    const state = figures.find((figure) => figure.dataset.figure === id)?.dataset.state;
    if (!state) {
      const known = figures.map((figure) => figure.dataset.figure).join(', ') || 'none';
      throw new Error(`This page has no figure "${id}". Its figures: ${known}.`);
    }
    store = createStore<FigureState>(JSON.parse(state));
    stores.set(id, store);
  }
  return store;
}
