// Each lesson's prose as Markdown, which the page fetches to make its .ipynb.

import type { APIRoute } from 'astro';
import { lessons } from '~/site/outline.ts';

export async function getStaticPaths() {
  return (await lessons()).map(({ id, parts }) => ({ params: { lesson: id }, props: { parts } }));
}

export const GET: APIRoute = ({ props }) => Response.json(props.parts);
