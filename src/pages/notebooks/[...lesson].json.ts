// Each lesson's prose as Markdown, which the page fetches to make its .ipynb.

import type { APIRoute } from 'astro';
import { getCollection } from 'astro:content';
import { chapterOf } from '~/site/chapters.ts';
import { lessonParts } from '~/widgets/notebook/build/lesson-parts.ts';
import type { Exercise } from '~/widgets/notebook/exercise/define.ts';

const files = import.meta.glob<Exercise>('./**/*.exercise.ts', {
  base: '../../content/docs',
  import: 'default',
  eager: true,
});
const exercises = new Map(
  Object.entries(files).map(([path, exercise]) => [
    path.slice(2, -'.exercise.ts'.length),
    exercise,
  ]),
);

export async function getStaticPaths() {
  const lessons = await getCollection('docs', ({ id }) => chapterOf(id));
  return lessons.map(({ id, body }) => ({ params: { lesson: id }, props: { body } }));
}

export const GET: APIRoute = ({ params, props }) =>
  Response.json(lessonParts(params.lesson!, props.body, exercises));
