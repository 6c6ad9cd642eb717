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
  let state = initial;
  const listeners = new Set<(state: State) => void>();
  function replace(next: State): void {
    state = next;
    for (const listener of listeners) listener(state);
  }
  return {
    get: () => state,
    set: (patch) => replace({ ...state, ...patch }),
    reset: () => replace(initial),
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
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
