import { useErrorBoundary, useLayoutEffect, useMemo } from 'preact/hooks';
import { Slider } from '../../kit/controls.tsx';
import type { ErrorReport } from '../code/errors.ts';
import type { Output } from '../output/output.ts';
import type { SolidOutput } from '../output/solid.ts';
import type { Session } from '../session.ts';
import { Action } from './controls.tsx';
import { Drawing } from './drawing.tsx';
import { useLateDrawing } from './hooks.ts';
import { Inspector, Table } from './inspector.tsx';
import { Waiting } from './waiting.tsx';

function Late({
  class: name,
  drawing,
}: {
  class: string;
  drawing: ReturnType<typeof useLateDrawing>;
}) {
  return (
    <>
      <div class={name} ref={drawing.ref} hidden={!!drawing.failure} />
      {drawing.failure && <p class="nb-error">{drawing.failure}</p>}
    </>
  );
}

function Markup({ html }: { html: string }) {
  const drawing = useLateDrawing(
    () => import('../output/sanitise.ts'),
    ({ chartMarkup }, element) => element.replaceChildren(chartMarkup(html)),
    html,
  );
  return <Late class="nb-markup" drawing={drawing} />;
}

export function Prose({ source }: { source: string }) {
  const drawing = useLateDrawing(
    () => import('../output/markdown.ts'),
    ({ renderMarkdown }, element) => element.replaceChildren(renderMarkdown(source)),
    source,
  );
  return <Late class="nb-prose" drawing={drawing} />;
}

function Solid({ output }: { output: SolidOutput }) {
  const drawing = useLateDrawing(
    () => import('../output/solid.ts'),
    ({ showSolid }, element) => showSolid(element, output),
    output,
  );
  return <Late class="nb-picture nb-solid" drawing={drawing} />;
}

function Failure({ error, session }: { error: ErrorReport; session: Session }) {
  const { name, message, line, origin } = error;
  return (
    <p class="nb-error">
      <b>
        {name}
        {line !== undefined && ` on line ${line}`}:
      </b>{' '}
      {message}
      {origin && (
        <>
          {' '}
          <Action onClick={() => session.edit(origin.cell)}>
            Thrown on line {origin.line} of another cell
          </Action>
        </>
      )}
    </p>
  );
}

interface OutputProps {
  output: Output;
  cell: string;
  session: Session;
}

function draw({ output, cell, session }: OutputProps) {
  switch (output.kind) {
    case 'log':
      return (
        <pre
          class={`nb-log nb-level-${output.level}`}
          tabindex={output.text.split('\n', 20).length > 15 ? 0 : undefined}
        >
          {output.text}
        </pre>
      );
    case 'value':
      return <Inspector value={output.value} />;
    case 'table':
      return <Table {...output} />;
    case 'markup':
      return <Markup html={output.html} />;
    case 'drawing':
      return <Drawing outlines={output.outlines} />;
    case 'shapes':
    case 'object':
      return <Solid output={output} />;
    case 'slider': {
      const { key, value, ...range } = output.slider;
      return (
        <Slider
          {...range}
          value={session.kernel.sliders.get(key) ?? value}
          format={(number) => String(Number(number.toPrecision(6)))}
          onChange={(moved) => session.moveSlider(cell, key, moved)}
        />
      );
    }
    case 'error':
      return <Failure error={output.error} session={session} />;
    case 'blocked':
      return <Waiting {...output} session={session} />;
    case 'notice':
      return <p class="nb-note">{output.text}</p>;
  }
}

const Drawn = (props: OutputProps) => draw(props);

/** One output. It is drawn again only when it changes, and if it cannot be drawn it harms no other. */
export function OutputView(props: OutputProps) {
  const { output, session } = props;
  const [failure, retry] = useErrorBoundary();
  useLayoutEffect(() => void (failure && retry()), [output]);
  const position = output.kind === 'slider' && session.kernel.sliders.get(output.slider.key);
  const drawn = useMemo(() => <Drawn {...props} />, [output, position]);
  return failure ? <p class="nb-error">This could not be shown: {String(failure)}</p> : drawn;
}
