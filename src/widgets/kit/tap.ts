import type { Vec2 } from 'halfspace/math';
import { Targets, type Target } from './nearest-target.ts';

const buttons = new Targets<() => void>();

/** The one that a click would take. `:hover` would light the topmost instead. */
let aimedAt: Element | undefined;
/** Chosen as the finger lands, because a phone moves the click that follows to its own best guess. */
let pressed: Target<() => void> | undefined;

function aimAt(element?: Element): void {
  aimedAt?.removeAttribute('data-aimed');
  element?.setAttribute('data-aimed', '');
  aimedAt = element;
}

/** The attributes that make a group of marks a button. Its `outline` is in the stage's pixels. */
export function asButton(label: string, outline: readonly Vec2[], onTap: () => void) {
  return {
    ref: buttons.add(outline, onTap),
    role: 'button' as const,
    tabindex: 0,
    'aria-label': label,
    onPointerMove: (event: PointerEvent) => aimAt(buttons.nearestTo(event).element),
    onPointerLeave: () => aimAt(undefined),
    onPointerDown: (event: PointerEvent) => void (pressed = buttons.nearestTo(event)),
    onPointerCancel: () => void (pressed = undefined),
    onClick(event: MouseEvent) {
      // A screen reader's click has no count and no place, and means this very button.
      if (event.detail === 0) return onTap();
      const { element, action } = pressed ?? buttons.nearestTo(event);
      pressed = undefined;
      element.focus({ preventScroll: true });
      action();
    },
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      onTap();
    },
  };
}
