import { signal } from '@preact/signals-core';

/** The name that the pointer rests on. 3D parts follow this; SVG and prose follow by CSS. */
export const highlight = signal<string>();

/** Pointing at anything with a `data-name` lights all that shares the name, in prose and drawing. */
export function linkHighlights(): void {
  const rule = document.head.appendChild(document.createElement('style'));
  highlight.subscribe((name) => {
    rule.textContent = name ? `[data-name="${CSS.escape(name)}"] { --lit: 1; }` : '';
  });
  function follow({ target }: Event): void {
    const named = target instanceof Element ? target.closest('[data-name]') : null;
    highlight.value = named?.getAttribute('data-name') ?? undefined;
  }
  document.addEventListener('pointerover', follow);
  document.addEventListener('focusin', follow);
}
