// Finds every lesson and exercise of the course.

import { readFileSync } from 'node:fs';
import { chapterOf } from '~/site/chapters.ts';
import { lessonParts } from '~/widgets/notebook/build/lesson-parts.ts';
import { loadFigure } from '~/widgets/kit/catalogue.ts';

const idOf = (path: string) => path.replace(/^.*\/content\/docs\/|\.exercise\.ts$|\.mdx$/g, '');

/** The ids that a lesson gives to one of its components, in order. */
const idsOf = (component, mdx) =>
  [...mdx.matchAll(new RegExp(`<${component}\\s[^>]*?id="([^"]+)"`, 'g'))].map(([, id]) => id);

const exerciseFiles = import.meta.glob('/src/content/docs/**/*.exercise.ts', {
  import: 'default',
  eager: true,
});
export const exercises = new Map(
  Object.entries(exerciseFiles).map(([path, exercise]) => [idOf(path), exercise]),
);

export const lessons = Object.keys(import.meta.glob('/src/content/docs/**/*.mdx'))
  .filter((path) => chapterOf(idOf(path)))
  .map((path) => {
    const mdx = readFileSync(`.${path}`, 'utf8');
    const id = idOf(path);
    const exerciseIds = idsOf('Exercise', mdx);
    const figureIds = [
      ...idsOf('Figure', mdx),
      ...exerciseIds.map((each) => exercises.get(each).figure.id),
    ];
    return { id, exerciseIds, figureIds, parts: lessonParts(id, mdx, exercises) };
  });

/** The first states of the figures that a lesson's cells name, as the page would hold them. */
export async function figureStates({ figureIds, parts }) {
  const named = figureIds.filter((id) =>
    parts.some((part) => part.kind === 'cell' && part.source.includes(id)),
  );
  const states = await Promise.all(named.map(async (id) => [id, (await loadFigure(id)).state]));
  return JSON.parse(JSON.stringify(Object.fromEntries(states)));
}
