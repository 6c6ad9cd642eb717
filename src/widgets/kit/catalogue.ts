import type { FigureState } from './figure-store.ts';
import type { FigureDefinition } from './figure.ts';

const files = import.meta.glob<FigureDefinition<FigureState>>(['./*/*/*.tsx', '!./*/shared/**'], {
  base: '../figures',
  import: 'default',
});

/** An id leaves out the lesson, so that a figure can move to another and keep its links. */
const figureIdOf = (path: string) => path.replace(/^.*?([^/]+)\/[^/]+\/([^/]+)\.tsx$/, '$1/$2');

/** Loads the figure `chapter/name` from src/widgets/figures/chapter/lesson/name.tsx. */
export async function loadFigure(id: string): Promise<FigureDefinition<FigureState>> {
  const paths = Object.keys(files).filter((path) => figureIdOf(path) === id);
  if (paths.length > 1) throw new Error(`The id "${id}" fits ${paths.join(' and ')}.`);
  const definition = await files[paths[0]]?.();
  if (definition) return definition;
  throw new Error(`No file src/widgets/figures/${id.replace('/', '/*/')}.tsx exports a figure.`);
}
