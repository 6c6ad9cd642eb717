/** Milliseconds within which a second tap is part of a double tap. Safari does not count taps. */
const DOUBLE_TAP_MS = 400;

/**
 * Call this from an action that removes something. The rest of a double click, a double tap or a
 * held key is then ignored, wherever it lands: by then something else is under the pointer.
 */
export function ignoreRestOfPress(): void {
  const began = performance.now();
  const ending = new AbortController();
  const options = { capture: true, signal: ending.signal };
  let isTouch = false;
  function ignoreIf(isRepeat: boolean, event: Event): void {
    if (!isRepeat) return ending.abort();
    event.preventDefault();
    event.stopPropagation();
  }
  function onClick(event: MouseEvent): void {
    ignoreIf(event.detail > 1 || (isTouch && event.timeStamp - began < DOUBLE_TAP_MS), event);
  }
  addEventListener('pointerdown', (event) => (isTouch = event.pointerType === 'touch'), options);
  // The press would move the focus, and the pair of them would open a text cell.
  for (const type of ['mousedown', 'click', 'dblclick'] as const) {
    addEventListener(type, onClick, options);
  }
  addEventListener('keydown', (event) => ignoreIf(event.repeat, event), options);
}
