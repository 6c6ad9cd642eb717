import type { Preview } from '../preview.ts';
import type { Shelf } from '../shelf.ts';
import { Action } from './controls.tsx';

const WORDS = {
  link: [
    'A preview, from a link.',
    'Nothing runs until you ask, and nothing is saved until you keep it.',
  ],
  starter: ['A starter.', 'Change anything, and run it again. Nothing is saved until you keep it.'],
};

/** The button that was pressed has gone, so the focus goes to the list of notebooks. */
function thenFocusList(action: () => void): void {
  action();
  requestAnimationFrame(() =>
    document.querySelector<HTMLElement>('.nb-shelf select')?.focus({ preventScroll: true }),
  );
}

export function PreviewBar({ shelf, preview }: { shelf: Shelf; preview: Preview }) {
  const [what, promise] = WORDS[preview.origin];
  return (
    <section class="nb-preview" aria-label="Preview" data-preview={preview.origin}>
      <p>
        <b>{what}</b> {promise}
      </p>
      <div class="nb-bar">
        <Action once look="primary" onClick={() => thenFocusList(() => shelf.keep())}>
          Keep this notebook
        </Action>
        <Action
          once
          look="outlined"
          label="Close the preview"
          onClick={() => thenFocusList(() => shelf.open())}
        >
          Close
        </Action>
      </div>
    </section>
  );
}

/** In place of a link or a starter that did not open. */
export function Refusal({ shelf }: { shelf: Shelf }) {
  return (
    <div class="nb-missing" role="alert">
      <h2>This link could not be opened</h2>
      <p>{shelf.refusal} Your own notebooks are unchanged.</p>
      <div class="nb-bar">
        <Action once look="outlined" onClick={() => thenFocusList(() => shelf.open())}>
          Go to your notebooks
        </Action>
      </div>
    </div>
  );
}
