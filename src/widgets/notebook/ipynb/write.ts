import type { CellKind } from '../storage/documents.ts';
import { topToBottom } from './order.ts';
import { OUTPUT_LIMITS, readOutputs } from './outputs.ts';
import { SETUP_TAG } from './read.ts';
import { allowRedeclaration } from './redeclare.ts';
import { cellId, NOTES_VERSION } from './round-trip.ts';
import { INSTRUCTIONS, setupCode, type PageState } from './setup.ts';

export interface ExportedCell {
  kind: CellKind;
  source: string;
  /** As nbformat 4 has them. */
  outputs?: unknown;
  count?: number;
}

const lines = (text: string) => (text ? text.split(/(?<=\n)/) : []);
const codeOf = ({ kind, source }: ExportedCell) => (kind === 'code' ? source : '');

/** The cells in an order and with texts that Deno can run, each with a note of any change. */
function runnable(cells: ExportedCell[], order: number[]) {
  const ordered = order.map((at) => cells[at]);
  return allowRedeclaration(ordered.map(codeOf)).map((code, at) => {
    const cell = ordered[at];
    if (code === codeOf(cell)) return { ...cell, metadata: {} };
    const halfspace = { own: lines(cell.source), written: lines(code) };
    return { ...cell, source: code, metadata: { halfspace } };
  });
}

function jupyterCell(
  cell: ExportedCell & { metadata: object },
  id: string,
  room: { left: number },
) {
  const { kind, source, metadata, count = null, outputs } = cell;
  return {
    cell_type: kind,
    id,
    metadata,
    source: lines(source),
    ...(kind === 'code' && { execution_count: count, outputs: readOutputs(outputs, room) }),
  };
}

/** The text of an nbformat 4.5 notebook for Deno's kernel, whose cells run from top to bottom. */
export function writeIpynb(title: string, cells: ExportedCell[], page: PageState): string {
  const usesPlot = cells.some(({ source }) => source.includes('@observablehq/plot'));
  const setup: ExportedCell[] = [
    { kind: 'markdown', source: `# ${title}\n\n${INSTRUCTIONS}` },
    { kind: 'code', source: setupCode(page, usesPlot) },
  ];
  const order = topToBottom(cells.map(codeOf));
  const written = [
    ...setup.map((cell) => ({ ...cell, metadata: { tags: [SETUP_TAG] } })),
    ...runnable(cells, order),
  ];
  const isMoved = order.some((from, at) => from !== at);
  const ids = cells.map((_, at) => cellId(setup.length + order.indexOf(at)));
  const room = { left: OUTPUT_LIMITS.notebook };
  const notebook = {
    cells: written.map((cell, place) => jupyterCell(cell, cellId(place), room)),
    metadata: {
      title,
      kernelspec: { name: 'deno', display_name: 'Deno', language: 'typescript' },
      language_info: {
        name: 'typescript',
        file_extension: '.ts',
        mimetype: 'text/x.typescript',
        codemirror_mode: 'typescript',
        pygments_lexer: 'typescript',
      },
      halfspace: {
        version: NOTES_VERSION,
        figures: page.figures,
        sliders: page.sliders,
        order: isMoved ? ids : undefined,
      },
    },
    nbformat: 4,
    nbformat_minor: 5,
  };
  return `${JSON.stringify(notebook, null, 1)}\n`;
}
