// The page at /figure/, which shows the one figure that its address names.

import { loadFigure } from '../catalogue.ts';
import { linkHighlights } from '../highlight.ts';
import { mountFigure } from '../mount.ts';
import { fill } from './fill.ts';
import { listenToTools } from './listen.ts';

/** @param list - Has a link to every figure, under a link to its lesson. */
export async function showOwnPage(figure: HTMLElement, list: HTMLElement): Promise<void> {
  const id = new URLSearchParams(location.search).get('id');
  if (!id) return;
  function refuse(reason: string): void {
    list.querySelector('[role=alert]')!.textContent = reason;
    document.documentElement.removeAttribute('data-one-figure');
  }
  const entry = list.querySelector(`[data-id="${CSS.escape(id)}"]`);
  if (!entry) return refuse(`There is no figure “${id.slice(0, 60)}”.`);
  const definition = await loadFigure(id).catch(() => undefined);
  if (!definition) return refuse(`“${id}” could not be fetched. Check your connection.`);

  const lesson = entry.closest('section')!.querySelector<HTMLAnchorElement>('h2 a')!;
  figure.id = `figure-${id.split('/')[1]}`;
  Object.assign(figure.dataset, {
    figure: id,
    state: JSON.stringify(definition.state),
    lessonPath: lesson.pathname,
  });
  figure.querySelector('.figure-description')!.textContent = definition.description;
  Object.assign(figure.querySelector('figcaption a')!, {
    href: `${lesson.pathname}#${figure.id}`,
    textContent: lesson.textContent,
  });
  document.title = `A figure from “${lesson.textContent.trim()}” | Halfspace`;
  // The figure has the whole window already, so without the screen to gain there is nothing to offer.
  if (!document.fullscreenEnabled) figure.querySelector('[data-tool=full-screen]')!.remove();

  await listenToTools();
  figure.hidden = false;
  fill(figure);
  linkHighlights();
  await mountFigure(figure);
}
