// Finds every figure in the built site, and compares it at rest and after it has been played with.

import { globSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { builtPages, dragBy, readyFigure } from '../support/pages.ts';
import { svgOf } from './capture.ts';
import { expectBaseline } from './compare.ts';
import { test } from './still.ts';

const pages = builtPages().filter(({ figures }) => figures.length > 0);
const shown = pages.flatMap(({ figures }) => figures);

/** Uses everything that the figure offers, once. */
async function playWith(page, figure) {
  const [first, ...others] = await figure.locator('.handle').all();
  if (first) await dragBy(page, first, [-37, 23]);
  for (const handle of others) await handle.press('Shift+ArrowRight');
  for (const stage of await figure.locator('.stage-3d').all()) await stage.press('ArrowLeft');
  for (const choice of await figure.locator('.choice').all()) {
    await choice.locator('[aria-pressed=false]').last().press('Enter');
  }
  for (const toggle of await figure.getByRole('checkbox').all()) await toggle.press('Space');
  for (const slider of await figure.getByRole('slider').all()) {
    const atEnd = await slider.evaluate((input) => input.value === input.max);
    await slider.press(atEnd ? 'PageDown' : 'PageUp');
  }
  for (const button of await figure
    .locator('button.control, button[aria-label=Play]')
    .elementHandles()) {
    await button.press('Enter');
  }
  // Frames fall 16 ms apart, at a phase that varies. A round second would hold 62 of them or 63.
  await page.clock.runFor(63 * 16);
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement.blur());
}

for (const { path, figures } of pages) {
  test(`the figures of /${path} match their baselines`, async ({ page }) => {
    await page.goto(path);
    for (const id of figures) {
      const figure = await readyFigure(page, id);
      const atRest = await figure.evaluate(svgOf);
      await expectBaseline(figure, id, 'rest');

      await playWith(page, figure);
      expect.soft(await figure.evaluate(svgOf), `${id} answers to the reader`).not.toBe(atRest);
      await expectBaseline(figure, id, 'played');

      await figure.locator('.figure-reset').press('Enter');
      await page.mouse.move(0, 0);
      expect.soft(await figure.evaluate(svgOf), `${id} resets`).toBe(atRest);
    }
  });
}

test('every figure is shown once, by the lesson in whose folder it lies', () => {
  const folder = 'src/widgets/figures';
  const written = globSync('**/*.tsx', { cwd: folder })
    .filter((file) => /^export default figure\b/m.test(readFileSync(`${folder}/${file}`, 'utf8')))
    .map((file) => file.replaceAll('\\', '/').replace('.tsx', ''));
  const placed = pages.flatMap(({ path, figures }) => figures.map((id) => path + id.split('/')[1]));
  expect(placed.toSorted()).toEqual(written.toSorted());
});

test('no baseline has outlived its figure', () => {
  const baselines = globSync('*/*.{svg,png}', {
    cwd: 'tests/visual/baselines',
    exclude: ['pages/*'],
  });
  expect(
    baselines.filter((file) => !shown.includes(file.replaceAll('\\', '/').split('.')[0])),
  ).toEqual([]);
});
