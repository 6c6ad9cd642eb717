// A figure covers the window, and the screen too where the browser allows that, as an iPhone's does not.

import { fill } from './fill.ts';

let leave: (() => void) | undefined;

/** All of the page but this element and what holds it. */
function* everythingElse(element: Element): Generator<HTMLElement> {
  for (let inner = element; inner !== document.body; inner = inner.parentElement!) {
    for (const other of inner.parentElement!.children) {
      if (other !== inner && other instanceof HTMLElement && !other.inert) yield other;
    }
  }
}

/** Gives the way back. */
function coverWindow(figure: HTMLElement): () => void {
  const { scrollX, scrollY } = window;
  const heights = [...figure.querySelectorAll('.stage')].map(({ clientHeight }) => clientHeight);
  const others = [...everythingElse(figure)];
  function hide(isHidden: boolean): void {
    for (const other of others) {
      other.inert = isHidden;
      other.toggleAttribute('data-behind-figure', isHidden);
    }
    figure.toggleAttribute('data-full-screen', isHidden);
  }
  hide(true);
  const unfill = fill(figure, Math.max(0, ...heights));
  return () => {
    unfill();
    hide(false);
    scrollTo({ left: scrollX, top: scrollY, behavior: 'instant' });
  };
}

function enter(figure: HTMLElement, button: HTMLElement): void {
  const name = (label: string) => void (button.ariaLabel = button.title = label);
  const uncover = figure.hasAttribute('data-alone') ? undefined : coverWindow(figure);
  const ending = new AbortController();
  const { signal } = ending;
  function finish(): void {
    if (signal.aborted) return;
    ending.abort();
    leave = undefined;
    name('Full screen');
    button.removeAttribute('data-leaves');
    uncover?.();
    button.focus({ preventScroll: true });
  }
  leave = () =>
    document.fullscreenElement ? void document.exitFullscreen().catch(finish) : finish();
  name('Leave full screen');
  button.toggleAttribute('data-leaves', true);
  button.focus();

  document.addEventListener('fullscreenchange', () => document.fullscreenElement || finish(), {
    signal,
  });
  function onKeyDown({ key, defaultPrevented }: KeyboardEvent): void {
    if (key === 'Escape' && !defaultPrevented && !figure.querySelector('dialog')) leave!();
  }
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('hashchange', () => leave!(), { signal });
  // If it is refused, the window is still covered. On its own page the figure had that already.
  figure.requestFullscreen?.().catch(() => uncover || finish());
}

export function toggleFullScreen(figure: HTMLElement, button: HTMLElement): void {
  if (leave) leave();
  else enter(figure, button);
}
