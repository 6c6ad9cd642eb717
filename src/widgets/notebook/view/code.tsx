// Code that reads as part of the page, and becomes an editor when the reader reaches for it.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Changing } from '../changing.ts';
import type { createEditor, Editor, EditorOptions } from '../editor/editor.ts';
import { Action } from './controls.tsx';
import { useChanges, useNear } from './hooks.ts';

const editorLoading = new Changing();
let loaded: typeof createEditor | undefined;
let failed = false;

function loadEditor(): void {
  if (loaded) return;
  import('../editor/editor.ts')
    .then((module) => (loaded = module.createEditor))
    .catch(() => (failed = true))
    .finally(() => editorLoading.changed());
}

/** Code that cannot be edited. `html` is the same text, highlighted when the site was built. */
export function Listing({ text, html, label }: { text?: string; html?: string; label: string }) {
  const lines = text?.split('\n').map((line) => <span class="code-line">{`${line}\n`}</span>);
  return (
    <pre class="code-listing" tabindex={0} role="group" aria-label={label}>
      {html ? <code dangerouslySetInnerHTML={{ __html: html }} /> : <code>{lines}</code>}
    </pre>
  );
}

interface CodeProps extends EditorOptions {
  html?: string;
  /** The line of an error. */
  faultLine?: number;
  /** Takes the focus each time that this is a new object. */
  focus?: object;
  /** Far down a long notebook, it stays a listing until it nears the window. */
  distant?: boolean;
}

export function Code(props: CodeProps) {
  const { kind, label, text, html, faultLine, focus } = props;
  useChanges(editorLoading);
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;
  const [wanted, setWanted] = useState<{ at?: { x: number; y: number } }>();

  const isNear = useNear(host, !props.distant || !!focus || !!wanted);
  const create = isNear ? loaded : undefined;

  // Only the lesson's own text comes highlighted, and only the editor can mark a line.
  const needsEditor = !html || faultLine !== undefined || focus !== undefined;
  useLayoutEffect(() => void (needsEditor && loadEditor()), [needsEditor]);

  useLayoutEffect(() => {
    editor.current = create?.(host.current!, {
      kind,
      label,
      text,
      onChange: (typed) => latest.current.onChange(typed),
      onEscape: () => latest.current.onEscape(),
      neighbours: () => latest.current.neighbours(),
    });
    // Taking the listing away has dropped the focus, unless the reader had moved on.
    if (wanted && document.activeElement === document.body) editor.current?.focus(wanted.at);
    return () => editor.current?.destroy();
  }, [create, kind]);

  useLayoutEffect(() => editor.current?.setText(text), [text]);
  useLayoutEffect(() => editor.current?.setLabel(label), [label]);
  useLayoutEffect(() => editor.current?.markLine(faultLine), [faultLine, create]);
  useLayoutEffect(() => void (focus && editor.current?.focus()), [focus, create]);

  function want(at?: { x: number; y: number }): void {
    setWanted(at ? { at } : (before) => before ?? {});
    loadEditor();
  }
  return (
    <div class={`code code-${kind}`}>
      {!create && (
        <div
          onPointerEnter={(event) => event.pointerType === 'mouse' && loadEditor()}
          onClick={({ clientX, clientY }) => want({ x: clientX, y: clientY })}
          onFocusIn={() => want()}
        >
          <Listing {...{ text, html, label }} />
          {failed && (
            <p class="nb-note">The editor could not be loaded. Reload the page to edit.</p>
          )}
        </div>
      )}
      <div key="editor" ref={host} />
    </div>
  );
}

interface UpdateProps {
  original: string;
  html?: string;
  onTake(): void;
  onKeep(): void;
}

/** Shown when the lesson's code has changed since the reader edited theirs. */
export function UpdateOffer({ original, html, onTake, onKeep }: UpdateProps) {
  return (
    <div class="nb-update">
      <p>The lesson has a new version of this code. Your edit is kept above.</p>
      <div class="code code-code">
        <Listing text={original} html={html} label="The lesson's new version" />
      </div>
      <div class="nb-bar">
        <Action look="outlined" onClick={onTake}>
          Use the new version
        </Action>
        <Action onClick={onKeep}>Keep mine</Action>
      </div>
    </div>
  );
}
