import { HalfspaceError } from 'halfspace/math';
import { newId, type Notebook, type SavedCell } from '../storage/documents.ts';
import { isObject } from '../storage/validate.ts';
import { fields, multiline } from './fields.ts';
import { OUTPUT_LIMITS, readOutputs } from './outputs.ts';
import { NOTES_VERSION, ownOrder, ownText } from './round-trip.ts';

/** Marks the cells that an export adds for Jupyter's sake, which an import drops again. */
export const SETUP_TAG = 'halfspace-setup';

const MAX_CELLS = 1000;

function requireOurLanguage(metadata: Record<string, unknown>): void {
  const kernel = fields(metadata.kernelspec);
  const named = [kernel.language, fields(metadata.language_info).name, kernel.name];
  const language = named.find((name) => typeof name === 'string' && name !== '') as string;
  if (!language || /typescript|javascript|deno|tslab|node|^[jt]s$/i.test(language)) return;
  const name = /python/i.test(language) ? 'Python' : language;
  const reason = `It is a notebook in ${name}, and cells here run TypeScript or JavaScript.`;
  throw new HalfspaceError('unsupported', reason);
}

/** Puts pictures that were pasted into a Markdown cell into its text. */
function withAttachments(source: string, attachments: unknown): string {
  return source.replace(/attachment:([^)\s"']+)/g, (link, name: string) => {
    const known = Object.entries(fields(attachments));
    const [, bundle] = known.find(([key]) => [key, encodeURI(key)].includes(name)) ?? [];
    const [type, data] = Object.entries(fields(bundle))[0] ?? [];
    return type ? `data:${type};base64,${multiline(data)?.replace(/\s/g, '')}` : link;
  });
}

type FileCell = Record<string, unknown> & { id?: unknown; source: string };

function checkedCell(value: unknown, index: number): FileCell {
  const cell = fields(value);
  const source = multiline(cell.source);
  if (typeof cell.cell_type === 'string' && source !== undefined) return { ...cell, source };
  throw new HalfspaceError('corrupt', `It is damaged: cell ${index + 1} has no type or no text.`);
}

function readCell(cell: FileCell, hasNotes: boolean, room: { left: number }): SavedCell[] {
  const source = ownText(cell.source, hasNotes && fields(cell.metadata).halfspace);
  if ([fields(cell.metadata).tags].flat().includes(SETUP_TAG)) return [];
  if (cell.cell_type === 'markdown') {
    return [{ id: newId(), kind: 'markdown', source: withAttachments(source, cell.attachments) }];
  }
  // A later nbformat may add types of cell, and their text is still worth keeping.
  if (cell.cell_type !== 'code') return [{ id: newId(), kind: 'raw', source }];
  const outputs = readOutputs(cell.outputs, room);
  return [{ id: newId(), kind: 'code', source, ...(outputs.length > 0 && { outputs }) }];
}

/** The cells of a parsed nbformat 4 notebook, with their outputs. */
export function readIpynb(json: Record<string, unknown>, fileTitle: string): Notebook {
  const { nbformat, cells } = json;
  if (typeof nbformat === 'number' && nbformat !== 4) {
    const advice = `It is in notebook format ${nbformat}, not 4. Open it in Jupyter and save it again.`;
    throw new HalfspaceError('unsupported', advice);
  }
  if (!Array.isArray(cells)) {
    throw new HalfspaceError('wrong-format', 'It is JSON, but not a notebook: it has no cells.');
  }
  if (cells.length > MAX_CELLS) {
    const reason = `It has ${cells.length} cells, and a notebook may have at most ${MAX_CELLS}.`;
    throw new HalfspaceError('limit-exceeded', reason);
  }
  const metadata = fields(json.metadata);
  requireOurLanguage(metadata);
  const { figures, sliders, version, order } = fields(metadata.halfspace);
  const hasNotes = version === NOTES_VERSION;
  const ordered = ownOrder(cells.map(checkedCell), hasNotes && order);
  const room = { left: OUTPUT_LIMITS.notebook };
  const only = (record: unknown, test: (value: unknown) => boolean) =>
    Object.fromEntries(Object.entries(fields(record)).filter(([, value]) => test(value))) as never;
  return {
    title: typeof metadata.title === 'string' && metadata.title ? metadata.title : fileTitle,
    figures: only(figures, isObject),
    sliders: only(sliders, Number.isFinite),
    cells: ordered.flatMap((cell) => readCell(cell, hasNotes, room)),
  };
}
