// Visits every page once, with its figures drawn: on a phone in the dark, and then wide and light.

import { builtPages } from '../support/built-pages.ts';
import { readyFigure } from '../support/pages.ts';
import { installDrawingSwitch } from '../support/webgl.ts';
import { axeFindings } from './axe.ts';
import { cutOff } from './cut-off.ts';
import { expect, test, watchForFaults } from './host.ts';

/** Runs in the page. The handles on which a press would land on something else. */
const coveredHandles = () =>
  [...document.querySelectorAll('[data-figure] .handle')]
    .filter((handle) => {
      const target = handle.querySelector('.handle-target');
      target.scrollIntoView({ block: 'center', behavior: 'instant' });
      const { x, y, width, height } = target.getBoundingClientRect();
      return !document.elementFromPoint(x + width / 2, y + height / 2)?.closest('.handle');
    })
    .map((handle) => handle.ariaLabel);

for (const { path, figures } of [...builtPages(), { path: '404.html', figures: [] }]) {
  test(`/${path} works with no other host, fits a phone and passes axe`, async ({ page, host }) => {
    const faults = await watchForFaults(page, host.home);
    await installDrawingSwitch(page, false);
    await page.setViewportSize({ width: 375, height: 700 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.goto(path, { waitUntil: 'networkidle' });
    for (const id of figures) await readyFigure(page, id);
    expect.soft(await page.locator('.figure-failure').allTextContents()).toEqual([]);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, 'it scrolls sideways').toBeLessThanOrEqual(375);
    expect.soft(await cutOff(page), 'cut off at 375 px').toEqual([]);
    expect.soft(await axeFindings(page, 'dark'), 'dark, at 375 px').toEqual([]);

    await page.setViewportSize({ width: 1280, height: 700 });
    expect.soft(await axeFindings(page, 'light'), 'light, at 1280 px').toEqual([]);
    expect.soft(await cutOff(page), 'cut off at 1280 px').toEqual([]);
    expect.soft(await page.evaluate(coveredHandles), 'out of reach').toEqual([]);
    expect(faults).toEqual([]);
  });
}
