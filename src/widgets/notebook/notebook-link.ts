// A notebook in the fragment of a link, which no server sees.

import { HalfspaceError } from 'halfspace/math';
import { damaged, pack, unpack } from '../links/packed.ts';
import { newId, NOTEBOOKS, type Notebook } from './storage/documents.ts';
import { isObject, isReadable } from './storage/validate.ts';

export const LINK_START = '#notebook=';

const MOST_CELLS = 1000;

function requireCells({ length }: unknown[]): void {
  if (length <= MOST_CELLS) return;
  const reason = `It has ${length} cells, and a link may carry at most ${MOST_CELLS}.`;
  throw new HalfspaceError('limit-exceeded', reason);
}

/**
 * The fragment, with its "#". Outputs and files stay behind.
 *
 * @throws A `HalfspaceError` if the notebook is too long.
 */
export async function writeNotebookLink({ title, cells, figures, sliders }: Notebook) {
  requireCells(cells);
  const texts = cells.map(({ kind = 'code', source = '' }) => [kind, source]);
  return LINK_START + (await pack({ title, cells: texts, figures, sliders }));
}

/** @throws A `HalfspaceError` whose message says what is wrong with "it", the link. */
export async function readNotebookLink(fragment: string): Promise<Notebook> {
  const value = await unpack(fragment.slice(LINK_START.length));
  if (!isObject(value) || !Array.isArray(value.cells)) throw damaged();
  requireCells(value.cells);
  const { title, figures, sliders } = value;
  const cells = value.cells.map((cell: unknown) => {
    const [kind, source]: unknown[] = Array.isArray(cell) ? cell : [];
    return { id: newId(), kind, source };
  });
  const notebook: object = { title, cells, figures, sliders };
  if (!isReadable(NOTEBOOKS, notebook)) throw damaged();
  return notebook as Notebook;
}
