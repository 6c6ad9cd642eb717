import { h, render } from 'preact';
import type { FigureState, FigureStore } from './figure-store.ts';
import type { FigureDefinition } from './figure.ts';
import { failureMessage, Frame } from './frame.tsx';

interface Loaded {
  definition: FigureDefinition<FigureState>;
  store: FigureStore;
}

/**
 * Draws a figure in the `.figure-body` of `element`. Resolves when it answers to the reader;
 * `data-ready` follows when its slower parts have been drawn too. It is `aria-busy` whenever such a
 * part is being worked out. While the body is hidden, none of the figure's code runs.
 */
export async function drawFigure(
  element: HTMLElement,
  load: () => Promise<Loaded>,
  onFail?: (error: unknown) => void,
): Promise<void> {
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
    const props = { ...(await load()), waitFor, onFail, seen: false };
    const draw = () => render(body.hidden ? null : h(Frame, { ...props }), body);
    body.replaceChildren();
    body.inert = false;
    draw();
    new IntersectionObserver((entries) => {
      props.seen = entries.at(-1)!.isIntersecting;
      draw();
    }).observe(element);
    new MutationObserver(draw).observe(body, { attributes: true, attributeFilter: ['hidden'] });
  } catch (error) {
    body.replaceChildren();
    body.inert = false;
    render(h('p', { class: 'figure-failure', role: 'alert' }, failureMessage(error)), body);
    onFail?.(error);
  }
  void Promise.all(pending).then(() => element.toggleAttribute('data-ready', true));
}
