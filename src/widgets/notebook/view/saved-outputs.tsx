// The outputs that a cell had in the file that it came from. Anyone may have written them.

import { useMemo } from 'preact/hooks';
import {
  PICTURE_TYPES,
  readOutputs,
  SVG,
  svgAddress,
  type JupyterOutput,
} from '../ipynb/outputs.ts';
import type { Output } from '../output/output.ts';
import type { Session } from '../session.ts';
import { OutputView, Prose } from './outputs.tsx';

interface Owner {
  cell: string;
  session: Session;
}

/** As a picture, an SVG runs no script, fetches nothing and cannot restyle the page. */
function pictureAddress(type: string, content: string): string {
  if (type !== SVG) return `data:${type};base64,${content}`;
  const named = content.replace(/<svg(?=[\s>])[^<>]*/, (tag) =>
    tag.includes('xmlns=') ? tag : `<svg xmlns="http://www.w3.org/2000/svg"${tag.slice(4)}`,
  );
  return svgAddress(named);
}

function draw(saved: JupyterOutput, owner: Owner) {
  const view = (output: Output) => <OutputView output={output} {...owner} />;
  const log = (text: string, level: 'log' | 'warn' = 'log') =>
    view({ kind: 'log', level, text: text.replace(/\n$/, '') });
  if (saved.output_type === 'stream')
    return log(saved.text, saved.name === 'stderr' ? 'warn' : 'log');
  if (saved.output_type === 'error') {
    return view({ kind: 'error', error: { name: saved.ename, message: saved.evalue } });
  }
  const { 'text/html': html, 'text/markdown': markdown, 'text/plain': text = '' } = saved.data;
  const type = PICTURE_TYPES.find((each) => saved.data[each]);
  if (type) {
    return (
      <img
        class="nb-saved-picture"
        src={pictureAddress(type, saved.data[type])}
        alt={text.slice(0, 200) || 'A saved picture'}
        width={saved.metadata[type]?.width}
      />
    );
  }
  if (!html) return markdown ? <Prose source={markdown} /> : log(text);
  if (!/<table\b/i.test(html)) return view({ kind: 'markup', html });
  return (
    <div class="nb-table" tabindex={0} role="group" aria-label="A saved table">
      {view({ kind: 'markup', html })}
    </div>
  );
}

export function SavedOutputs({ outputs, ...owner }: Owner & { outputs: unknown }) {
  return useMemo(() => <>{readOutputs(outputs).map((each) => draw(each, owner))}</>, [outputs]);
}
