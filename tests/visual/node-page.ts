// What a DOM in Node lacks, for figures: sizes, a screen to be on, a canvas, and the site's files.

import { readFile } from 'node:fs/promises';
import { encode } from 'fast-png';
import { vi } from 'vitest';
import { loadFigure } from '~/widgets/kit/catalogue.ts';
import { mountFigure } from '~/widgets/kit/mount.ts';
import { NOMINAL_WIDTH } from '~/widgets/kit/view.ts';

/** As on a wide screen. The browser's own sizes are pinned by looks.spec.ts. */
function widthOf(element) {
  const panel = element.closest('.panels > *');
  if (!panel) return NOMINAL_WIDTH;
  const { style, children } = panel.parentElement;
  const shares = style
    .getPropertyValue('--columns')
    .match(/[\d.]+(?=fr)/g)
    .map(Number);
  const index = [...children].indexOf(panel);
  const total = shares.reduce((sum, share) => sum + share);
  return (NOMINAL_WIDTH * shares[index % shares.length]) / total;
}

function heightOf(element) {
  const { aspectRatio, maxHeight, minHeight } = element.style;
  const [across, up] = aspectRatio.split('/').map(Number);
  const height = Math.min(parseFloat(maxHeight), (widthOf(element) * up) / across);
  return height || parseFloat(minHeight) || 0;
}

export function furnishPage() {
  const hasRuleBeside = (element) => Number(element.matches('.panels > * + *, .panels > * + * *'));
  const hasRuleBelow = (element) => Number(element.matches('.figure-body > *'));
  vi.spyOn(HTMLElement.prototype, 'clientWidth', 'get').mockImplementation(function () {
    return Math.round(widthOf(this)) - hasRuleBeside(this);
  });
  vi.spyOn(HTMLElement.prototype, 'clientHeight', 'get').mockImplementation(function () {
    return Math.round(heightOf(this)) - hasRuleBelow(this);
  });
  vi.stubGlobal(
    'IntersectionObserver',
    class {
      constructor(listener) {
        this.observe = () => listener([{ isIntersecting: true }]);
      }
    },
  );
  // A canvas that a figure fills by itself keeps its pixels where a baseline can hold and show them.
  vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockImplementation(function () {
    const putImageData = ({ width, height, data }) => {
      const png = Buffer.from(encode({ width, height, data })).toString('base64');
      this.setAttribute('style', `background: url(data:image/png;base64,${png}) 0 0 / 100% 100%`);
    };
    return { putImageData };
  });
  vi.spyOn(performance, 'now').mockReturnValue(0);
  vi.stubGlobal('fetch', async (path) => new Response(await readFile(`build${path}`)));
}

/** Mounts a figure as its lesson does, and waits until it is drawn. */
export async function showFigure(id) {
  const figure = document.createElement('figure');
  Object.assign(figure.dataset, {
    figure: id,
    state: JSON.stringify((await loadFigure(id)).state),
  });
  figure.innerHTML = '<div class="figure-body"></div>';
  document.body.replaceChildren(figure);
  const ready = new Promise((resolve) => {
    new MutationObserver(resolve).observe(figure, {
      attributeFilter: ['data-ready'],
      attributes: true,
    });
  });
  await mountFigure(figure);
  await ready;
  return figure;
}
