import type { FigureState } from './figure-store.ts';
import type { FigureDefinition } from './figure.ts';

const files = import.meta.glob<FigureDefinition<FigureState>>(
  ['../*/*.tsx', '!../{kit,notebook,walk}/**'],
  { import: 'default' },
);

/** Loads the figure `chapter/name` from src/widgets/chapter/name.tsx. */
export async function loadFigure(id: string): Promise<FigureDefinition<FigureState>> {
  const definition = await files[`../${id}.tsx`]?.();
  if (!definition) throw new Error(`src/widgets/${id}.tsx does not export a figure.`);
  return definition;
}
