import { h, render } from 'preact';
import { loadFigure } from './catalogue.ts';
import { figureStore } from './figure-store.ts';
import { failureMessage, Frame } from './frame.tsx';

/**
 * Brings a figure to life in place of the first frame that came with the page. Resolves when it
 * answers to the reader; `data-ready` follows when its slower parts have been drawn too. It
 * is `aria-busy` whenever such a part is being worked out.
 */
export async function mountFigure(element: HTMLElement): Promise<void> {
  const id = element.dataset.figure!;
  const body = element.querySelector<HTMLElement>('.figure-body')!;
  const pending = new Set<Promise<unknown>>();
  function waitFor(work: Promise<unknown>): void {
    pending.add(work);
    element.setAttribute('aria-busy', 'true');
    void work.then(() => {
      pending.delete(work);
      if (pending.size === 0) element.removeAttribute('aria-busy');
    });
  }
  try {
    const props = { definition: await loadFigure(id), store: figureStore(id), waitFor };
    body.replaceChildren();
    body.inert = false;
    render(h(Frame, props), body);
    new IntersectionObserver((entries) => {
      render(h(Frame, { ...props, seen: entries.at(-1)!.isIntersecting }), body);
    }).observe(element);
  } catch (error) {
    body.replaceChildren();
    body.inert = false;
    render(h('p', { class: 'figure-failure', role: 'alert' }, failureMessage(error)), body);
  }
  void Promise.all(pending).then(() => element.toggleAttribute('data-ready', true));
}
