import { tryCompile } from '../code/compile.ts';
import { linkCells, runOrder } from '../code/links.ts';
import type { CellKind } from '../storage/documents.ts';
import { SETUP_TAG } from './read.ts';
import { allowRedeclaration } from './redeclare.ts';
import { INSTRUCTIONS, setupCode, type PageState } from './setup.ts';

export interface ExportedCell {
  kind: CellKind;
  source: string;
}

/** Moves each cell that is needed from above to just before the first that needs it. */
function topToBottom(cells: ExportedCell[]): ExportedCell[] {
  const named = cells.map(({ kind, source }, index) => ({
    id: String(index),
    ...tryCompile(kind === 'code' ? source : ''),
  }));
  const ordered = runOrder(linkCells(named)).map((id) => cells[Number(id)]);
  const code = allowRedeclaration(
    ordered.map(({ kind, source }) => (kind === 'code' ? source : '')),
  );
  return ordered.map((cell, at) => (cell.kind === 'code' ? { ...cell, source: code[at] } : cell));
}

function jupyterCell({ kind, source }: ExportedCell, index: number, metadata = {}) {
  return {
    cell_type: kind,
    id: `cell-${index}`,
    metadata,
    source: source ? source.split(/(?<=\n)/) : [],
    ...(kind === 'code' && { execution_count: null, outputs: [] }),
  };
}

/** The text of an nbformat 4.5 notebook for Deno's kernel, whose cells run from top to bottom. */
export function writeIpynb(title: string, cells: ExportedCell[], page: PageState): string {
  const usesPlot = cells.some(({ source }) => source.includes('@observablehq/plot'));
  const setup: ExportedCell[] = [
    { kind: 'markdown', source: `# ${title}\n\n${INSTRUCTIONS}` },
    { kind: 'code', source: setupCode(page, usesPlot) },
  ];
  const notebook = {
    cells: [...setup, ...topToBottom(cells)].map((cell, index) =>
      jupyterCell(cell, index, index < setup.length ? { tags: [SETUP_TAG] } : {}),
    ),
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
      halfspace: { figures: page.figures, sliders: page.sliders },
    },
    nbformat: 4,
    nbformat_minor: 5,
  };
  return `${JSON.stringify(notebook, null, 1)}\n`;
}
