// The comparison must be able to fail: small faults are planted, and each must be caught.

import { expect } from '@playwright/test';
import { openFigure } from '../support/pages.ts';
import { svgOf } from './capture.ts';
import { baselineName, canvasPicture, PIXEL_TOLERANCE } from './compare.ts';
import { test } from './still.ts';

test.beforeEach(() => {
  test.skip(test.info().config.updateSnapshots !== 'none', 'Baselines are being rewritten.');
});

for (const [fault, css] of [
  ['a slightly wrong colour', ':root { --orange: #b34d15 !important }'],
  ['a 2 px shift of one mark', 'polyline[data-name=p] { transform: translateX(2px) }'],
]) {
  test(`${fault} is caught in 2D`, async ({ page }) => {
    const figure = await openFigure(page, 'start/shadow');
    const baseline = baselineName('start/shadow', 'rest.svg');
    expect(await figure.evaluate(svgOf)).toMatchSnapshot(baseline);
    await page.addStyleTag({ content: css });
    expect(await figure.evaluate(svgOf)).not.toMatchSnapshot(baseline);
  });
}

test('a 2 px shift and a slightly wrong colour are each caught in 3D', async ({ page }) => {
  const canvas = (await openFigure(page, 'start/carve')).locator('canvas');
  const baseline = baselineName('start/carve', 'rest.0.png');
  expect(await canvasPicture(canvas, 0)).toMatchSnapshot(baseline, PIXEL_TOLERANCE);
  expect(await canvasPicture(canvas, 2)).not.toMatchSnapshot(baseline, PIXEL_TOLERANCE);

  await page.addStyleTag({ content: ':root { --orange-tint: #ef7704 !important }' });
  await page.evaluate(() => (document.documentElement.dataset.theme = 'light'));
  expect(await canvasPicture(canvas, 0)).not.toMatchSnapshot(baseline, PIXEL_TOLERANCE);
});
