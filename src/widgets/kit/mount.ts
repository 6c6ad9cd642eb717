import { loadFigure } from './catalogue.ts';
import { drawFigure } from './draw-figure.ts';
import { figureStore } from './figure-store.ts';

/** Brings a figure to life, in place of the first frame that came with the page. */
export function mountFigure(element: HTMLElement): Promise<void> {
  const id = element.dataset.figure!;
  return drawFigure(element, async () => ({
    definition: await loadFigure(id),
    store: figureStore(id),
  }));
}
