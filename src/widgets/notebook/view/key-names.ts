export const SPLIT_KEY = 'Ctrl+Shift+-';

const SHORT_NAMES: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', Escape: 'Esc' };

/** A press as the sheet of keys writes it, such as `Ctrl+Shift+↑`. ⌘ counts as Ctrl. */
export function keyName(event: KeyboardEvent): string {
  const { key = '', code, ctrlKey, metaKey, altKey, shiftKey } = event;
  let name = SHORT_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  // On a layout without Latin letters, a key is known by its place.
  if (/^(?!\p{Script=Latin})\p{L}$/u.test(key) && code.startsWith('Key')) name = code.slice(3);
  if (key === '_' || code === 'Minus') name = '-';
  // Some layouts need Shift for a digit.
  const isShifted = shiftKey && !/^\d$/.test(name);
  return [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', isShifted && 'Shift', name]
    .filter(Boolean)
    .join('+');
}

/** Up (-1) or down (1), for a plain arrow key. */
export function arrowSide(event: KeyboardEvent): -1 | 1 | undefined {
  if (event.isComposing) return undefined;
  return ({ '↑': -1, '↓': 1 } as const)[keyName(event)];
}
