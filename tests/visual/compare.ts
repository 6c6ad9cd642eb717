import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { looksOf, pixelsOf } from './capture.ts';
import { BASELINES } from './catalogue.ts';

/** Software rendering repeats exactly on one processor; a few edge pixels may differ on another. */
export const PIXEL_TOLERANCE = { threshold: 0.02, maxDiffPixels: 20 };

export const baselineName = (id, suffix) => `${id}.${suffix}`.split('/');

export const canvasPicture = async (canvas, shift) =>
  Buffer.from(await canvas.evaluate(pixelsOf, shift), 'base64');

/** Compares a figure's canvases with their baselines. A mismatch lets the test go on. */
export async function expectPixels(figure, id, moment) {
  for (const [index, canvas] of (await figure.locator('canvas').all()).entries()) {
    expect
      .soft(await canvasPicture(canvas, 0))
      .toMatchSnapshot(baselineName(id, `${moment}.${index}.png`), PIXEL_TOLERANCE);
  }
}

/** How a lesson's style sheets show the baselines of its figures, each in the figure's own place. */
export async function looksOfBaselines(page, figures) {
  const markups = figures.flatMap((id) =>
    ['rest', 'played'].map((moment) => ({
      id,
      moment,
      html: readFileSync(`${BASELINES}/${id}.${moment}.html`, 'utf8'),
    })),
  );
  const measure = await page.evaluateHandle(`(${looksOf})`);
  return page.evaluate(
    ([all, looksOfFigure]) => {
      const [lines, looks] = [[], []];
      for (const { id, moment, html } of all) {
        const live = document.querySelector(`[data-figure="${id}"]`);
        const copy = live.cloneNode();
        copy.removeAttribute('data-figure');
        copy.append(
          new DOMParser().parseFromString(html, 'text/html').querySelector('.figure-body'),
        );
        live.replaceWith(copy);
        const found = looksOfFigure(copy);
        copy.replaceWith(live);
        lines.push(`${id}.${moment}: ${found.places.join('; ')}`);
        looks.push(...found.looks);
      }
      return [...lines, '', ...[...new Set(looks)].sort(), ''].join('\n');
    },
    [markups, measure],
  );
}

export const looksName = (path) => `looks/${path.slice(0, -1)}.txt`.split('/');
