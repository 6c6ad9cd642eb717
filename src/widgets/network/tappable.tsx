import type { ComponentChildren } from 'preact';
import { useView } from '../kit/index.ts';
import { px, type Point } from '../kit/view.ts';
import './network.css';

interface TappableProps {
  /** What a tap does, for a screen reader. */
  label: string;
  pressed?: boolean;
  /** A tap within a finger's width of this line or outline counts. */
  outline: Point[];
  onTap(): void;
  children: ComponentChildren;
}

/** Marks that act as a button, for mouse, finger and keyboard. */
export function Tappable({ label, pressed, outline, onTap, children }: TappableProps) {
  const { toScreen } = useView();
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onTap();
  }
  return (
    <g
      class="tappable"
      role="button"
      tabindex={0}
      aria-label={label}
      aria-pressed={pressed}
      onClick={onTap}
      onKeyDown={onKeyDown}
    >
      <polygon
        class="tap-target"
        points={outline.map((point) => toScreen(point).map(px)).join(' ')}
      />
      {children}
    </g>
  );
}
