import type { FigureState, FigureStore } from '../kit/figure-store.ts';
import { highlight } from '../kit/highlight.ts';
import { watch } from '../kit/watch.ts';
import type { Mirrored } from './protocol.ts';

/** JSON leaves out a field that has become undefined, and `set` alone would keep its old value. */
export function replaceState(store: FigureStore, state: FigureState): void {
  const blank = Object.fromEntries(Object.keys(store.get()).map((key) => [key, undefined]));
  store.set({ ...blank, ...state });
}

/** Keeps a figure's state, and the name that is lit, alike in a page and a frame. Both call it. */
export function mirror(store: FigureStore, send: (message: Mirrored) => void) {
  let isHearing = false;
  const tell = (message: Mirrored) => isHearing || send(message);
  const stops = [
    store.subscribe((state) => tell({ type: 'state', json: JSON.stringify(state) })),
    watch(
      () => highlight.value,
      (name) => tell({ type: 'highlight', name }),
    ),
  ];
  return {
    hear(message: Mirrored): void {
      isHearing = true;
      try {
        if (message.type === 'state') replaceState(store, JSON.parse(message.json));
        else highlight.value = message.name;
      } finally {
        isHearing = false;
      }
    },
    stop: () => stops.forEach((stop) => stop()),
  };
}
