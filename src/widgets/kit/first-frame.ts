import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { loadFigure } from './catalogue.ts';
import { createStore } from './figure-store.ts';
import { Frame } from './frame.tsx';

/** A figure at rest, as HTML. It holds the figure's place, and needs no script to be seen. */
export async function firstFrame(id: string) {
  const definition = await loadFigure(id);
  const html = renderToString(h(Frame, { definition, store: createStore(definition.state) }));
  return { html, description: definition.description, state: JSON.stringify(definition.state) };
}
