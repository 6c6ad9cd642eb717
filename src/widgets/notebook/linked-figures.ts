import { loadFigure } from '../kit/catalogue.ts';
import { admitState } from '../kit/tools/link-state.ts';
import type { Notebook } from './storage/documents.ts';

/**
 * Holds the states in a notebook's link to the rules of a figure's own link.
 *
 * @returns Those that pass, and the ids of the others, whose figures will start as usual.
 */
export async function admitFigures(states: NonNullable<Notebook['figures']>) {
  const figures: typeof states = {};
  const refused: string[] = [];
  for (const [id, state] of Object.entries(states)) {
    try {
      figures[id] = admitState(await loadFigure(id), state);
    } catch {
      refused.push(id.slice(0, 60));
    }
  }
  return { figures, refused };
}
