// The comparison must be able to fail: small faults are planted, and each must be caught. Those in a
// figure's own drawing are planted in svg-figures.test.ts.

import { expect } from '@playwright/test';
import { openFigure } from '../support/pages.ts';
import { figurePages } from './catalogue.ts';
import {
  baselineName,
  canvasPicture,
  looksName,
  looksOfBaselines,
  PIXEL_TOLERANCE,
} from './compare.ts';
import { test } from './still.ts';

test.beforeEach(() => {
  test.skip(test.info().config.updateSnapshots !== 'none', 'Baselines are being rewritten.');
});

test('a slightly wrong colour and a 2 px shift in a style sheet are each caught', async ({
  page,
}) => {
  const { path, figures } = figurePages.find((each) => each.figures.includes('start/shadow'));
  await page.goto(path);
  expect(await looksOfBaselines(page, figures)).toMatchSnapshot(looksName(path));
  for (const content of [
    ':root { --orange: #b34d15 !important }',
    'polyline[data-name=p] { transform: translateX(2px) }',
    '.handle[data-name=p] { transform: translate(474.9px, 65.9px) }',
    '.stage { left: 2px }',
  ]) {
    const fault = await page.addStyleTag({ content });
    expect(await looksOfBaselines(page, figures), content).not.toMatchSnapshot(looksName(path));
    await fault.evaluate((style) => style.remove());
  }
});

test('a 2 px shift and a slightly wrong colour are each caught in 3D', async ({ page }) => {
  const canvas = (await openFigure(page, 'start/carve')).locator('canvas');
  const baseline = baselineName('start/carve', 'rest.0.png');
  expect(await canvasPicture(canvas, 0)).toMatchSnapshot(baseline, PIXEL_TOLERANCE);
  expect(await canvasPicture(canvas, 2)).not.toMatchSnapshot(baseline, PIXEL_TOLERANCE);

  await page.addStyleTag({ content: ':root { --orange-tint: #ef7704 !important }' });
  await page.evaluate(() => (document.documentElement.dataset.theme = 'light'));
  expect(await canvasPicture(canvas, 0)).not.toMatchSnapshot(baseline, PIXEL_TOLERANCE);
});
