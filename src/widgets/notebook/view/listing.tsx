// Code without the editor: for reading, or for typing in until the editor has been downloaded.

import type { Ref } from 'preact';

interface Source {
  text?: string;
  /** The same text, highlighted when the site was built. */
  html?: string;
}

function Lines({ text, html, hidden }: Source & { hidden?: true }) {
  if (html) return <code aria-hidden={hidden} dangerouslySetInnerHTML={{ __html: html }} />;
  const lines = text?.split('\n').map((line) => <span class="code-line">{`${line}\n`}</span>);
  return <code aria-hidden={hidden}>{lines}</code>;
}

/** Code that cannot be edited. */
export function Listing({ text, html, label }: Source & { label: string }) {
  return (
    <pre class="code-listing" tabindex={0} role="group" aria-label={label}>
      <Lines {...{ text, html }} />
    </pre>
  );
}

interface DraftProps extends Source {
  label: string;
  field: Ref<HTMLTextAreaElement>;
  onChange(text: string): void;
  onEscape(): void;
  /** Told when an input method begins to put a character together, and when it has finished. */
  onComposing(isComposing: boolean): void;
}

/** A listing under a transparent text field, so the browser sees to the caret and the keyboard. */
export function Draft({ text, html, label, field, onChange, onEscape, onComposing }: DraftProps) {
  return (
    <pre class="code-listing code-draft">
      <Lines {...{ text, html }} hidden />
      <textarea
        ref={field}
        value={text}
        aria-label={label}
        rows={1}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={({ key, isComposing }) => key === 'Escape' && !isComposing && onEscape()}
        onCompositionStart={() => onComposing(true)}
        onCompositionEnd={() => onComposing(false)}
      />
    </pre>
  );
}
