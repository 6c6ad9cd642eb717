// A quote that is being edited, under a base path, on a host that sends no special headers.

import { button, LESSON, open, run } from '../support/notebook.ts';
import { axeFindings } from './axe.ts';
import { cutOff } from './cut-off.ts';
import { expect, test, watchForFaults } from './host.ts';

test('an edit, its figure and its fault fit a phone and pass axe', async ({ page, host }) => {
  const faults = await watchForFaults(page, host.home);
  await page.setViewportSize({ width: 375, height: 700 });
  await open(page, LESSON);
  const quote = page.locator('#quote-plane');
  await button(quote, 'Edit plane').press('Enter');
  await expect(quote.locator('.cm-content')).toBeFocused();

  for (const [text, shown] of [
    ['export const signedDistance = () => 7.25;\nsignedDistance()', '.nb-log'],
    ['export const signedDistance = () => null.size;', '.edit-fault'],
  ]) {
    await run(quote, text);
    await quote.locator(`[aria-busy=false][data-yours]`).waitFor();
    await quote.locator(shown).waitFor();
    expect.soft(await cutOff(page)).toEqual([]);
    for (const theme of ['dark', 'light']) expect.soft(await axeFindings(page, theme)).toEqual([]);
  }
  expect(faults).toEqual([]);
});

test('an edit runs on a figure that downloads a level', async ({ page, host }) => {
  const faults = await watchForFaults(page, host.home);
  await open(page, 'bsp/textures-light-and-depth/');
  const quote = page.locator('#quote-uv');
  await button(quote, 'Edit uv').click();
  await run(quote, 'console.log(typeof point);');
  await expect(quote.locator('.nb-log')).toContainText('object');
  await quote.locator('[aria-busy=false][data-yours] [data-drawn]').waitFor();
  expect(faults).toEqual([]);
});
