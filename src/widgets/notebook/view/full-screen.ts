import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * Lets the outputs around an element fill the screen. They rise above the page as a popover, which
 * is all that a phone without the Fullscreen API can do. Escape brings them back.
 */
export function useFullScreen(ref: { current: HTMLElement | null }) {
  const [isFull, setFull] = useState(false);
  useLayoutEffect(() => {
    if (!isFull) return undefined;
    const outputs = ref.current!.closest<HTMLElement>('.nb-outputs')!;
    const cell = outputs.parentElement!;
    const over = new AbortController();
    const options = { signal: over.signal, capture: true };
    // The page behind keeps its length, and so its place.
    cell.style.minHeight = `${cell.offsetHeight}px`;
    outputs.toggleAttribute('data-full', true);
    // The screen is asked for first, so that the popover comes to lie above it.
    void Promise.resolve(document.documentElement.requestFullscreen?.())
      .catch(() => {})
      .then(() => {
        if (over.signal.aborted) return;
        outputs.popover = 'manual';
        outputs.showPopover();
        ref.current?.focus();
      });
    document.addEventListener(
      'fullscreenchange',
      () => document.fullscreenElement || setFull(false),
      options,
    );
    document.addEventListener(
      'keydown',
      (event) => {
        if (event.key !== 'Escape') return;
        event.stopPropagation();
        setFull(false);
      },
      options,
    );
    return () => {
      over.abort();
      outputs.popover = null;
      outputs.removeAttribute('data-full');
      cell.style.minHeight = '';
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [isFull]);
  return [isFull, setFull] as const;
}
