import type { ComponentChildren } from 'preact';
import { ignoreRestOfPress } from '../../kit/single-press.ts';

/** Strokes on a grid of 16. */
const ICONS = {
  run: 'M4.5 3v10l8.5-5z',
  stop: 'M4 4h8v8H4z',
  pause: 'M5.5 3.5v9M10.5 3.5v9',
  step: 'M3.5 3.5v9l6.5-4.5zM12.5 3.5v9',
  enlarge: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  shrink: 'M6 2.5V6H2.5M13.5 6H10V2.5M10 13.5V10h3.5M2.5 10H6v3.5',
  restart: 'M13 8a5 5 0 1 1-1.6-3.7M13 2.5v3h-3',
  reset: 'M3 8a5 5 0 1 0 1.6-3.7M3 2.5v3h3',
  add: 'M8 3.5v9M3.5 8h9',
  up: 'M8 13V3M4 7l4-4 4 4',
  down: 'M8 3v10M4 9l4 4 4-4',
  delete: 'M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9',
  edit: 'M3 13l.7-3 7.3-7.3 2.3 2.3L6 12.3z',
  download: 'M8 2.5v8M4.5 7.5L8 11l3.5-3.5M3 13.5h10',
  open: 'M2 12.5v-9h4l1.5 2H14v7z',
  clock: 'M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11M8 5v3l2 1.5',
  link: 'M6.5 9.5l3-3M7.3 4.5l1.1-1.1a3 3 0 0 1 4.2 4.2l-1.1 1.1M8.7 11.5l-1.1 1.1a3 3 0 0 1-4.2-4.2l1.1-1.1',
  file: 'M4 2h5l3 3v9H4zM9 2v3h3',
  pictures: 'M2.5 2.5h4.5v4.5H2.5zM9 2.5h4.5v4.5H9zM2.5 9h4.5v4.5H2.5zM9 9h4.5v4.5H9z',
  tick: 'M3 8.5l3.5 3.5L13 4.5',
  cross: 'M4 4l8 8M12 4l-8 8',
};

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class={`nb-icon nb-icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ActionProps {
  icon?: keyof typeof ICONS;
  /** Its name, where that is more than its words. */
  label?: string;
  /** The keys that do the same. */
  keys?: string;
  look?: 'quiet' | 'primary' | 'outlined';
  /** On a phone it shows only its icon. */
  brief?: boolean;
  /** A double click counts as one, for an action that changes what is under the pointer. */
  once?: boolean;
  disabled?: boolean;
  expanded?: boolean;
  onClick(): void;
  children?: ComponentChildren;
}

export function Action(props: ActionProps) {
  const { icon, label, keys, look = 'quiet', brief, once, disabled, expanded, children } = props;
  function onClick(): void {
    if (disabled) return;
    if (once) ignoreRestOfPress();
    props.onClick();
  }
  return (
    <button
      type="button"
      class={`button ${look}${brief ? ' nb-brief' : ''}`}
      aria-label={label}
      aria-keyshortcuts={keys}
      aria-expanded={expanded}
      // Unlike `disabled`, this lets a button keep the focus when pressing it has used it up.
      aria-disabled={disabled || undefined}
      title={keys ?? label}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

/** A sentence in which backticks mark code. */
export function Words({ text }: { text: string }) {
  return <>{text.split('`').map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>;
}
