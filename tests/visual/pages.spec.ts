// A few whole pages as pixels, in both themes: the look of the book around the figures.

import { expect } from '@playwright/test';
import { test } from '../support/site.ts';

/** Room for the edges of letters to differ between machines, but not for a line to move. */
const TOLERANCE = { maxDiffPixels: 300 };

const VIEWS = [
  { name: 'home', path: '', width: 1280, height: 1100, ready: '[data-building][data-ready]' },
  {
    name: 'lesson',
    path: 'start/shadows-and-planes/',
    width: 1280,
    height: 1900,
    ready: '#figure-shadow[data-ready]',
  },
  {
    name: 'phone',
    path: 'separating-axes/find-the-gap/',
    width: 375,
    height: 1100,
    ready: '#figure-lamp[data-ready]',
  },
];

for (const colorScheme of ['light', 'dark']) {
  for (const { name, path, width, height, ready } of VIEWS) {
    test(`the ${name} page matches its ${colorScheme} baseline`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await page.goto(path, { waitUntil: 'networkidle' });
      await page.locator(ready).waitFor();
      await expect(page).toHaveScreenshot(['pages', `${name}.${colorScheme}.png`], TOLERANCE);
    });
  }
}
