import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Whether an element has come near the window, or need not wait for that. */
export function useNear(ref: { current: Element | null }, already: boolean): boolean {
  const [near, setNear] = useState(already);
  useLayoutEffect(() => {
    if (near || already) return setNear(true);
    const notice = (entries: IntersectionObserverEntry[]) =>
      setNear(entries.some((entry) => entry.isIntersecting));
    const observer = new IntersectionObserver(notice, { rootMargin: '600px' });
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, [near, already]);
  return near || already;
}

/**
 * For what is drawn by a module that has yet to load. `draw` fills the element, and may return the
 * way to empty it. What was there stays until then, so a rerun does not flicker.
 */
export function useLateDrawing<Module>(
  load: () => Promise<Module>,
  draw: (module: Module, element: HTMLDivElement) => void | (() => void),
  content: unknown,
) {
  const ref = useRef<HTMLDivElement>(null);
  const undraw = useRef<void | (() => void)>(undefined);
  const [failure, setFailure] = useState<string>();
  useLayoutEffect(() => {
    let current = true;
    load()
      .then((module) => {
        if (!current) return;
        undraw.current = draw(module, ref.current!);
        setFailure(undefined);
      })
      .catch((error) => setFailure(`This could not be shown: ${error?.message ?? error}`));
    return () => void (current = false);
  }, [content]);
  useLayoutEffect(() => () => undraw.current?.(), []);
  return { ref, failure };
}
