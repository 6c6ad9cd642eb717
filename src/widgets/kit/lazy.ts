import { mountFigure } from './mount.ts';

/** A slow figure holds up the next one for no longer than this. */
const PATIENCE_MS = 1500;

/**
 * Mounts each figure when it nears the screen. They take turns, so that the first is not kept
 * waiting by the download of a heavier one below it.
 */
export function mountFiguresLazily(): void {
  let turn: Promise<unknown> = Promise.resolve();
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { isIntersecting, target } of entries) {
        if (!isIntersecting) continue;
        observer.unobserve(target);
        turn = turn.then(() =>
          Promise.race([
            mountFigure(target as HTMLElement),
            new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
          ]),
        );
      }
    },
    { rootMargin: '400px 0px' },
  );
  for (const element of document.querySelectorAll('[data-figure]')) observer.observe(element);
}
