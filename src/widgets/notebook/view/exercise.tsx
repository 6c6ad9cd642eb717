import { useRef, useState } from 'preact/hooks';
import type { Workbench } from '../exercise/workbench.ts';
import { isOutdated } from '../storage/records.ts';
import { isRunKey, tabPastEditor } from './cell-keys.ts';
import { Code, Listing, UpdateOffer } from './code.tsx';
import { Action, Icon, Words } from './controls.tsx';
import { useChanges } from './hooks.ts';

function Verdict({ bench: { outcome, shown, checking } }: { bench: Workbench }) {
  const passed = outcome?.status === 'passed';
  const detail = shown?.fault?.message;
  return (
    <div class="nb-verdict" data-verdict={outcome?.status} aria-busy={checking}>
      <p class="nb-headline" role="status">
        {outcome && (
          <>
            <Icon name={passed ? 'tick' : 'cross'} />
            <span>
              <b>{passed ? 'Solved. ' : outcome.status === 'failed' && 'Not yet. '}</b>
              <Words text={outcome.message} />
            </span>
          </>
        )}
      </p>
      {shown && (
        <>
          <dl class="nb-case" aria-label="The case in the figure">
            {shown.rows.map(([label, text]) => (
              <div class={label === 'Yours' ? (shown.fault ? 'nb-wrong' : 'nb-right') : undefined}>
                <dt>{label}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
          {shown.log.length > 0 && <pre class="nb-log">{shown.log.join('\n')}</pre>}
          <p class="nb-note">
            {detail && detail !== outcome?.message && <Words text={`${detail} `} />}
            The figure shows this case
            {outcome?.status === 'stopped' ? '.' : ', and runs your code as you change it.'}
          </p>
        </>
      )}
    </div>
  );
}

export function ExerciseView({ bench }: { bench: Workbench }) {
  useChanges(bench);
  const { brief, text, saved, outcome, checking } = bench;
  const [hints, setHints] = useState(0);
  const [showsSolution, setShowsSolution] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const [focus, setFocus] = useState<object>();
  function onKeyDown(event: KeyboardEvent): void {
    if (tabPastEditor(event) || (event.target as Element).closest('button')) return;
    if (isRunKey(event)) bench.check();
    else if (event.key === 'Enter' && event.target === frame.current) setFocus({});
    else return;
    event.preventDefault();
  }
  const isFresh = outcome?.source === text;
  const status = outcome ? !isFresh && 'Changed since the check' : saved.solved && 'Solved before';
  const label = `Your answer to “${brief.title}”`;

  return (
    <div
      class="nb-cell"
      role="group"
      aria-label={label}
      tabindex={-1}
      ref={frame}
      onKeyDown={onKeyDown}
    >
      <div class={showsSolution ? 'nb-pair' : undefined}>
        <div>
          {showsSolution && <p class="nb-pane-title">Yours</p>}
          <Code
            key="attempt"
            kind="code"
            {...{ text, focus }}
            label={`${label}, source`}
            html={text === brief.starter ? brief.starterHtml : undefined}
            faultLine={isFresh && !checking ? outcome.line : undefined}
            onChange={(typed) => bench.edit(typed)}
            onEscape={() => frame.current!.focus()}
            neighbours={() => []}
          />
        </div>
        {showsSolution && (
          <div data-solution>
            <p class="nb-pane-title">A solution</p>
            <div class="code code-code">
              <Listing html={brief.solutionHtml} label="A solution" />
            </div>
          </div>
        )}
      </div>
      <div class="nb-bar nb-controls nb-exercise-bar" data-pagefind-ignore>
        <Action look="primary" keys="Shift+Enter" onClick={() => bench.check()}>
          Check
        </Action>
        {checking && (
          <Action icon="stop" onClick={() => bench.stop()}>
            Stop
          </Action>
        )}
        <span class="nb-status">{checking ? 'Checking…' : status}</span>
        {text !== brief.starter && (
          <Action icon="reset" label="Reset to the starter" onClick={() => bench.reset()}>
            Reset
          </Action>
        )}
        <Action disabled={hints === brief.hints.length} onClick={() => setHints(hints + 1)}>
          {hints > 0 ? 'Another hint' : 'Hint'}
        </Action>
        <Action expanded={showsSolution} onClick={() => setShowsSolution(!showsSolution)}>
          Solution
        </Action>
      </div>
      {isOutdated(saved, brief.starter) && (
        <UpdateOffer
          original={brief.starter}
          html={brief.starterHtml}
          onTake={() => bench.reset()}
          onKeep={() => bench.keepEdit()}
        />
      )}
      <div key="hints" class="nb-hints" aria-live="polite">
        {brief.hints.slice(0, hints).map((hint, at) => (
          <p>
            <b>
              Hint {at + 1} of {brief.hints.length}.
            </b>{' '}
            <Words text={hint} />
          </p>
        ))}
      </div>
      <Verdict key="verdict" bench={bench} />
    </div>
  );
}
