// An export changes some texts and the order for Jupyter's sake, and notes the reader's own in the
// file's metadata. A note counts only while that part of the file is as it was written, so whatever
// is changed in Jupyter wins.

import { interleave } from '../storage/merge.ts';
import { fields, multiline } from './fields.ts';

/** Of the notes. Those of a later version are passed over, and the file opens as it stands. */
export const NOTES_VERSION = 1;

/** The id of the cell that is written at a place in the file. */
export const cellId = (place: number) => `cell-${place}`;

const placeOf = (id: unknown) =>
  typeof id === 'string' && /^cell-\d+$/.test(id) ? Number(id.slice('cell-'.length)) : undefined;

/** The reader's text, if the cell still has the one that was written in its place. */
export function ownText(source: string, note: unknown): string {
  const { own, written } = fields(note);
  return multiline(written) === source ? (multiline(own) ?? source) : source;
}

/**
 * Puts back the cells that were moved up, unless any have changed places since.
 *
 * @param order - The ids of the written cells, in the reader's order.
 */
export function ownOrder<Cell extends { id?: unknown }>(cells: Cell[], order: unknown): Cell[] {
  const listed = new Set(Array.isArray(order) ? order : []);
  const known = cells.filter(({ id }) => listed.has(id) && placeOf(id) !== undefined);
  const places = known.map(({ id }) => placeOf(id)!);
  if (places.some((place, at) => at > 0 && place <= places[at - 1])) return cells;

  const byId = new Map(known.map((cell) => [cell.id, cell]));
  const own = [...listed].flatMap((id) => byId.get(id) ?? []);
  const movedUp = new Set<Cell>();
  let furthest = -1;
  for (const cell of own) {
    if (placeOf(cell.id)! < furthest) movedUp.add(cell);
    furthest = Math.max(furthest, placeOf(cell.id)!);
  }
  const keys = (some: Cell[]) => some.map((cell) => String(cells.indexOf(cell)));
  const staying = cells.filter((cell) => !movedUp.has(cell));
  return interleave(keys(staying), keys(own)).map((key) => cells[Number(key)]);
}
