import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Keys that work while the focus is in a figure, outside its text fields. `Mod+` stands for Control
 * or Command. Give the ref to any element of the figure.
 */
export function useShortcuts(actions: Record<string, () => void>) {
  const ref = useRef<HTMLDivElement>(null);
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const body = ref.current!.closest<HTMLElement>('.figure-body')!;
    function listener(event: KeyboardEvent): void {
      if (event.altKey || (event.target as Element).matches('input, select')) return;
      const held = [event.ctrlKey || event.metaKey ? 'Mod+' : '', event.shiftKey ? 'Shift+' : ''];
      const action = latest.current[held.join('') + event.key.toUpperCase()];
      if (!action) return;
      event.preventDefault();
      action();
    }
    body.addEventListener('keydown', listener);
    return () => body.removeEventListener('keydown', listener);
  }, []);
  return ref;
}
