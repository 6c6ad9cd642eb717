// The part of nbformat 4's outputs that is kept here: text, errors, markup and pictures.

import { fields, multiline } from './fields.ts';

export type JupyterOutput =
  | { output_type: 'stream'; name: 'stdout' | 'stderr'; text: string }
  | { output_type: 'error'; ename: string; evalue: string; traceback: string[] }
  | {
      output_type: 'display_data';
      /** One thing in several forms, by media type. Pictures other than SVG are in base 64. */
      data: Record<string, string>;
      /** The width of a picture in CSS pixels, by its media type. */
      metadata: Record<string, { width: number }>;
    };

export const SVG = 'image/svg+xml';
export const PICTURE_TYPES = [SVG, 'image/png', 'image/jpeg', 'image/gif', 'image/webp'];

/** Sizes are in characters. A notebook's are well under the limit on a file, so an export opens. */
export const OUTPUT_LIMITS = { count: 200, cell: 4_000_000, notebook: 12_000_000 };

export const displayData = (data: Record<string, string>, metadata = {}): JupyterOutput => ({
  output_type: 'display_data',
  data,
  metadata,
});

/** Half of a surrogate pair cannot be put in an address. */
export const svgAddress = (svg: string) =>
  `data:${SVG},${encodeURIComponent(svg.replace(/\p{Surrogate}/gu, '\uFFFD'))}`;

const note = (text: string) => displayData({ 'text/plain': `[${text}]` });

/** Without the codes that colour a terminal's text. */
// oxlint-disable-next-line no-control-regex
const plain = (value: unknown) => multiline(value)?.replace(/\x1b\[[\d;?]*[a-zA-Z]/g, '') ?? '';

function readBundle(bundle: Record<string, unknown>, sizes: Record<string, unknown>) {
  const data: Record<string, string> = {};
  const metadata: Record<string, { width: number }> = {};
  for (const type of PICTURE_TYPES) {
    const text = multiline(bundle[type]) ?? '';
    const content = type === SVG ? text : text.replace(/\s/g, '');
    if (!content || (type !== SVG && /[^A-Za-z\d+/=]/.test(content))) continue;
    data[type] = content;
    const { width } = fields(sizes[type]);
    if (typeof width === 'number' && width > 0 && width < 10_000) metadata[type] = { width };
  }
  const texts = {
    'text/html': multiline(bundle['text/html']),
    'text/markdown': multiline(bundle['text/markdown'] ?? bundle['text/latex']),
    'text/plain': plain(bundle['text/plain']),
  };
  for (const [type, text] of Object.entries(texts)) if (text) data[type] = text;
  if (Object.keys(data).length > 0) return displayData(data, metadata);
  const other = Object.keys(bundle).find((type) => !Object.hasOwn(texts, type));
  return other ? note(`An output of the type ${other.slice(0, 100)} cannot be shown.`) : undefined;
}

function readOutput(output: Record<string, unknown>): JupyterOutput | undefined {
  switch (output.output_type) {
    case 'stream': {
      const text = plain(output.text);
      const name = output.name === 'stderr' ? 'stderr' : 'stdout';
      return text ? { output_type: 'stream', name, text } : undefined;
    }
    case 'error':
      return {
        output_type: 'error',
        ename: plain(output.ename) || 'Error',
        evalue: plain(output.evalue),
        traceback: Array.isArray(output.traceback) ? output.traceback.map(plain) : [],
      };
    case 'display_data':
    case 'execute_result':
      return readBundle(fields(output.data), fields(output.metadata));
    default:
      return undefined;
  }
}

/**
 * One cell's outputs, from a file or from storage. What is damaged is left out, and what is past a
 * limit gives way to a note that says so.
 *
 * @param room - What is left of the notebook's limit, which this draws on.
 */
export function readOutputs(value: unknown, room = { left: OUTPUT_LIMITS.notebook }) {
  const outputs: JupyterOutput[] = [];
  let cellRoom = OUTPUT_LIMITS.cell;
  for (const item of Array.isArray(value) ? value : []) {
    const output = readOutput(fields(item));
    if (!output) continue;
    const size = JSON.stringify(output).length;
    const last = outputs.at(-1);
    const continues =
      last?.output_type === 'stream' &&
      output.output_type === 'stream' &&
      last.name === output.name;
    const limit =
      (size > cellRoom && `${OUTPUT_LIMITS.cell / 1e6} MB for a cell`) ||
      (size > room.left && `${OUTPUT_LIMITS.notebook / 1e6} MB for a notebook`) ||
      (!continues && outputs.length === OUTPUT_LIMITS.count && `${outputs.length} for a cell`);
    if (limit) return [...outputs, note(`More outputs were left out. The limit is ${limit}.`)];
    cellRoom -= size;
    room.left -= size;
    if (continues) last.text += output.text;
    else outputs.push(output);
  }
  return outputs;
}
