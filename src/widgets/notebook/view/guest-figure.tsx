// A figure of the course, under a cell of a page that does not have it.

import { render } from 'preact';
import '../../figures/skeletons/shared/skeletons.css';
import { loadFigure } from '../../kit/catalogue.ts';
import type { FigureStore } from '../../kit/figure-store.ts';
import { Frame } from '../../kit/frame.tsx';

/** Gives the way to draw it in an element, which gives the way to take it down. */
export async function loadGuest(id: string) {
  const definition = await loadFigure(id);
  return (element: HTMLElement, store: FigureStore) => {
    // Marked before it is drawn, for a figure that must know where it stands.
    element.dataset.guest = id;
    const draw = (seen: boolean) =>
      render(
        <figure class="figure">
          <p class="figure-description">{definition.description}</p>
          <div class="figure-body" aria-live="off" onKeyDown={keepFromCell}>
            <Frame {...{ definition, store, seen }} />
          </div>
        </figure>,
        element,
      );
    draw(false);
    const observer = new IntersectionObserver((entries) => draw(entries.at(-1)!.isIntersecting));
    observer.observe(element);
    return () => {
      observer.disconnect();
      render(null, element);
    };
  };
}

/** A letter that is meant for the figure must not delete its cell. */
const keepFromCell = (event: KeyboardEvent) => event.key.length === 1 && event.stopPropagation();
