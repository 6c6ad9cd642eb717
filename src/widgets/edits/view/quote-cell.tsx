// A quote as a cell. Its output is a figure of the lesson, so the effect of an edit is in view.

import { useMemo, useRef, useState } from 'preact/hooks';
import { createStore, figureStore } from '../../kit/figure-store.ts';
import { isOutdated } from '../../notebook/storage/documents.ts';
import { isRunKey, tabPastEditor } from '../../notebook/view/cell-keys.ts';
import { Code, UpdateOffer } from '../../notebook/view/code.tsx';
import { Action } from '../../notebook/view/controls.tsx';
import type { Edit } from '../compile.ts';
import type { Edits } from '../edits.ts';
import { replaceState } from '../mirror.ts';
import type { Fault, Quote } from '../protocol.ts';
import { EditedFigure, FaultWords, figureElement, figureName } from './edited-figure.tsx';

/** The rest of the file, as a cell that the editor can take completions from. */
function surroundings(source: string, { opens, closes }: Quote): string {
  const lines = source.split('\n');
  // The lines round a part of a function or a class mean nothing without it.
  const isTopLevel = lines[opens - 1].startsWith('//');
  return (isTopLevel ? lines.toSpliced(opens, closes - opens) : lines)
    .join('\n')
    .replace(/'(?:\.\.\/)+(\w+)\/index\.ts'/g, "'halfspace/$1'");
}

/** It starts as the lesson's figure stands, and then goes its own way, so no clock runs twice. */
function copyOfStore(figure: string | undefined) {
  if (!figure) return createStore({});
  const store = createStore(JSON.parse(figureElement(figure).dataset.state!));
  replaceState(store, figureStore(figure).get());
  return store;
}

function statusOf(text: string, original: string, running: string | undefined): string {
  if (running !== undefined) return running === text ? '' : 'Changed since it was run';
  return text === original ? 'Change something, and run it' : 'Your edit is not running';
}

interface Props {
  edits: Edits;
  quote: Quote;
  /** The reader pressed Edit. Otherwise it is open because it holds their work. */
  isAsked: boolean;
  onClose(): void;
}

export function QuoteCell({ edits, quote, isAsked, onClose }: Props) {
  const { name, figures } = quote;
  const [text, running] = [edits.text(quote), edits.running(quote)];
  const frame = useRef<HTMLDivElement>(null);
  const [focus, setFocus] = useState(isAsked ? {} : undefined);
  const [runs, setRuns] = useState(Number(isAsked));
  const [figure, setFigure] = useState(quote.shown);
  const [refusal, setRefusal] = useState<{ fault: Fault; text: string }>();
  const [outcome, setOutcome] = useState<{ fault?: Fault }>();
  const [log, setLog] = useState<string[]>([]);
  const store = useMemo(() => copyOfStore(figure), [figure]);

  function run(): void {
    const fault = edits.run(quote);
    setRefusal(fault && { fault, text: edits.text(quote) });
    if (fault) return;
    setRuns(runs + 1);
    setOutcome(outcome && {});
  }
  const toFrame = () => frame.current!.focus({ preventScroll: true });
  function reset(): void {
    toFrame();
    edits.reset(quote);
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (tabPastEditor(event) || (event.target as Element).closest('button, a, select')) return;
    if (isRunKey(event)) run();
    else if (event.key === 'Enter' && event.target === frame.current) setFocus({});
    else return;
    event.preventDefault();
  }

  const refused = refusal?.text === text ? refusal.fault : undefined;
  const { place } = refused ?? (running === text ? outcome?.fault : undefined) ?? {};
  const own: Edit = [quote, running ?? quote.text];
  const others = edits.reaching(figure).filter(([each]) => each !== quote);
  const isYours = text !== quote.text || running !== undefined;
  // Until the figure has come, the page keeps room for it.
  const room = runs > 0 && !outcome && figure ? figureElement(figure).offsetHeight : undefined;

  return (
    <div
      class="nb-cell"
      role="group"
      aria-label={`${name}, as a cell`}
      tabindex={-1}
      ref={frame}
      onKeyDown={onKeyDown}
    >
      <Code
        kind="code"
        {...{ text, focus }}
        label={`${name}, source`}
        html={text === quote.text ? quote.html : undefined}
        faultLine={place?.quote === name ? place.line : undefined}
        onChange={(typed) => edits.edit(quote, typed)}
        onEscape={toFrame}
        neighbours={() => [surroundings(edits.lesson.sources[quote.file], quote)]}
      />
      <div class="nb-bar nb-controls">
        <Action icon="run" keys="Shift+Enter" onClick={run}>
          Run
        </Action>
        {runs > 0 && figures.length > 1 && (
          <select
            class="button"
            aria-label={`The figure under ${name}`}
            value={figure}
            onChange={({ currentTarget }) => setFigure(currentTarget.value)}
          >
            {figures.map((id) => (
              <option value={id}>Figure: {figureName(id)}</option>
            ))}
          </select>
        )}
        <span key="status" class="nb-status" role="status">
          {statusOf(text, quote.text, running)}
        </span>
        {isYours ? (
          <Action once icon="reset" label={`Reset ${name}`} onClick={reset}>
            Reset
          </Action>
        ) : (
          <Action once icon="cross" label={`Close ${name}`} onClick={onClose}>
            Close
          </Action>
        )}
      </div>
      {isOutdated(edits.saved(quote), quote.text) && (
        <UpdateOffer
          original={quote.text}
          html={quote.html}
          onTake={reset}
          onKeep={() => edits.keepEdit(quote)}
        />
      )}
      {refused && <FaultWords fault={refused} within={name} />}
      {runs > 0 && (
        <div key="output" class="edit-output" style={{ minHeight: room && `${room}px` }}>
          <EditedFigure
            {...{ edits, figure, store, runs }}
            applied={[...others, own]}
            within={name}
            onSettled={(fault) => setOutcome({ fault })}
            onLog={setLog}
            onBack={toFrame}
          />
          {log.length > 0 && <pre class="nb-log">{log.join('\n')}</pre>}
          {!figure && (
            <p class="nb-note">
              No figure on this page runs these lines. End them with an expression to see its value.
            </p>
          )}
        </div>
      )}
    </div>
  );
}
