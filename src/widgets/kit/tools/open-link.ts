import { markLinked } from '../../links/linked-values.ts';
import { loadFigure } from '../catalogue.ts';
import { figureStore } from '../figure-store.ts';
import { readState } from './link-state.ts';
import { STATE_MARK } from './listen.ts';

/** Gives a figure the state in the address: `#figure-name&state=…`, or on its own page `#state=…`. */
export async function openLink(): Promise<void> {
  const [, anchor, packed] = location.hash.match(`^#(?:([\\w-]+)&)?${STATE_MARK}(.*)`) ?? [];
  const figure = document.querySelector<HTMLElement>(
    anchor ? `[data-figure][id="${anchor}"]` : '[data-figure][data-alone]',
  );
  if (!figure) return;
  const id = figure.dataset.figure!;
  figure.querySelector('.figure-refusal')?.remove();
  try {
    figureStore(id).set(markLinked(await readState(await loadFigure(id), packed)));
  } catch (error) {
    const note = Object.assign(document.createElement('p'), {
      className: 'figure-refusal',
      role: 'alert',
      textContent: `The link’s state is not shown. ${(error as Error).message}`,
    });
    figure.querySelector('.figure-body')!.before(note);
  }
  if (!anchor) return;
  figure.scrollIntoView();
  // The lines above it change as their fonts come.
  if (document.fonts.status === 'loading') {
    void document.fonts.ready.then(() => figure.scrollIntoView());
  }
}
